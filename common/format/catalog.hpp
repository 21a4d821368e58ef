#pragma once

#include <string_view>
#include <vector>

#include "common/format/bytes.hpp"
#include "common/index/colour_index.hpp"
#include "common/index/line_index.hpp"
#include "common/index/pattern_index.hpp"
#include "common/puzzle/frame.hpp"

namespace slidetb::core {

inline constexpr const char* catalog_key = "catalog";

/// Without a budget, larger boards get patterns.
inline constexpr unsigned max_default_move_table_cells = 12;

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

/// The goal cells of all of a frame's tiles.
constexpr CellSet all_tiles(const Frame& frame) {
    return cells_before(frame.shape.cells()) & ~only(frame.blank);
}

/// What a table tracks: every tile, as a move table does; the tiles with these goal cells, as a
/// pattern does; their colours, in a pattern for the multi-tile metric; or a goal's own colours.
struct EveryTile {
    friend bool operator==(EveryTile, EveryTile) = default;
};
using Tracked = std::variant<EveryTile, CellSet, FourColours, GoalColours>;

inline TableKind kind_of(const Tracked& tracked) {
    if (std::holds_alternative<GoalColours>(tracked)) return TableKind::distances;
    return std::holds_alternative<EveryTile>(tracked) ? TableKind::moves : TableKind::pattern;
}

/// The goal cells of the tiles that are tracked.
inline CellSet tiles_of(const Tracked& tracked, const Frame& frame) {
    const auto* some = std::get_if<CellSet>(&tracked);
    return some != nullptr ? *some : all_tiles(frame);
}

struct TableHeader {
    Frame frame;
    Tracked tracked;
    std::vector<std::uint64_t> counts;  // entries, by distance from the goal
    StreamHeader entries;
    StreamHeader rare;  // a move table's boards at the depths that hold fewer than `rare_below`

    TableKind kind() const { return kind_of(tracked); }
    CellSet tiles() const { return tiles_of(tracked, frame); }
    bool is_coloured() const { return std::holds_alternative<FourColours>(tracked); }
    FourColours colouring() const { return std::get<FourColours>(tracked); }
    unsigned max_depth() const { return static_cast<unsigned>(counts.size()) - 1; }
    std::uint64_t total() const;
};

/// Drawing boards until one has the right depth is too slow for depths with fewer boards than this.
constexpr std::uint64_t rare_below(std::uint64_t boards) {
    return (boards + 9'999) / 10'000;
}

/// The entries of a frame's tables of one kind. The more patterns have, the stronger they are.
std::uint64_t entries_for(std::span<const TableHeader> tables, const Frame& frame, TableKind kind);

Bytes encode_catalog(std::span<const TableHeader> tables);

/// Checks every field, so that the rest of the reader can rely on them.
std::vector<TableHeader> decode_catalog(ByteView bytes);

}  // namespace slidetb::core
