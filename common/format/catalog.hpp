#pragma once

#include <string_view>
#include <vector>

#include "common/format/bytes.hpp"
#include "common/index/cell_set.hpp"
#include "common/puzzle/frame.hpp"

namespace slidetb::core {

inline constexpr std::string_view catalog_key = "catalog";

inline constexpr unsigned max_move_table_cells = most_cells(TableKind::moves, Metric::stm);
/// Without a budget, larger boards get patterns.
inline constexpr unsigned max_default_move_table_cells = 12;
inline constexpr unsigned max_pattern_tiles = 8;

constexpr unsigned most_pattern_tiles(Shape shape) {
    // With fewer than two tiles untracked, half of the entries could not be reached.
    return std::min(shape.cells() - 3, shape.cells() <= 16 ? max_pattern_tiles : 7);
}

enum class Codec : std::uint8_t { raw = 0, zstd = 1 };

/// A long run of bytes, stored in blocks that can be checked and decoded one at a time.
struct StreamHeader {
    std::uint32_t number = 0;
    Codec codec = Codec::raw;
    unsigned block_bits = 0;
    std::uint64_t length = 0;

    std::size_t block_length() const { return std::size_t{1} << block_bits; }
    std::uint64_t blocks() const { return (length + block_length() - 1) >> block_bits; }
    std::size_t length_of(std::uint64_t block) const {
        return static_cast<std::size_t>(
            std::min<std::uint64_t>(block_length(), length - (block << block_bits)));
    }
};

struct TableHeader {
    TableKind kind = TableKind::moves;
    Frame frame;
    CellSet tracked = 0;  // the goal cells of the tiles that it tracks, or their Colouring
    std::vector<std::uint64_t> counts;  // entries, by distance from the goal
    StreamHeader entries;
    StreamHeader rare;  // a move table's boards at the depths that hold fewer than `rare_below`

    /// The multi-tile metric's kind of pattern.
    bool is_coloured() const { return kind == TableKind::pattern && has_runs(frame.metric); }

    unsigned max_depth() const { return static_cast<unsigned>(counts.size()) - 1; }
    std::uint64_t total() const;
};

/// Drawing boards until one has the right depth is too slow for depths with fewer boards than this.
constexpr std::uint64_t rare_below(std::uint64_t boards) {
    return (boards + 9'999) / 10'000;
}

/// The goal cells of all of a frame's tiles.
constexpr CellSet all_tiles(const Frame& frame) {
    return cells_before(frame.shape.cells()) & ~only(frame.blank);
}

/// The lowest version of the format that can express these tables.
unsigned format_needed(std::span<const TableHeader> tables);

Bytes encode_catalog(std::span<const TableHeader> tables);

/// Checks every field, so that the rest of the reader can rely on them.
std::vector<TableHeader> decode_catalog(ByteView bytes);

}  // namespace slidetb::core
