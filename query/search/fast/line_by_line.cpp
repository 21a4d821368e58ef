#include "query/search/fast/line_by_line.hpp"

#include <utility>

#include "query/search/fast/peeling.hpp"

namespace slidetb::core {
namespace {

/// The fewest moves from `start` to a state that is `wanted`, of which there must be one. States
/// are below 256, and `after(state, move)` is the next one, if there is one.
template <class After, class Wanted>
Path shortest_way(unsigned start, After after, Wanted wanted) {
    struct Step {
        std::uint8_t state;
        std::uint8_t parent;
        Move move;
    };
    std::array<Step, 256> queue;
    std::array<bool, 256> seen{};
    queue[0] = {static_cast<std::uint8_t>(start), 0, Move::up};
    seen[start] = true;
    unsigned size = 1;
    for (unsigned at = 0; !wanted(queue[size - 1].state); ++at) {
        // Turning first gives zigzags, along which a tile takes three moves a step rather than
        // five.
        const unsigned turn = vertical(queue[at].move) ? 2 : 0;
        for (unsigned i = 0; i < 4 && !wanted(queue[size - 1].state); ++i) {
            const Move move = all_moves[i ^ turn];
            const std::optional<unsigned> next = after(queue[at].state, move);
            if (!next || std::exchange(seen[*next], true)) continue;
            queue[size++] = {static_cast<std::uint8_t>(*next), static_cast<std::uint8_t>(at), move};
        }
    }
    Path way;
    for (unsigned at = size - 1; at != 0; at = queue[at].parent) way.push_back(queue[at].move);
    std::ranges::reverse(way);
    return way;
}

class LineByLine {
public:
    LineByLine(const Board& board, const Board& goal)
        : board_(board), goal_(goal), shape_(board.shape()) {
        for (Cell cell = 0; cell < shape_.cells(); ++cell) {
            for (const Move move : all_moves) {
                neighbours_[cell][code(move)] =
                    static_cast<std::uint8_t>(shape_.neighbour(cell, move).value_or(cell));
            }
        }
    }

    Path solve(const Peeling& peeling, const CellFlags& spare) && {
        for (const Peeling::Line& line : std::span(peeling.lines).first(peeling.lines.size() - 1)) {
            if (std::ranges::all_of(std::span(peeling.cells).subspan(line.begin),
                                    [&](Cell cell) { return spare[cell]; })) {
                play(way(board_.blank(), {goal_.blank()}));
                return std::move(path_);
            }
            for (unsigned i = line.begin; i + 2 < line.end; ++i) {
                bring(goal_[peeling.cells[i]], {peeling.cells[i]});
            }
            end_line(peeling.cells[line.end - 2], peeling.cells[line.end - 1], line.inward);
        }
        // Parity sees to the last tile.
        const auto last = std::span(peeling.cells).last(3);
        arrange({last[0], last[1], last[2], goal_.blank()}, goal_.blank());
        return std::move(path_);
    }

private:
    using Cells = std::vector<Cell>;

    static unsigned place_in(const Cells& cells, Cell cell) {
        return static_cast<unsigned>(std::ranges::find(cells, cell) - cells.begin());
    }
    Cell neighbour(Cell cell, Move move) const { return neighbours_[cell][code(move)]; }
    Cell cell_of(Tile tile) const {
        return static_cast<Cell>(std::ranges::find(board_.tiles(), tile) - board_.tiles().begin());
    }

    /// Over the cells that are not locked.
    Path way(Cell from, const Cells& targets) const {
        const auto after = [&](Cell cell, Move move) {
            const Cell next = neighbour(cell, move);
            return locked_[next] ? std::nullopt : std::optional(next);
        };
        return shortest_way(from, after,
                            [&](Cell cell) { return place_in(targets, cell) < targets.size(); });
    }

    void play(const Path& moves) {
        for (const Move move : moves) board_.slide(neighbour(board_.blank(), move));
        extend(path_, moves);
    }

    /// Moves a tile to the nearest target, and locks it there. For each step, the blank goes round
    /// it.
    void bring(Tile tile, const Cells& targets) {
        Cell cell = cell_of(tile);
        for (const Move step : way(cell, targets)) {
            const Cell next = neighbour(cell, step);
            locked_[cell] = true;
            play(way(board_.blank(), {next}));
            locked_[cell] = false;
            play({opposite(step)});
            cell = next;
        }
        locked_[cell] = true;
    }

    /// The last tile of a line cannot get in without moving the one before, so both are gathered,
    /// with the blank, in the three lines by two at that end. The first waits in the corner.
    void end_line(Cell first, Cell last, Move inward) {
        Cells window{first, last};
        if (board_[first] != goal_[first] || board_[last] != goal_[last]) {
            for (unsigned i = 0; i < 4; ++i) window.push_back(neighbour(window[i], inward));
            bring(goal_[first], {last});
            bring(goal_[last], window);
            play(way(board_.blank(), window));
            for (const Cell cell : window) locked_[cell] = false;
            arrange(window, std::nullopt);
        }
        locked_[first] = locked_[last] = true;
    }

    /// Brings home the tiles of the first two cells of a window of up to six, moving only inside
    /// it. A state is three digits in base 6: where in it the blank and those two are.
    void arrange(const Cells& window, std::optional<Cell> blank_home) {
        const auto after = [&](unsigned state, Move move) -> std::optional<unsigned> {
            const unsigned blank = state % 6;
            const unsigned next = place_in(window, neighbour(window[blank], move));
            if (next == window.size()) return std::nullopt;
            const auto slid = [&](unsigned tile) { return tile == next ? blank : tile; };
            return next + 6 * slid(state / 6 % 6) + 36 * slid(state / 36);
        };
        const auto solved = [&](unsigned state) {
            return state / 6 == 6 && blank_home.value_or(window[state % 6]) == window[state % 6];
        };
        const auto place = [&](Tile tile) { return place_in(window, cell_of(tile)); };
        play(shortest_way(place(0) + 6 * place(goal_[window[0]]) + 36 * place(goal_[window[1]]),
                          after, solved));
    }

    Board board_;
    const Board& goal_;
    Shape shape_;
    std::array<std::array<std::uint8_t, 4>, Shape::max_cells> neighbours_{};  // or the cell itself
    std::array<bool, Shape::max_cells> locked_{};
    Path path_;
};

}  // namespace

Path solve_line_by_line(const Board& board, const Board& goal, bool rows_first,
                        const CellFlags& spare) {
    return LineByLine(board, goal).solve(Peeling(goal.shape(), goal.blank(), rows_first), spare);
}

void extend(Path& path, std::span<const Move> more) {
    for (const Move move : more) {
        if (!path.empty() && path.back() == opposite(move)) {
            path.pop_back();
        } else {
            path.push_back(move);
        }
    }
}

}  // namespace slidetb::core
