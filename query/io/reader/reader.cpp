// Cuts the text into lines, settles its layout from the first ones, and hands all to that one's
// framer.

#include "slidetb/reader.hpp"

#include <list>

#include "common/text/characters.hpp"
#include "common/text/formatted.hpp"
#include "query/io/reader/framer.hpp"

namespace slidetb {
namespace core {

class Reader {
public:
    Reader(ReadOptions options, std::function<void(const Record&)> visit)
        : options_(std::move(options)), sink_(std::move(visit)) {
        if (options_.size) require_valid(*options_.size);
        if (!options_.field.empty() &&
            (options_.layout == FileLayout::lines || options_.layout == FileLayout::grids)) {
            throw Error(Code::invalid, "a field is only for CSV and JSON");
        }
    }

    void feed(std::string_view piece) {
        while (!piece.empty() && !sink_.stopped()) {
            if (std::exchange(after_return_, false) && piece.front() == '\n') {
                piece.remove_prefix(1);
                continue;
            }
            if (framer_ && partial_.empty() && at_line_start_) {
                lines_ += framer_->take_alike(piece, lines_ + 1);
            }
            take_line_from(piece);
        }
        // Whoever writes may be waiting for answers, so all that has arrived is tried as a file.
        if (!options_.whole && !options_.typed && partial_.empty() && at_line_start_) {
            try_to_settle();
        }
    }

    void finish() {
        if (!sink_.stopped() && (!partial_.empty() || !at_line_start_)) take(partial_, true);
        if (!framer_ && !sink_.stopped()) settle(true, true);
        if (framer_) framer_->finish();
        sink_.finish();
    }

    bool stopped() const { return sink_.stopped(); }
    bool has_ids() const { return layout_.fields && layout_.fields->has_id; }
    bool waiting() const {
        return sink_.waiting() || (framer_ ? framer_->waiting() : !start_.empty());
    }

private:
    /// The layout is settled from at most so much of the text.
    static constexpr std::size_t start_lines = 600;
    static constexpr std::size_t start_bytes = 4 * TextLine::max_record;

    /// Lines, and the parts of long ones, are the same however the text arrives.
    void take_line_from(std::string_view& piece) {
        const std::string_view room = piece.substr(0, TextLine::max_record + 1 - partial_.size());
        std::string_view text = room.substr(0, room.find('\n'));
        text = text.substr(0, text.find('\r'));
        const bool ends = text.size() < room.size();
        after_return_ = ends && room[text.size()] == '\r';
        piece.remove_prefix(text.size() + (ends ? 1 : 0));
        if (ends && partial_.empty()) return take(text, true);

        partial_ += text;
        if (!ends && partial_.size() <= TextLine::max_record) return;
        // A part ends between two values if it can.
        const std::size_t comma =
            ends ? std::string::npos : partial_.find(',', partial_.size() - 16);
        const std::size_t length = comma == std::string::npos ? partial_.size() : comma + 1;
        take(std::string_view(partial_).substr(0, length), ends);
        partial_.erase(0, length);
    }

    void take(std::string_view text, bool ends) {
        // The second is what starts each text of a JSON sequence.
        for (const std::string_view mark : {byte_order_mark, std::string_view("\x1e")}) {
            if (at_line_start_ && text.starts_with(mark)) text.remove_prefix(mark.size());
        }
        lines_ += at_line_start_ ? 1 : 0;
        const TextLine line{text, lines_, std::exchange(at_line_start_, ends), ends};
        if (framer_) {
            framer_->take(line);
        } else if (!start_.empty() || !trimmed(text).empty()) {
            start_.push_back(line);
            start_.back().text = texts_.emplace_back(text);
            bytes_ += text.size();
            if (start_.size() >= start_lines || bytes_ >= start_bytes) settle(false, true);
            if (options_.typed) try_to_settle();
        }
        // What is typed next need not be written the same way.
        const bool stands_alone = layout_.kind <= FileLayout::grids && !layout_.counted &&
                                  layout_.goals <= Goals::alternate;
        if (options_.typed && framer_ && stands_alone && !framer_->waiting()) framer_.reset();
    }

    /// The tries add up to little more than the start, so that reading stays linear.
    void try_to_settle() {
        if (start_.size() == tried_lines_ || tried_bytes_ >= start_bytes) return;
        tried_lines_ = start_.size();
        tried_bytes_ += bytes_;
        settle(false, false);
    }

    void settle(bool ended, bool must) {
        std::optional<TextLayout> layout = detect(start_, options_, ended, must);
        if (!layout) return;
        layout_ = std::move(*layout);
        if (layout_.refusal.empty()) {
            const bool has_names = layout_.keyed || layout_.running_number ||
                                   (layout_.fields && layout_.fields->named);
            if (layout_.goals == Goals::none && !has_names && !options_.goal_given &&
                !options_.typed) {
                sink_.watch_for_pairs();
            }
            framer_ = framer_for(layout_, options_, sink_);
            for (const TextLine& line : start_) framer_->take(line);
        } else {
            sink_.invalid(layout_.first_line, layout_.refusal, layout_.remedy);
            sink_.stop();
        }
        start_.clear();
        texts_.clear();
        bytes_ = tried_bytes_ = tried_lines_ = 0;
    }

    ReadOptions options_;
    Sink sink_;

    std::string partial_;
    std::uint64_t lines_ = 0;
    bool at_line_start_ = true;
    bool after_return_ = false;

    std::vector<TextLine> start_;
    std::list<std::string> texts_;
    std::size_t bytes_ = 0;
    std::size_t tried_bytes_ = 0;
    std::size_t tried_lines_ = 0;
    TextLayout layout_;
    std::unique_ptr<Framer> framer_;
};

}  // namespace core

BoardReader::BoardReader(const ReadOptions& options, std::function<void(const Record&)> visit)
    : reader_(std::make_shared<core::Reader>(options, std::move(visit))) {}

void BoardReader::feed(std::string_view piece) {
    reader_->feed(piece);
}

void BoardReader::finish() {
    reader_->finish();
}

bool BoardReader::stopped() const {
    return reader_->stopped();
}

bool BoardReader::has_ids() const {
    return reader_->has_ids();
}

bool BoardReader::waiting() const {
    return reader_->waiting();
}

Board read_board(std::string_view text, std::optional<Shape> size, bool alike) {
    if (size) core::require_valid(*size);
    const bool is_bare =
        text.size() <= core::TextLine::max_record && text.find('#') == std::string_view::npos;
    if (const auto parsed = core::parse_board(is_bare ? text : "", size); parsed.valid()) {
        return copy_of(parsed.board);
    }

    std::optional<Board> found;
    const auto take = [&](const Record& record) {
        if (record.kind == Record::Kind::note) return;
        if (record.kind != Record::Kind::board) {
            throw Error(Error::Code::invalid, std::string(record.message), record.remedy);
        }
        if (found) throw Error(Error::Code::invalid, "there is more than one board");
        if (record.goal != nullptr) {
            throw Error(Error::Code::invalid, "it has a goal of its own, so read it as a file");
        }
        found = copy_of(record.board);
    };
    core::Reader reader({.size = size, .whole = true, .running_numbers = false, .alike = alike},
                        take);
    reader.feed(text);
    reader.finish();
    if (!found) throw Error(Error::Code::invalid, "there is no board");
    return *found;
}

Goal read_goal(std::string_view text, std::optional<Shape> size) try {
    return core::parse_goal(text, size);
} catch (const Error& first) {
    try {
        return read_board(text, size);  // which may be a whole file's text
    } catch (const Error&) {
        throw first;
    }
}

}  // namespace slidetb
