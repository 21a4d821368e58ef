#pragma once

#include "query/tables/pattern_index.hpp"
#include "query/tables/stream.hpp"

namespace slidetb::core {

/// For each arrangement of some tiles and each region that the blank can be in, bit 1 of a value:
/// how many slides of those tiles it takes to bring them home. Safe to share between threads.
class PatternTable {
public:
    struct Bit {
        const std::uint8_t* byte;
        unsigned shift;

        bool set() const { return (*byte >> shift & 1U) != 0; }
        /// Whether the value is one below `neighbours`, that of an entry a slide away. If not, it
        /// is one above, and those two differ in bit 1.
        bool below(unsigned neighbours) const {
            return ((*byte >> shift ^ (neighbours - 1) >> 1U) & 1U) == 0;
        }
    };

    /// All four must outlive the table.
    PatternTable(const Database& database, const TableHeader& header, const PatternIndex& index,
                 BlockCache& cache);

    const TableHeader& header() const { return header_; }
    const PatternIndex& index() const { return index_; }

    Arrangement arrangement(const Board& board) const;

    /// Finds an entry in the map, without waiting for memory to deliver it.
    Bit bit(std::uint64_t entry) const {
        return {bits_.in_place(entry / 8), static_cast<unsigned>(entry % 8)};
    }

    /// Found by walking down to the goal.
    unsigned value(Arrangement at, Cell blank) const;

private:
    const Database& database_;
    const TableHeader& header_;
    const PatternIndex& index_;
    Stream bits_;
};

}  // namespace slidetb::core
