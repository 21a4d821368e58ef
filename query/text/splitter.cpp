#include "query/text/splitter.hpp"

#include <utility>

#include "query/text/characters.hpp"

namespace slidetb::core {
namespace {

constexpr std::string_view too_long = "a line or a record is longer than 64 KiB";
constexpr std::string_view unclosed = "a bracket is not closed";

constexpr auto matters = [] {
    std::array<bool, 256> all{};
    for (const char byte : std::string_view("\n\"\\#,[](){}")) all[byte & 0xFF] = true;
    all[0] = true;
    return all;
}();

}  // namespace

void Splitter::add(std::string_view piece) {
    text_.erase(0, start_);
    at_ -= std::exchange(start_, 0);
    if (!after_return_ && piece.find('\r') == std::string_view::npos) {
        text_ += piece;
    } else {
        for (const char byte : piece) {
            if (!after_return_ || byte != '\n') text_ += byte == '\r' ? '\n' : byte;
            after_return_ = byte == '\r';
        }
    }
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (started_ || (text_.size() < byte_order_mark.size() && byte_order_mark.starts_with(text_))) {
        return;
    }
    started_ = true;
    if (text_.starts_with(byte_order_mark)) restart(byte_order_mark.size());
}

std::string_view Splitter::fresh_lines() const {
    return at_ == start_ && depth_ == 0 && !in_tail_ && !open_.dropping
               ? std::string_view(text_).substr(start_)
               : "";
}

void Splitter::skip(std::size_t length, std::uint64_t lines) {
    at_ = start_ += length;
    line_ += lines;
}

void Splitter::restart(std::size_t start) {
    line_ += static_cast<std::uint64_t>(std::ranges::count(held(start), '\n'));
    at_ = start_ = start;
    depth_ = base_depth();
    open_ = {};
}

/// The chunk ends here, and the next starts where the scan is.
std::optional<Splitter::Chunk> Splitter::take(std::size_t end, Chunk::Kind kind) {
    const Chunk chunk{kind, line_, held(end)};
    const bool refused = open_.dropping;
    restart(at_);
    return refused ? std::nullopt : std::optional(chunk);
}

/// Refuses the chunk at once, and has the rest of it passed over: to the end of its line or, if it
/// is an item or has several lines, of its brackets.
std::optional<Splitter::Chunk> Splitter::drop(std::string_view cause) {
    if (std::exchange(open_.dropping, true)) return std::nullopt;
    open_.may_be_list = false;
    if (!in_list_ && open_.last_break == 0) {
        open_.in_comment = true;
        depth_ = 0;
    }
    return Chunk{Chunk::Kind::bad, line_, cause};
}

std::optional<Splitter::Chunk> Splitter::next() {
    while (at_ < text_.size() && !zero_byte_) {
        if (open_.dropping) {
            line_ += static_cast<std::uint64_t>(std::ranges::count(held(at_), '\n'));
            start_ = at_;
        } else if (at_ - start_ > max_length) {
            return drop(too_long);
        }
        if (in_list_ && at_ == start_ && !open_.dropping &&
            (text_[at_] == ',' || trimmed(held(at_ + 1)).empty())) {
            restart(at_ + 1);
            continue;
        }
        const std::size_t last = std::min(text_.size(), start_ + max_length + 1) - 1;
        while (at_ < last && !open_.escaping && !matters[text_[at_] & 0xFF]) ++at_;
        if (undecided_hash()) return std::nullopt;
        if (const std::optional<Chunk> chunk = on_byte(text_[at_++])) return chunk;
    }
    return ended_ && !zero_byte_ ? at_end() : std::nullopt;
}

/// It takes a few more bytes to tell a comment from a spreadsheet's error.
bool Splitter::undecided_hash() const {
    constexpr std::size_t longest_error = 8;
    return text_[at_] == '#' && !open_.in_string && !ended_ && text_.size() - at_ < longest_error &&
           text_.find('\n', at_) == std::string::npos;
}

std::optional<Splitter::Chunk> Splitter::on_byte(char byte) {
    const bool escaped = std::exchange(open_.escaping, false);
    if (byte == '\0') return on_zero_byte();
    if (byte == '\n') return on_break();
    if (open_.in_comment || escaped) return std::nullopt;
    if (byte == '"') open_.in_string = depth_ > 0 && !open_.in_string;
    open_.escaping = open_.in_string && byte == '\\';
    if (open_.in_string) return std::nullopt;
    if (byte == '#') {
        open_.in_comment = spreadsheet_error(std::string_view(text_).substr(at_ - 1)).empty();
    }
    if (role_of(byte) == Role::opener) return on_opener();
    if (role_of(byte) == Role::closer) return on_closer();
    return byte == ',' && depth_ == list_depth_ ? on_item_end(at_ - 1) : std::nullopt;
}

Splitter::Chunk Splitter::on_zero_byte() {
    zero_byte_ = true;
    return {Chunk::Kind::bad, line_, "this is not UTF-8 text: save it as UTF-8"};
}

std::optional<Splitter::Chunk> Splitter::on_break() {
    open_.in_comment = open_.in_string = false;
    const std::string_view text = held(at_ - 1);
    if (in_list_ && depth_ == list_depth_) {
        // An item with no brackets of its own, or a comment.
        open_.dropping |= text.starts_with('#') && spreadsheet_error(text).empty();
        return take(at_ - 1, Chunk::Kind::item);
    }
    const bool first_line = open_.last_break == 0;
    if (depth_ > 0 && first_line && !open_.dropping && !starts_object(text)) {
        open_.prose = classifier_.classify(line_, text).kind == Line::Kind::prose;
    }
    // A title may have a bracket in it that is never closed.
    if (depth_ == 0 || (!in_list_ && first_line && open_.prose && !open_.after_name)) {
        return take(at_ - 1,
                    std::exchange(in_tail_, false) ? Chunk::Kind::tail : Chunk::Kind::line);
    }
    // Lisp, such as PDDL, has any brackets at the start of a line, and is refused as a whole.
    if (!first_line && !open_.dropping && !(open_.prose && text.starts_with('(')) &&
        starts_anew(text.substr(0, open_.last_break), text.substr(open_.last_break), in_list_)) {
        const Chunk chunk{Chunk::Kind::bad, line_, unclosed};
        restart(start_ + open_.last_break);
        in_tail_ = false;
        return chunk;
    }
    open_.last_break = at_ - start_;
    return std::nullopt;
}

std::optional<Splitter::Chunk> Splitter::on_opener() {
    const std::string_view before = held(at_ - 1);
    const bool call = depth_ == 1 && before.size() > 1 && before.back() == '(' &&
                      is_letter(before[before.size() - 2]);
    if (!in_list_ && (depth_ == 0 || call)) {
        const std::string_view lead = trimmed(before);
        open_.after_name = call || lead.empty() || lead.back() == '=' ||
                           (text_[at_ - 1] == '(' && is_letter(before.back()));
        open_.may_be_list &= open_.after_name;
        list_test_.reset();
        list_depth_ = depth_ + 1;
        open_.list = open_.item = at_ - start_;
    }
    if (++depth_ > max_depth) return drop("brackets are nested more than 16 deep");
    return std::nullopt;
}

std::optional<Splitter::Chunk> Splitter::on_closer() {
    if (depth_ == 0) return std::nullopt;
    if (depth_ == list_depth_) {
        const bool was_list = in_list_;
        const std::optional<Chunk> last_item = on_item_end(at_ - 1);
        if (in_list_ != was_list) return std::nullopt;
        if (in_list_) {
            in_list_ = false;
            in_tail_ = true;
            restart(at_);
            return last_item && !trimmed(last_item->text).empty() ? last_item : std::nullopt;
        }
        open_.may_be_list = false;
    }
    --depth_;
    if (depth_ == list_depth_) return on_item_end(at_);
    if (depth_ > 0 || open_.dropping || !starts_object(held(at_))) return std::nullopt;
    in_tail_ = true;
    return take(at_, Chunk::Kind::item);
}

std::optional<Splitter::Chunk> Splitter::on_item_end(std::size_t end) {
    if (in_list_) return take(end, Chunk::Kind::item);
    if (!open_.may_be_list) return std::nullopt;
    const std::string_view item =
        trimmed(held(end).substr(std::exchange(open_.item, at_ - start_)));
    const ListTest::Verdict verdict =
        item.empty() ? ListTest::Verdict::open : list_test_.after(item);
    open_.may_be_list = verdict == ListTest::Verdict::open;
    if (verdict != ListTest::Verdict::list) return std::nullopt;
    in_list_ = true;
    in_tail_ = false;
    restart(start_ + open_.list);
    return std::nullopt;
}

std::optional<Splitter::Chunk> Splitter::at_end() {
    if (start_ == at_ && !in_list_) return std::nullopt;
    if (at_ - start_ > max_length && !open_.dropping) return drop(too_long);
    const std::string_view text = held(at_);
    if (depth_ > base_depth() && !text.ends_with('\n')) {
        // The last line may be a record of its own.
        text_ += '\n';
        return next();
    }
    if (depth_ > base_depth()) {
        in_list_ = false;
        const std::optional<Chunk> chunk = take(at_, Chunk::Kind::bad);
        return chunk ? std::optional(Chunk{Chunk::Kind::bad, chunk->line, unclosed}) : std::nullopt;
    }
    if (!text.empty()) {
        return take(at_, in_list_   ? Chunk::Kind::item
                         : in_tail_ ? Chunk::Kind::tail
                                    : Chunk::Kind::line);
    }
    in_list_ = false;
    restart(at_);
    return Chunk{Chunk::Kind::fault, line_, "the list is not closed: the file may be cut short"};
}

std::optional<Splitter::Chunk> Splitter::next_row(char separator) {
    if (open_.dropping || depth_ > 0) return next();
    last_row_ = start_;
    while (at_ < text_.size() && !zero_byte_) {
        const char byte = text_[at_];
        const char before = at_ > start_ ? text_[at_ - 1] : separator;
        // A quote that closes in the middle of a field belongs to a later row.
        const bool stray =
            !open_.in_string && before == '"' && byte != separator && byte != '"' && byte != '\n';
        const bool long_row = at_ - start_ > max_length;
        if (open_.last_break > 0 && (stray || long_row)) return take_first_line();
        if (long_row) return drop(too_long);
        ++at_;
        if (const std::optional<Chunk> row =
                on_row_byte(byte, before == separator || before == '"')) {
            return row;
        }
    }
    if (zero_byte_ || at_ == start_ || !ended_) return std::nullopt;
    return open_.last_break > 0 && open_.in_string ? take_first_line()
                                                   : take(at_, Chunk::Kind::line);
}

std::optional<Splitter::Chunk> Splitter::on_row_byte(char byte, bool may_open_quote) {
    if (byte == '\0') return on_zero_byte();
    if (byte == '"') open_.in_string = !open_.in_string && may_open_quote;
    if (byte != '\n') return std::nullopt;
    if (!open_.in_string) return take(at_ - 1, Chunk::Kind::line);
    if (open_.last_break == 0) open_.last_break = at_ - start_;
    return std::nullopt;
}

/// Of a row whose quote was never closed, so that the lines after it are rows again.
std::optional<Splitter::Chunk> Splitter::take_first_line() {
    at_ = start_ + open_.last_break;
    return take(at_ - 1, Chunk::Kind::line);
}

void Splitter::undo_row() {
    line_ -= static_cast<std::uint64_t>(std::count(&text_[last_row_], &text_[start_], '\n'));
    at_ = start_ = last_row_;
}

}  // namespace slidetb::core
