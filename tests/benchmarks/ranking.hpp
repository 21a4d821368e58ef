#pragma once

#include <cmath>
#include <random>

#include "query/search/fast/beam.hpp"
#include "query/search/fast/seen_boards.hpp"

namespace slidetb::core {

/// Fits the Surroundings so that, at each level of a beam, the board that led to the goal ranks
/// below others of that level. It descends the gradient of a softmax loss.
class Ranking {
public:
    struct Entrant {
        float rest = 0;  // of its score, without the Surroundings
        Surroundings::View view{};
        /// Indices into the pair tables, and how many more of each it has than the winner.
        std::vector<std::pair<std::array<Bearing, 3>, float>> pairs;
    };
    using Contest = std::array<Entrant, 12>;  // the winner is first

    /// Watches one beam.
    class Watch;

    Ranking() {
        convert(Surroundings::fitted(), weights_,
                [](float byte) { return byte / Surroundings::per_move; });
    }

    Surroundings::Fitted<std::int8_t> fitted() const {
        Surroundings::Fitted<std::int8_t> bytes{};
        convert(weights_, bytes, [](float moves) {
            return static_cast<std::int8_t>(
                std::clamp(std::round(moves * Surroundings::per_move), -127.0F, 127.0F));
        });
        return bytes;
    }

    /// Takes one step, of a size from 0 to 1.
    void learn(const Contest& contest, float step) {
        std::array<Sums, std::tuple_size_v<Contest>> sums{};
        std::array<float, sums.size()> odds{};
        float all = 0;
        const float winner = score(contest[0], sums[0]);
        for (std::size_t i = 0; i < sums.size(); ++i) {
            all += odds[i] =
                std::exp(sharpness * (winner - (i == 0 ? winner : score(contest[i], sums[i]))));
        }
        for (std::size_t i = 0; i < sums.size(); ++i) {
            raise(contest[i], sums[i], step * (odds[i] / all - (i == 0 ? 1.0F : 0.0F)));
        }
    }

private:
    using Units = std::array<float, 8>;
    using Sums = std::array<Units, 2>;  // for a view and for its mirror image
    static constexpr Units signs{1, 1, 1, 1, -1, -1, -1, -1};
    static constexpr float sharpness = 0.29F;  // what a move of score takes off the log of the odds
    static constexpr float unit_rate = 0.02F;
    static constexpr float pair_rate = 0.003F;

    template <class From, class To, class Change>
    static void convert(const From& from, To& to, Change change) {
        if constexpr (std::is_arithmetic_v<From>) {
            to = change(from);
        } else if constexpr (requires { from.pairs; }) {
            convert(from.pairs, to.pairs, change);
            convert(from.units, to.units, change);
        } else {
            for (std::size_t i = 0; i < from.size(); ++i) convert(from[i], to[i], change);
        }
    }

    template <class Self, class Visit>
    static void for_each_input(Self& self, const Surroundings::View& view, Visit visit) {
        for (std::size_t i = 0; i < view.size(); ++i) {
            visit(0U, self.weights_.units[i][view[i]]);
            visit(1U, self.weights_.units[mirrored_places[i]][self.mirrored_[view[i]]]);
        }
    }

    float score(const Entrant& entrant, Sums& sums) const {
        for_each_input(*this, entrant.view, [&](unsigned image, const Units& weights) {
            for (std::size_t unit = 0; unit < signs.size(); ++unit) {
                sums[image][unit] += weights[unit];
            }
        });
        float total = entrant.rest;
        for (const Units& each : sums) {
            for (std::size_t unit = 0; unit < signs.size(); ++unit) {
                total += signs[unit] * std::max(each[unit], 0.0F);
            }
        }
        for (const auto& [pair, more] : entrant.pairs) {
            total += more * weights_.pairs[pair[0]][pair[1]][pair[2]];
        }
        return total;
    }

    void raise(const Entrant& entrant, Sums sums, float by) {
        for (Units& each : sums) {
            for (std::size_t unit = 0; unit < signs.size(); ++unit) {
                each[unit] = each[unit] > 0 ? unit_rate * by * signs[unit] : 0;
            }
        }
        for_each_input(*this, entrant.view, [&](unsigned image, Units& weights) {
            for (std::size_t unit = 0; unit < signs.size(); ++unit) {
                weights[unit] += sums[image][unit];
            }
        });
        // A pair is the same from either tile, and in the mirror along the line between them.
        for (const auto& [pair, more] : entrant.pairs) {
            const auto [kind, first, second] = pair;
            const auto& image = kind == 0 ? mirrored_ : transposed_;
            for (const auto& [a, b] : {std::pair{first, second}, {image[first], image[second]}}) {
                weights_.pairs[kind][a][b] += pair_rate * by * more;
                weights_.pairs[kind][reversed_[b]][reversed_[a]] += pair_rate * by * more;
            }
        }
    }

    static constexpr auto mirrored_places = [] {
        std::array<std::size_t, Surroundings::window.size()> places{};
        for (std::size_t i = 0; i < places.size(); ++i) {
            places[i] = Surroundings::place_in_window(Surroundings::window[i].mirrored());
        }
        return places;
    }();
    using Turned = std::array<Bearing, bearings>;
    Turned mirrored_ = turned_bearings([](Offset offset) { return offset.mirrored(); });
    Turned transposed_ = turned_bearings([](Offset offset) {
        return Offset{offset.aside, offset.ahead};
    });
    Turned reversed_ = turned_bearings([](Offset offset) {
        return Offset{-offset.ahead, -offset.aside};
    });
    Surroundings::Fitted<float> weights_{};
};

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
                const unsigned row = shape_.row(cell) + static_cast<unsigned>(sides[side].ahead);
                const unsigned column =
                    shape_.column(cell) + static_cast<unsigned>(sides[side].aside);
                if (row >= shape_.rows || column >= shape_.columns) continue;
                const Cell other = row * shape_.columns + column;
                if (other < cell && rival.cells[other] != winner.cells[other]) continue;  // counted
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
        const Bearing kind = sides[side].ahead * sides[side].aside == 0 ? 0 : 1;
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
