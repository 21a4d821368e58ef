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

/// 2 to 16 rows and columns. The cells go row by row, and hold 0 for the blank and each tile once,
/// unless its Goal has alike tiles.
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

/// From an array of a language in which any number may be in it. With no shape, the board is
/// square. Throws unless they make one, in which numbers repeat only if tiles may be `alike`.
SLIDETB_API Board board_from(std::span<const double> numbers, std::optional<Shape> shape = {},
                             bool alike = false);

enum class NamedGoal {
    last,    ///< 1 2 … blank
    first,   ///< blank 1 2 …
    spiral,  ///< clockwise from the top left, the blank where the spiral ends
    // The groupings ask only that the blank is last, and each tile in the same group as its home.
    rows,
    columns,
    fringe,               ///< the first row and column, then the second, and so on
    split_fringe,         ///< the same, with the row and the rest of the column apart
    square_fringe,        ///< whole lines until what is left is square, and then its fringes
    split_square_fringe,  ///< and then its split fringes
    diagonals,
    checkerboard,
};

/// The goals that give each tile a cell of its own.
inline constexpr std::array named_goals{NamedGoal::last, NamedGoal::first, NamedGoal::spiral};

constexpr auto names_of(NamedGoal /*any*/) {
    return std::array{"last",         "first",         "spiral",
                      "rows",         "columns",       "fringe",
                      "split-fringe", "square-fringe", "split-square-fringe",
                      "diagonals",    "checkerboard"};
}

/// A goal that asks for some tiles only. A cell with no value is free: anything may end there.
struct PartialBoard {
    Shape shape{};
    std::vector<std::optional<std::uint8_t>> cells{};

    friend bool operator==(const PartialBoard&, const PartialBoard&) = default;
};

/// A goal by name, which fits every shape, or cells. A Board may repeat numbers here: those tiles
/// are alike, and the boards to solve have the same repeats.
using Goal = std::variant<NamedGoal, Board, PartialBoard>;

/// Nothing for a name. Inline, since returning it from a call stalls each look-up.
inline std::optional<Shape> shape_of(const Goal& goal) {
    if (const auto* board = std::get_if<Board>(&goal)) return board->shape();
    if (const auto* partial = std::get_if<PartialBoard>(&goal)) return partial->shape;
    return std::nullopt;
}

/// Whether `board_of` says all there is to it.
inline bool is_one_board(const Goal& goal) {
    const auto* named = std::get_if<NamedGoal>(&goal);
    return named != nullptr ? *named <= NamedGoal::spiral : std::holds_alternative<Board>(goal);
}

/// Whether its boards repeat numbers.
SLIDETB_API bool has_alike_tiles(const Goal& goal);

/// As `board_from`, with NaN for a free cell.
SLIDETB_API Goal goal_from(std::span<const double> numbers, std::optional<Shape> shape = {});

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
    moves = 1,      ///< a move for every board
    pattern = 2,    ///< a lower bound that guides a search
    distances = 3,  ///< for a goal that asks for less: how far each board is from it
};

constexpr std::string_view name(TableKind kind) {
    return kind == TableKind::moves     ? "moves"
           : kind == TableKind::pattern ? "pattern"
                                        : "distances";
}

/// Larger boards have no tables.
inline constexpr unsigned max_table_cells = 25;

/// The most cells that a kind of table can be for.
constexpr unsigned most_cells(TableKind kind, Metric metric) {
    if (kind == TableKind::moves) return metric == Metric::stm ? 14 : 12;
    return metric == Metric::stm || kind == TableKind::distances ? max_table_cells : 16;
}

/// A board that meets the goal. Throws if the goal is cells of another shape.
SLIDETB_API Board board_of(const Goal& goal, Shape shape);

/// Whether any moves lead to the goal. It takes no table and no search.
SLIDETB_API bool reaches(BoardView board, const Goal& goal);

/// Whether the board is all that the goal asks for.
SLIDETB_API bool meets(BoardView board, const Goal& goal);

/// Whether the tables for one of these goals serve the other too, by symmetry and renaming.
SLIDETB_API bool share_tables(const Goal& goal, Shape shape, const Goal& other, Shape other_shape);

/// The Cantor rank of the cells, with the blank as the highest number; up to 20 cells.
SLIDETB_API std::uint64_t rank(BoardView board);
SLIDETB_API Board unrank(std::uint64_t rank, Shape shape);

/// `1 2 3/4 0 6/7 5 8`
SLIDETB_API std::string to_text(BoardView board);
/// `1 2 3/? ? ?/? ? ?`, or a name
SLIDETB_API std::string goal_text(const Goal& goal);
/// `3x4`
SLIDETB_API std::string to_text(Shape shape);

}  // namespace slidetb
