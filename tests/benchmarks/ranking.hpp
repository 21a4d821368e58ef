#pragma once

#include <cmath>

#include "query/search/fast/beam.hpp"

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

}  // namespace slidetb::core
