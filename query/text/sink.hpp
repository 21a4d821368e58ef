#pragma once

#include <string>

#include "common/puzzle/board.hpp"

namespace slidetb::core {

/// Hears what a Reader finds, in order. Lines are numbered from 1.
class Sink {
public:
    virtual ~Sink() = default;

    /// The tiles are valid only during the call.
    virtual void board(std::uint64_t line, Shape shape, std::span<const Tile> tiles) = 0;

    /// Something that stands where a board should.
    virtual void invalid(std::uint64_t line, const std::string& cause) = 0;

    /// A file's count does not agree with its boards. This takes no board's place.
    virtual void miscounted(std::uint64_t line, const std::string& cause) = 0;
};

/// What a Reader knows beside the text.
struct Reading {
    std::optional<Shape> size;
    std::string size_source = "--size";  // for messages
    bool pairs = false;                  // a count is of pairs
    bool typed = false;                  // someone is waiting: no titles, no empty lines in grids
};

}  // namespace slidetb::core
