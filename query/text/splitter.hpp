#pragma once

#include "query/text/brackets.hpp"

namespace slidetb::core {

/// Cuts text that arrives in pieces into chunks, in bounded memory: lines, or several while
/// brackets are open; the items of a list of boards, one by one; or rows of CSV.
class Splitter {
public:
    static constexpr std::size_t max_length = std::size_t{64} << 10U;
    static constexpr unsigned max_depth = 16;

    struct Chunk {
        enum class Kind {
            line,
            item,   // of a list
            tail,   // the rest of the line after a list or an object
            bad,    // `text` is the cause
            fault,  // the same, in no record's place
        };
        Kind kind;
        std::uint64_t line;
        std::string_view text;  // valid until the next `add`
    };

    explicit Splitter(std::optional<Shape> size) : list_test_(size) {}

    /// Lines may end in any way.
    void add(std::string_view piece);
    void end() { ended_ = true; }

    /// Nothing until more is added.
    std::optional<Chunk> next();

    /// Instead: up to the end of a line that is outside quotes.
    std::optional<Chunk> next_row(char separator);

    /// Gives the last row back.
    void undo_row();

    /// What is left, if that starts with a new line; `skip` takes whole lines off it.
    std::string_view fresh_lines() const;
    void skip(std::size_t length, std::uint64_t lines);

    std::uint64_t line() const { return line_; }
    bool waiting() const { return depth_ > 0; }
    bool found_zero_byte() const { return zero_byte_; }

private:
    /// What is known of the chunk so far.
    struct Open {
        bool in_string = false;
        bool escaping = false;
        bool in_comment = false;
        bool dropping = false;  // it has been refused
        bool prose = false;     // its first line
        bool after_name =
            false;  // whether only a name or a call, if anything, is before its bracket
        bool may_be_list = true;
        std::size_t last_break = 0;  // these are from `start_`, and 0 for none
        std::size_t list = 0;
        std::size_t item = 0;
    };

    bool undecided_hash() const;
    std::optional<Chunk> on_byte(char byte);
    std::optional<Chunk> on_row_byte(char byte, bool may_open_quote);
    std::optional<Chunk> take_first_line();
    Chunk on_zero_byte();
    std::optional<Chunk> on_break();
    std::optional<Chunk> on_opener();
    std::optional<Chunk> on_closer();
    std::optional<Chunk> on_item_end(std::size_t end);
    std::optional<Chunk> at_end();
    std::optional<Chunk> take(std::size_t end, Chunk::Kind kind);
    std::optional<Chunk> drop(std::string_view cause);
    void restart(std::size_t start);

    std::string_view held(std::size_t end) const {
        return std::string_view(text_).substr(start_, end - start_);
    }
    unsigned base_depth() const { return in_list_ ? list_depth_ : 0; }

    std::string text_;
    std::size_t start_ = 0;  // of the chunk
    std::size_t at_ = 0;     // how far it has been scanned
    std::uint64_t line_ = 1;
    unsigned depth_ = 0;
    Open open_;

    unsigned list_depth_ = 1;  // of the items; 2 inside a call
    bool in_list_ = false;
    bool in_tail_ = false;
    ListTest list_test_;
    LineClassifier classifier_;

    std::size_t last_row_ = 0;
    bool started_ = false;
    bool after_return_ = false;
    bool ended_ = false;
    bool zero_byte_ = false;
};

}  // namespace slidetb::core
