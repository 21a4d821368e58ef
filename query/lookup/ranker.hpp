#pragma once

#include <cstring>

#include "common/index/move_index.hpp"
#include "common/puzzle/goal_map.hpp"
#include "common/system/compiler.hpp"

namespace slidetb::core {

/// No optionals, whose making would be a branch that no processor can predict.
struct Ranked {
    MoveIndex::Entry entry;
    bool is_board = false;
    bool solvable = false;
};

/// Finds a goal's boards in a MoveIndex straight from the user's cells, and checks them on the way.
class Ranker {
public:
    explicit Ranker(const GoalMap& map);

    /// `cells` has as many as the goal.
    Ranked rank(const Tile* cells) const {
        // The 8-puzzle comes in the largest batches, and a known count lets the loops unroll.
        return tiles_ == 8 ? rank(cells, Eight()) : rank(cells, tiles_);
    }

private:
    using Eight = std::integral_constant<unsigned, 8>;

    static Cell blank_of(const Tile* cells, unsigned tiles) {
        Cell blank = tiles;
        // With no early exit, which could not be foreseen.
        for (Cell cell = 0; cell < tiles; ++cell) blank = cells[cell] == 0 ? cell : blank;
        return blank;
    }
    /// Only a zero byte borrows. If the first eight have none, that gives the ninth.
    static Cell blank_of(const Tile* cells, Eight /*tiles*/) {
        constexpr std::uint64_t ones = 0x0101'0101'0101'0101;
        std::uint64_t word = 0;
        std::memcpy(&word, cells, sizeof word);
        return static_cast<Cell>(std::countr_zero((word - ones) & ~word & 0x80 * ones)) / 8;
    }

    template <class Count>
    Ranked rank(const Tile* cells, Count count) const {
        const unsigned tiles = count;
        const Cell blank = blank_of(cells, count);
        const WithBlank& with = with_blank_[blank];

        // Nibble t counts the tiles below t that are still to come, which is t's digit. Passing a
        // tile takes one from every nibble above its own. The blank is passed like a tile, so that
        // no read has to wait until it is found.
        std::uint64_t digits = first_digits;
        std::uint64_t sums = 0;
        SLIDETB_UNROLL
        for (Cell cell = 0; cell <= tiles; ++cell) {
            const unsigned shift = shifts_[cells[user_cells_[cell]]];
            sums += (digits >> shift & 15U) * with.weights[cell];
            digits -= nibbles_above << shift;
        }
        // Only each tile once leaves these digits.
        return {{with.blank, sums >> inversion_bits},
                digits == last_digits_ && cells[blank] == 0,
                (sums % 2 == 1) == with.odd};
    }

    static constexpr std::uint64_t first_digits = 0xFEDC'BA98'7654'3210;
    static constexpr std::uint64_t nibbles_above = 0x1111'1111'1111'1110;
    static constexpr unsigned inversion_bits = 8;

    /// With the blank in one of the user's cells.
    struct WithBlank {
        /// By the frame's cell: a factorial, above a 1, so that one sum gives the rank and the
        /// inversions. The blank's is 0.
        std::array<std::uint64_t, max_move_table_cells> weights;
        Cell blank;  // in the frame
        bool odd;
    };

    unsigned tiles_;
    std::uint64_t last_digits_ = first_digits;
    std::array<std::uint8_t, max_move_table_cells> user_cells_{};  // by the frame's
    std::array<std::uint8_t, 256> shifts_{};  // by the user's tile: where its nibble is
    std::array<WithBlank, max_move_table_cells> with_blank_{};
};

}  // namespace slidetb::core
