#pragma once

#include <algorithm>

#include "common/system/compiler.hpp"
#include "query/search/fast/bearing.hpp"

namespace slidetb::core {

/// The part of a Score that is read off the Bearings of the tiles around the blank. It is the same
/// for every shape, goal and direction.
class Surroundings {
public:
    /// The cells around the blank after a slide. The tile has gone to cell 0, and those in 1 to 3
    /// could slide next. If the blank moved down:
    ///
    ///         10  8  9
    ///     15   7  0  6  14
    ///     13   3  .  2  12
    ///     17   5  1  4  16
    ///         19 11 18
    static constexpr std::array<Offset, 20> window{{{-1, 0},  {1, 0},  {0, 1},   {0, -1}, {1, 1},
                                                    {1, -1},  {-1, 1}, {-1, -1}, {-2, 0}, {-2, 1},
                                                    {-2, -1}, {2, 0},  {0, 2},   {0, -2}, {-1, 2},
                                                    {-1, -2}, {1, 2},  {1, -2},  {2, 1},  {2, -1}}};
    using View = std::array<Bearing, window.size()>;

    static constexpr std::size_t place_in_window(Offset offset) {
        return static_cast<std::size_t>(std::ranges::find(window, offset) - window.begin());
    }

    /// The weights, laid out as in data/surroundings.bin. That has a signed byte for each.
    template <class Number>
    struct Fitted {
        /// For two tiles, by their bearings, when the second is at {1, 0} from the first, and at
        /// {1, 1}. Each table has the symmetries of its pair of cells.
        std::array<std::array<std::array<Number, bearings>, bearings>, 2> pairs;
        /// A neural network of one layer. A unit adds up a weight for each cell and its bearing,
        /// and counts if that is positive: the first half of them as a cost, the others as a gain.
        /// Each unit counts again for the mirror image.
        std::array<std::array<std::array<Number, 8>, bearings>, window.size()> units;
    };
    static constexpr float per_move = 32;  // what such a byte is for a weight of one move

    explicit Surroundings(const Fitted<std::int8_t>& fitted);

    /// Those that are compiled in.
    static Fitted<std::int8_t> fitted();
    static const Surroundings& built_in();

    /// An Offset as one number, which can be added and subtracted.
    static constexpr int code_of(Offset offset) { return 32 * offset.ahead + offset.aside; }
    /// In place of a home's code. Each is far from every cell's, and from the other.
    static constexpr std::int16_t blank_code = 1100;
    static constexpr std::int16_t spare_code = 2 * blank_code;

    /// Index it with the code of a home, less that of the tile's cell.
    const Bearing* bearing_by_code() const { return &bearing_by_code_[farthest]; }

    /// What a slide adds to the terms for pairs of tiles that touch, at a side or a corner.
    float change(Bearing before, const View& view) const {
        int sum = 0;
        SLIDETB_UNROLL
        for (const Contact& contact : contacts) {
            sum += pairs_[view[0]][contact.gained_side][view[contact.gained]] -
                   pairs_[before][contact.lost_side][view[contact.lost]];
        }
        return static_cast<float>(sum) / per_move;
    }

    /// How well the next several slides can go.
    float outlook(const View& view) const {
        Units sums{};
        SLIDETB_UNROLL
        for (std::size_t i = 0; i < view.size(); ++i) {
            const Units& weights = units_[i][view[i]];
            for (std::size_t unit = 0; unit < sums.size(); ++unit) {
                sums[unit] = static_cast<std::int16_t>(sums[unit] + weights[unit]);
            }
        }
        std::int16_t total = 0;
        for (std::size_t unit = 0; unit < sums.size(); ++unit) {
            total = static_cast<std::int16_t>(total +
                                              std::max<std::int16_t>(sums[unit], 0) * signs[unit]);
        }
        return static_cast<float>(total) / per_move;
    }

private:
    using Units = std::array<std::int16_t, 16>;
    static constexpr Units signs{1, 1, 1, 1, -1, -1, -1, -1, 1, 1, 1, 1, -1, -1, -1, -1};
    static constexpr int farthest = 32 * 15 + 15;

    /// A neighbour that the tile leaves and one that it meets, and the side of it that each is on.
    /// All are places in the window, whose first eight are the sides.
    struct Contact {
        std::uint8_t lost, lost_side, gained, gained_side;
    };
    static constexpr std::array<Contact, 7> contacts{{{1, 1, 8, 0},
                                                      {2, 2, 6, 2},
                                                      {3, 3, 7, 3},
                                                      {4, 4, 2, 4},
                                                      {5, 5, 3, 5},
                                                      {6, 6, 9, 6},
                                                      {7, 7, 10, 7}}};

    alignas(32) std::array<std::array<Units, bearings>, window.size()> units_{};
    std::array<std::array<std::array<std::int8_t, bearings>, 8>, bearings> pairs_{};
    std::array<Bearing, std::size_t{3} * blank_code> bearing_by_code_{};
};

}  // namespace slidetb::core
