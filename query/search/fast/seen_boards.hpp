#pragma once

#include <bit>
#include <utility>

#include "common/puzzle/board.hpp"
#include "common/system/compiler.hpp"

namespace slidetb::core {

/// The boards that a beam has kept lately, by their hashes. It forgets old ones, and very seldom
/// takes a new one for seen, which only loses that board.
class SeenBoards {
public:
    /// At most, for each board of a level.
    static constexpr std::size_t bytes_each = 16 * sizeof(std::uint32_t);

    /// What a slide adds to a board's hash, which is the sum of each tile's key times its cell's.
    static std::uint64_t change(Tile tile, Cell from, Cell to) {
        return keys[tile] * (keys[Shape::max_cells + to] - keys[Shape::max_cells + from]);
    }

    void make_room(std::size_t width) {
        const std::size_t slots = std::bit_ceil(8 * width + 2048);
        if (slots <= checks_.size()) return;
        checks_ = {};
        checks_.resize(slots);
        shift_ = 64 - static_cast<unsigned>(std::countr_zero(slots));
    }

    void prefetch(std::uint64_t hash) const { core::prefetch(&checks_[slot(hash)]); }

    /// Returns whether it is new.
    bool add(std::uint64_t hash) {
        const auto check = static_cast<std::uint32_t>(hash >> 8U) | 1U;
        return std::exchange(checks_[slot(hash)], check) != check;
    }

private:
    static constexpr auto keys = [] {
        std::array<std::uint64_t, std::size_t{2} * Shape::max_cells> all{};
        std::uint64_t state = 1;
        for (std::uint64_t& key : all) {
            key = state = (state ^ state >> 29U) * 0x9E37'79B9'7F4A'7C15 + 1;
        }
        return all;
    }();

    std::size_t slot(std::uint64_t hash) const { return static_cast<std::size_t>(hash >> shift_); }

    std::vector<std::uint32_t> checks_;
    unsigned shift_ = 0;
};

}  // namespace slidetb::core
