#pragma once

#include <random>

#include "query/search/fast/seen_boards.hpp"
#include "tests/benchmarks/ranking.hpp"

namespace slidetb::core {

/// Keeps some boards from each level of a beam, and makes Contests of them once it has a solution.
class Ranking::Watch {
public:
    Watch(const Ranking& ranking, const Score& score, Shape shape)
        : ranking_(ranking), score_(score), shape_(shape) {
        std::ranges::transform(sides, facing_.begin(), [](Offset side) {
            return turned_bearings([&](Offset offset) { return offset.facing(side); });
        });
    }

    void see(const BeamLevel& level) {
        Level& kept = levels_.emplace_back();
        if (!counts(level.depth)) return;
        for (const BeamNode& node : level.nodes) kept.scores.emplace_back(node.hash, node.score);
        for (Rival& rival : kept.rivals) {
            const std::size_t i = random_() % level.nodes.size();
            const Tile* cells = level.cells + i * level.stride;
            rival = {level.nodes[i], {cells, cells + shape_.cells()}};
        }
    }

    std::vector<Contest> contests(Board board, const Path& solution) const {
        std::vector<Contest> all;
        std::uint64_t hash = 0;
        for (std::size_t depth = 1; depth < solution.size(); ++depth) {
            const Cell came_from = board.blank();
            board.play(solution[depth - 1]);
            hash += SeenBoards::change(board[came_from], board.blank(), came_from);
            if (!counts(depth)) continue;
            const Level& level = levels_[depth];
            Rival winner{{}, {board.tiles().begin(), board.tiles().end()}};
            winner.node.score =
                std::ranges::find(level.scores, hash, &std::pair<std::uint64_t, float>::first)
                    ->second;
            winner.node.front.blank = static_cast<std::uint8_t>(board.blank());
            winner.node.came_from = static_cast<std::uint8_t>(came_from);
            Contest& contest = all.emplace_back();
            contest[0] = entrant(winner, winner);
            std::ranges::transform(level.rivals, contest.begin() + 1,
                                   [&](const Rival& rival) { return entrant(rival, winner); });
        }
        return all;
    }

private:
    struct Rival {
        BeamNode node;
        std::vector<Tile> cells;
    };
    struct Level {
        std::vector<std::pair<std::uint64_t, float>> scores;  // by hash
        std::array<Rival, std::tuple_size_v<Contest> - 1> rivals;
    };

    /// The first levels keep every board. Large boards have many levels, and would drown the
    /// others.
    bool counts(std::size_t depth) const {
        return depth >= 10 && depth % (1 + shape_.cells() / 50) == 0;
    }

    Entrant entrant(Rival rival, const Rival& winner) const {
        Entrant entrant;
        for (Cell cell = 0; cell < shape_.cells(); ++cell) {
            if (rival.cells[cell] == winner.cells[cell]) continue;
            for (std::size_t side = 0; side < sides.size(); ++side) {
                const Cell other = sides[side].from(shape_, cell, Move::down).value_or(cell);
                const bool is_counted = other < cell && rival.cells[other] != winner.cells[other];
                if (other == cell || is_counted) continue;
                add_pair(entrant, rival.cells, {cell, other}, side, 1);
                add_pair(entrant, winner.cells, {cell, other}, side, -1);
            }
        }
        const Cell blank = rival.node.front.blank;
        std::swap(rival.cells[blank], rival.cells[rival.node.came_from]);
        entrant.view = score_.view(
            rival.cells.data(),
            *std::ranges::find(score_.slides(rival.node.came_from), blank, &Score::Slide::from));
        Sums sums{};
        entrant.rest = rival.node.score - ranking_.score(entrant, sums);
        return entrant;
    }

    void add_pair(Entrant& entrant, const std::vector<Tile>& cells, std::array<Cell, 2> at,
                  std::size_t side, float more) const {
        if (cells[at[0]] == 0 || cells[at[1]] == 0) return;
        const auto bearing = [&](Cell cell) {
            const Offset offset{static_cast<int>(shape_.row(cell)),
                                static_cast<int>(shape_.column(cell))};
            return facing_[side]
                          [score_.bearing(cells[cell], Move::down, Surroundings::code_of(offset))];
        };
        const Bearing kind = sides[side].is_diagonal() ? 1 : 0;
        entrant.pairs.push_back({{kind, bearing(at[0]), bearing(at[1])}, more});
    }

    static constexpr auto sides = std::span(Surroundings::window).first<8>();
    std::array<Turned, sides.size()> facing_{};
    const Ranking& ranking_;
    const Score& score_;
    Shape shape_;
    std::mt19937 random_{1};
    std::vector<Level> levels_;
};

}  // namespace slidetb::core
