#pragma once

#include "common/format/bytes.hpp"
#include "generator/sweep/sweep.hpp"

namespace slidetb::core {

/// A move table's entries: for each board whose blank is not in a corner, two bits that name a move
/// towards the goal. Most boards have several. Each byte is the commonest one that is right for all
/// four of its boards, which leaves zstd few distinct bytes to code.
class ParentMoves {
public:
    ParentMoves(const Frame& frame, const Rows& rows, const Depths& depths, Workers& workers);

    std::uint64_t length() const { return stored_.size() * rows_.packing().row_bits / 4; }

    /// Any part of the stream. Threads may call it at once.
    void read(std::uint64_t offset, std::span<std::uint8_t> out) const;

private:
    /// Which moves are optimal for four boards: a nibble for each move, a bit for each board.
    using Options = std::uint16_t;

    struct StoredRow {
        std::size_t row;
        Bytes choices;  // by Options
    };

    template <class Visit>
    void for_each_byte(std::size_t row, std::size_t chunk, Visit visit) const;
    Bytes train(std::size_t row) const;

    const Rows& rows_;
    const Depths& depths_;
    std::vector<StoredRow> stored_;
};

/// The boards at the rare depths, as the file stores them.
Bytes rare_boards(const Frame& frame, const Rows& rows, const Depths& depths);

}  // namespace slidetb::core
