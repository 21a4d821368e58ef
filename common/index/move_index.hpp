#pragma once

#include "common/index/rotation.hpp"
#include "common/index/stored_rows.hpp"

namespace slidetb::core {

inline constexpr unsigned max_move_table_cells = most_cells(TableKind::moves, Metric::stm);

/// Numbers a frame's solvable boards, by blank and then by rank, and follows moves between them.
class MoveIndex {
public:
    /// A solvable board: its blank, and the rank of its tiles read row by row.
    struct Entry {
        Cell blank = 0;
        Rank rank = 0;

        friend bool operator==(Entry, Entry) = default;
    };

    struct Exit {
        bool legal = false;
        Cell blank = 0;
        Rotation rotate;
    };

    struct Blank {
        bool corner = false;
        bool odd = false;
        std::array<std::uint64_t, 2> first{};  // by Axis: where its StoredRow starts, if it has one
        std::array<Exit, 4> exits;
    };

    explicit MoveIndex(const Frame& frame);

    std::uint64_t size() const { return row_size_ * cells_; }
    std::uint64_t row_size() const { return row_size_; }
    std::uint64_t stored_entries() const { return stored_; }
    Entry goal() const { return {frame_.blank, 0}; }
    const Blank& blank(Cell cell) const { return blanks_[cell]; }

    /// The board must be solvable.
    Entry entry(const Board& board) const;

    std::uint64_t number(Entry entry) const { return entry.blank * row_size_ + entry.rank / 2; }
    Entry entry(std::uint64_t number) const;
    Board board(Entry entry) const;

    /// The move must be legal.
    Entry after(Entry entry, Move move) const {
        const Exit& exit = blanks_[entry.blank].exits[code(move)];
        return {exit.blank, exit.rotate(entry.rank)};
    }

private:
    Frame frame_;
    unsigned cells_;
    std::uint64_t row_size_;
    std::uint64_t stored_ = 0;
    std::vector<Blank> blanks_;
};

}  // namespace slidetb::core
