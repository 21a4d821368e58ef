// libcsv cuts the rows and fields.

#include <csv.h>

#include "common/text/characters.hpp"
#include "common/text/formatted.hpp"
#include "query/io/reader/framer.hpp"

namespace slidetb::core {
namespace {

class CsvFramer final : public Framer {
public:
    CsvFramer(const TextLayout& layout, Sink& sink, TakeFields take)
        : layout_(layout), sink_(sink), take_(std::move(take)) {
        start_parser();
    }
    ~CsvFramer() override { csv_free(&parser_); }

    void take(const TextLine& line) override {
        if (line.number < layout_.first_line) {
            if (line.starts && !trimmed(line.text).empty()) {
                sink_.skip_title(line.number, line.text);
            }
            return;
        }
        if (line.starts) skipping_line_ = bytes_ == 0 && line.text.starts_with("```");
        if (skipping_line_) return;
        if (bytes_ == 0) first_line_ = line.number;
        if (bytes_ > 0 && !too_long() && !replaying_) later_lines_.emplace_back(line.text);
        const bool was_too_long = too_long();
        bytes_ += line.text.size() + 1;
        if (too_long() && !was_too_long) sink_.too_long(first_line_);

        if (!parse(line.text) || (line.ends && !parse("\n"))) {
            skipping_line_ = true;
            return recover("a quote in this row is out of place");
        }
        if (row_ended_) return end_row();
        if (bytes_ <= max_skipped) return;
        sink_.fault(first_line_, "this row does not end within 16 MiB, so the rest is not read");
        sink_.stop();
    }

    void finish() override {
        while (bytes_ > 0 && !sink_.stopped()) {
            if (too_long()) {
                sink_.fault(first_line_, "a quote here is never closed, so the rest was not read");
            }
            recover("a quote in this row is never closed");
        }
        if (has_header_ && sink_.tally.records == 0) {
            sink_.skip_title(layout_.first_line, fields_.front().name);
        }
    }

    bool waiting() const override { return bytes_ > 0; }

private:
    bool too_long() const { return bytes_ > TextLine::max_record + 1; }

    void start_parser() {
        csv_init(&parser_, CSV_STRICT | CSV_REPALL_NL);
        csv_set_delim(&parser_, static_cast<unsigned char>(layout_.separator));
        csv_set_blk_size(&parser_, TextLine::max_record);
    }

    /// No exception may pass through the library, so its callbacks only take notes.
    bool parse(std::string_view text) {
        const auto field = [](void* start, std::size_t length, void* framer) noexcept {
            static_cast<CsvFramer*>(framer)->add_field({static_cast<const char*>(start), length});
        };
        const auto row = [](int /*ending*/, void* framer) noexcept {
            static_cast<CsvFramer*>(framer)->row_ended_ = true;
        };
        const bool parsed =
            csv_parse(&parser_, text.data(), text.size(), field, row, this) == text.size();
        if (out_of_memory_ || csv_error(&parser_) == CSV_ENOMEM) throw std::bad_alloc();
        return parsed;
    }

    void add_field(std::string_view text) try {
        if (too_long()) return;
        if (count_ == fields_.size()) fields_.emplace_back();
        fields_[count_++].text = text;
        if (!text.empty()) filled_ = count_;
    } catch (const std::bad_alloc&) {
        out_of_memory_ = true;
    }

    void end_row() {
        if (filled_ > 0 && !too_long()) has_header_ ? take_row() : take_header();
        forget_row();
    }

    void take_header() {
        has_header_ = true;
        columns_ = count_;
        named_columns_ = filled_;
        for (Field& field : fields_) field.name = trimmed(field.text);
    }

    void take_row() {
        // After a cell that was lost, the next column would stand in for one.
        const bool lacks_cell =
            count_ < named_columns_ && layout_.fields && layout_.fields->board.size() > 1;
        if (filled_ <= columns_ && !lacks_cell) {
            return take_(first_line_, std::span(fields_).first(std::min(count_, columns_)));
        }
        sink_.invalid(first_line_, formatted("this row has {} fields, and the header has {}",
                                             count_, named_columns_));
    }

    void forget_row() {
        bytes_ = count_ = filled_ = 0;
        row_ended_ = false;
        later_lines_.clear();
    }

    /// A lost quote makes the lines after it look like part of a field, so those are read again.
    void recover(const char* cause) {
        if (!too_long()) sink_.invalid(first_line_, cause);
        const std::vector<std::string> lines =
            too_long() ? std::vector<std::string>() : std::move(later_lines_);
        forget_row();
        csv_free(&parser_);
        start_parser();
        const bool was_replaying = std::exchange(replaying_, true);
        for (std::uint64_t number = first_line_; const std::string& line : lines) {
            take({line, ++number});
        }
        replaying_ = was_replaying;
    }

    const TextLayout& layout_;
    Sink& sink_;
    TakeFields take_;
    csv_parser parser_{};
    bool has_header_ = false;
    std::size_t columns_ = 0;
    std::size_t named_columns_ = 0;  // without the spare ones at the end
    bool skipping_line_ = false;
    bool replaying_ = false;
    bool out_of_memory_ = false;

    // The row in hand
    std::uint64_t first_line_ = 0;
    std::uint64_t bytes_ = 0;
    std::vector<std::string> later_lines_;
    std::vector<Field> fields_;
    std::size_t count_ = 0;
    std::size_t filled_ = 0;  // up to the last that is not empty
    bool row_ended_ = false;
};

}  // namespace

std::unique_ptr<Framer> csv_framer(const TextLayout& layout, Sink& sink, TakeFields take) {
    return std::make_unique<CsvFramer>(layout, sink, std::move(take));
}

}  // namespace slidetb::core
