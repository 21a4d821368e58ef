/// Boards, moves and goals: the values that the rest of the interface speaks in.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "slidetb/error.hpp"

namespace slidetb {

/// Ends a struct that later releases may add to. Their fields take from this room, so the struct
/// keeps its size, and zero means what it did before. Leave it alone.
using Reserved = std::array<std::uint64_t, 4>;

/// Where the blank goes. The high bit is the axis, and the low bit the direction along it.
enum class Move : std::uint8_t { up, down, left, right };

/// The four moves in some order of preference.
using MoveOrder = std::array<Move, 4>;

inline constexpr MoveOrder all_moves{Move::up, Move::down, Move::left, Move::right};

constexpr char letter(Move move) {
    return "udlr"[static_cast<unsigned>(move)];
}

/// Cells are counted row by row from 0.
struct Shape {
    static constexpr unsigned min_side = 2;
    static constexpr unsigned max_side = 16;
    static constexpr unsigned max_cells = max_side * max_side;

    unsigned rows = 0;
    unsigned columns = 0;

    constexpr bool valid() const {
        return min_side <= rows && rows <= max_side && min_side <= columns && columns <= max_side;
    }
    constexpr unsigned cells() const { return rows * columns; }
    constexpr unsigned row(unsigned cell) const { return cell / columns; }
    constexpr unsigned column(unsigned cell) const { return cell % columns; }

    constexpr std::optional<unsigned> neighbour(unsigned cell, Move move) const {
        if (move == Move::up && row(cell) > 0) return cell - columns;
        if (move == Move::down && row(cell) + 1 < rows) return cell + columns;
        if (move == Move::left && column(cell) > 0) return cell - 1;
        if (move == Move::right && column(cell) + 1 < columns) return cell + 1;
        return std::nullopt;
    }

    // NOLINTNEXTLINE(modernize-use-nullptr): it takes the comparison's own 0 for a pointer
    friend constexpr auto operator<=>(Shape, Shape) = default;
};

/// A board whose cells someone else owns.
struct BoardView {
    Shape shape{};
    std::span<const std::uint8_t> cells{};
};

/// 2 to 16 rows and columns. The cells go row by row, and hold 0 for the blank and each tile once.
struct Board {
    unsigned rows = 0;
    unsigned columns = 0;
    std::vector<std::uint8_t> cells{};

    Shape shape() const { return {rows, columns}; }
    operator BoardView() const { return {shape(), cells}; }

    friend bool operator==(const Board&, const Board&) = default;
};

inline Board copy_of(BoardView board) {
    return {board.shape.rows, board.shape.columns, {board.cells.begin(), board.cells.end()}};
}

enum class NamedGoal {
    last,    ///< 1 2 … blank
    first,   ///< blank 1 2 …
    spiral,  ///< clockwise from the top left, the blank where the spiral ends
};

inline constexpr std::array named_goals{NamedGoal::last, NamedGoal::first, NamedGoal::spiral};

constexpr auto names_of(NamedGoal /*any*/) {
    return std::array{"last", "first", "spiral"};
}

/// A goal by name, which fits every shape, or one particular board.
using Goal = std::variant<NamedGoal, Board>;

/// What counts as one move. Either way, a solution has a letter for each tile that slides.
enum class Metric : std::uint8_t {
    stm,  ///< single-tile: sliding one tile
    mtm,  ///< multi-tile: sliding any number of tiles of one row or column, so `uull` is two moves
};

inline constexpr std::array all_metrics{Metric::stm, Metric::mtm};

constexpr auto names_of(Metric /*any*/) {
    return std::array{"stm", "mtm"};
}

enum class TableKind : std::uint8_t {
    moves = 1,    ///< a move for every board
    pattern = 2,  ///< a lower bound that guides a search
};

/// Larger boards have no tables.
inline constexpr unsigned max_table_cells = 25;

/// The most cells that a kind of table can be for.
constexpr unsigned most_cells(TableKind kind, Metric metric) {
    if (kind == TableKind::moves) return metric == Metric::stm ? 14 : 12;
    return metric == Metric::stm ? max_table_cells : 16;
}

/// Throws if the goal is a board of another shape.
SLIDETB_API Board board_of(const Goal& goal, Shape shape);

/// Whether any moves lead to the goal. It takes no table and no search.
SLIDETB_API bool reaches(BoardView board, const Goal& goal);

/// Whether the tables for one of these goals serve the other too, by symmetry and renaming.
SLIDETB_API bool share_tables(BoardView goal, BoardView other);

/// The Cantor rank of the cells, with the blank as the highest number; up to 20 cells.
SLIDETB_API std::uint64_t rank(BoardView board);
SLIDETB_API Board unrank(std::uint64_t rank, Shape shape);

/// `1 2 3/4 0 6/7 5 8`
SLIDETB_API std::string to_text(BoardView board);
/// `3x4`
SLIDETB_API std::string to_text(Shape shape);

}  // namespace slidetb
