#pragma once

#include "query/text/line.hpp"

namespace slidetb::core {

/// What a short line is, where a board may start. Only the lines after it can tell.
enum class Heading {
    undecided,   // until another line comes
    none,        // the line is what it seems to be by itself
    packed_row,  // `123`, above `456`
    row,         // `3 4`, `3 x 4`, `5,` or `a b c d`, above the rest of its grid
    shape,       // the same or `3x4` above a board of that shape; or `n = 3`
    side,        // `3`, above a square board
    column,      // `3`, above nine lines of one cell each
    count,       // of the file's boards
};

struct Lookahead {
    std::span<const Line> lines;  // the one in question first; no comments
    bool ended = false;           // whether no more will come
    bool may_count = false;       // whether there has been no board and no count
    bool before_boards = false;
    bool after_size = false;  // whether a size line has yet to get its board
    std::optional<Shape> size;
};

/// Whether `heading_of` could be anything but none.
bool may_be_heading(const Line& line);

Heading heading_of(const Lookahead& ahead);

/// The number that a line is, if it is just that.
std::optional<unsigned> number_on(const Line& line);

}  // namespace slidetb::core
