#pragma once

#include "common/error.hpp"
#include "common/puzzle/board.hpp"
#include "common/text/written_cells.hpp"

// The one reader of a board. docs/input.md has its rules.

namespace slidetb::core {

/// A board, or why the text is none.
struct ParsedBoard {
    Board board{};
    std::string fault{};
    Remedy remedy = Remedy::none;
    /// If it is none, but only by a slip or two: how many cells it has.
    unsigned near_cells = 0;

    /// If it is none only because numbers repeat, or some cells are `?`.
    std::optional<Goal> looser{};

    bool valid() const { return board.shape().cells() != 0; }

    std::optional<Goal> goal() const { return valid() ? copy_of(board) : looser; }

    /// Makes it valid, if its only fault is that numbers repeat.
    void allow_alike() {
        const auto* alike = looser ? std::get_if<slidetb::Board>(&*looser) : nullptr;
        if (alike != nullptr) *this = {Board::with_alike(*alike)};
    }
};

/// What may come before the cells.
struct Label {
    std::string_view name;       // of `start =` or `Goal:`
    std::optional<Shape> shape;  // of `3x3:`
};

/// Takes it from the front of the text. A board is never a label.
Label take_label(std::string_view& text);

/// `size` is what is known beside the text.
ParsedBoard parse_board(std::string_view text, std::optional<Shape> size);
/// Parses text that has been cut and unpacked already.
ParsedBoard parse_board(const WrittenCells& written, const Label& label, std::optional<Shape> size);

/// Parses text that holds two boards.
std::array<ParsedBoard, 2> parse_pair(const WrittenCells& written, const Label& label,
                                      std::optional<Shape> size);

/// A name, or cells. Throws if it is neither.
Goal parse_goal(std::string_view text, std::optional<Shape> size);

/// In any case.
std::optional<NamedGoal> goal_named(std::string_view text);
}  // namespace slidetb::core
