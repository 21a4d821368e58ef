// A row of CSV is a record, with the header's names.

#include "common/text/formatted.hpp"
#include "query/io/reader/csv_cutter.hpp"
#include "query/io/reader/framer.hpp"

namespace slidetb::core {
namespace {

class CsvFramer final : public Framer {
public:
    CsvFramer(const TextLayout& layout, Sink& sink, TakeFields take)
        : layout_(layout), sink_(sink), take_(std::move(take)), cutter_(layout.separator) {}

    void take(const TextLine& line) override {
        if (sink_.skips_above(layout_.first_line, line)) return;
        if (line.starts) skipping_line_ = bytes_ == 0 && line.text.starts_with("```");
        if (skipping_line_) return;
        if (bytes_ == 0) first_line_ = line.number;
        if (bytes_ > 0 && !too_long() && !replaying_) later_lines_.emplace_back(line.text);
        const bool was_too_long = too_long();
        bytes_ += line.text.size() + 1;
        if (too_long() && !was_too_long) sink_.too_long(first_line_);

        const auto add = [this](std::string_view text) { add_field(text); };
        if (!cutter_.cut(line.text, add)) {
            skipping_line_ = true;
            return recover("a quote in this row is out of place");
        }
        if (line.ends && cutter_.end_line(add)) return end_row();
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

    void add_field(std::string_view text) {
        if (too_long()) return;
        if (count_ == fields_.size()) fields_.emplace_back();
        fields_[count_++].text = text;
        if (!text.empty()) filled_ = count_;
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
        // Only the first field is sure to stand under its own name.
        sink_.set_id(id_among(std::span(fields_).first(1)));
        sink_.invalid(first_line_, formatted("this row has {} fields, and the header has {}",
                                             count_, named_columns_));
        sink_.set_id({});
    }

    void forget_row() {
        bytes_ = count_ = filled_ = 0;
        later_lines_.clear();
    }

    /// A lost quote makes the lines after it look like part of a field, so those are read again.
    void recover(const char* cause) {
        if (!too_long()) sink_.invalid(first_line_, cause);
        const std::vector<std::string> lines =
            too_long() ? std::vector<std::string>() : std::move(later_lines_);
        forget_row();
        cutter_ = CsvCutter(layout_.separator);
        const bool was_replaying = std::exchange(replaying_, true);
        for (std::uint64_t number = first_line_; const std::string& line : lines) {
            take({line, ++number});
        }
        replaying_ = was_replaying;
    }

    const TextLayout& layout_;
    Sink& sink_;
    TakeFields take_;
    CsvCutter cutter_;
    bool has_header_ = false;
    std::size_t columns_ = 0;
    std::size_t named_columns_ = 0;  // without the spare ones at the end
    bool skipping_line_ = false;
    bool replaying_ = false;

    // The row in hand
    std::uint64_t first_line_ = 0;
    std::uint64_t bytes_ = 0;
    std::vector<std::string> later_lines_;
    std::vector<Field> fields_;
    std::size_t count_ = 0;
    std::size_t filled_ = 0;  // up to the last that is not empty
};

}  // namespace

std::unique_ptr<Framer> csv_framer(const TextLayout& layout, Sink& sink, TakeFields take) {
    return std::make_unique<CsvFramer>(layout, sink, std::move(take));
}

}  // namespace slidetb::core
