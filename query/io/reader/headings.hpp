#pragma once

#include "query/io/reader/plain_line.hpp"
#include "query/io/reader/sink.hpp"

namespace slidetb::core {

/// The numbers in plain text that are not cells: a count of the boards, their sizes, and running
/// numbers.
class Headings {
public:
    Headings(const TextLayout& layout, Sink& sink) : layout_(layout), sink_(sink) {}

    /// Returns whether the line is a count or a size.
    bool take(std::uint64_t number, const PlainLine& line);
    /// Gives the size up as invalid, unless this line could start a board of it.
    void check_size(const PlainLine& line);
    /// Whether a whole board on this line could as well be the first row under a size, or under a
    /// count.
    bool could_be_row(const PlainLine& line) const;
    /// Uses the size up.
    void end_board();

    /// Takes it from the front of the text, if the layout has them.
    std::optional<unsigned> take_running_number(std::string_view& text) const;
    /// Reports the line as invalid, unless its number is the next.
    bool is_due(std::uint64_t number, const PlainLine& line, std::optional<unsigned> running);

    void finish(bool pairs);

    /// The size that a heading gave the next board.
    std::optional<Shape> size() const { return size_; }
    /// It holds for later boards that have as many cells or columns.
    std::optional<Shape> last_size() const { return last_size_; }

private:
    void drop_size();

    const TextLayout& layout_;
    Sink& sink_;
    std::uint64_t count_line_ = 0;
    std::optional<Shape> size_;
    std::uint64_t size_line_ = 0;
    unsigned size_width_ = 0;  // of that line
    std::optional<Shape> last_size_;
};

}  // namespace slidetb::core
