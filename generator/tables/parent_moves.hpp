#pragma once

#include "common/format/bytes.hpp"
#include "common/index/stored_rows.hpp"
#include "generator/sweep/sweep.hpp"

namespace slidetb::core {

/// A move table's entries: for each board of each StoredRow, two bits that lead
/// towards the goal. Most boards have several. Each byte is the commonest one that is right for all
/// four of its boards, which leaves zstd few distinct bytes to code.
class ParentMoves {
public:
    ParentMoves(const Rows& rows, const Depths& depths, Workers& workers);

    std::uint64_t length() const { return (stored_.size() * rows_.packing().row_bits + 3) / 4; }

    /// Any part of the stream. Threads may call it at once.
    void read(std::uint64_t offset, std::span<std::uint8_t> out) const;

private:
    /// Which moves are optimal for four boards: a nibble for each move, a bit for each board.
    using Options = std::uint16_t;

    /// For each of the four values, the boards of a chunk that it is right for.
    using Right = std::array<Chunk, 4>;

    Right right_moves(const StoredRow& stored, std::size_t chunk) const;
    Right right_stops(const StoredRow& stored, std::size_t chunk) const;
    template <class Visit>
    void for_each_byte(const StoredRow& stored, std::size_t chunk, Visit visit) const;
    void read_short_rows(std::span<std::uint8_t> out) const;
    Bytes train(const StoredRow& stored) const;

    const Rows& rows_;
    const Depths& depths_;
    std::vector<StoredRow> stored_;
    std::vector<Bytes> choices_;  // by StoredRow and Options
};

/// The boards at the rare depths, as the file stores them.
Bytes rare_boards(const Rows& rows, const Depths& depths);

}  // namespace slidetb::core
