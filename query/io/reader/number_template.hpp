#pragma once

#include <string>

#include "common/puzzle/board.hpp"

namespace slidetb::core {

/// As a LineTemplate, for any board that has a number for each cell, on one line or several. Its
/// holes and its spaces may be of any width, so it is slower.
class NumberTemplate {
public:
    using Tiles = std::array<Tile, Shape::max_cells>;

    /// Nothing unless all but the cells only separates them.
    static std::optional<NumberTemplate> cut(std::string_view text, Shape shape);

    /// Whether the text, which is whole lines, starts with a board that fits. If so, that is taken
    /// from it, and `tiles` holds it.
    bool read(std::string_view& text, Tiles& tiles) const;

    Shape shape() const { return shape_; }
    unsigned lines() const { return lines_; }

private:
    static constexpr char hole = '0';

    Shape shape_;
    std::string marks_;  // without the spaces
    unsigned lines_ = 0;
};

}  // namespace slidetb::core
