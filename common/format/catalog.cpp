#include "common/format/catalog.hpp"

#include <numeric>

#include "common/index/rank.hpp"

namespace slidetb::core {
namespace {

constexpr unsigned min_block_bits = 12;
constexpr unsigned max_block_bits = 20;
constexpr std::uint64_t max_count = std::uint64_t{1} << 48U;

void require(bool holds, const char* field) {
    if (!holds) throw Error(Code::damaged, std::string("the catalog gives an impossible ") + field);
}

void require_known(bool known, const char* field, unsigned value) {
    if (known) return;
    throw Error(Code::unsupported, "a table has " + std::string(field) + " " +
                                       std::to_string(value) +
                                       ", which this slidetb does not know: upgrade slidetb");
}

void encode(Bytes& bytes, const StreamHeader& stream) {
    append(bytes, stream.number);
    append(bytes, static_cast<std::uint8_t>(stream.codec));
    append(bytes, static_cast<std::uint8_t>(stream.block_bits));
    append(bytes, stream.length);
}

StreamHeader decode_stream(ByteReader& fields) {
    const auto number = fields.take<std::uint32_t>();
    const auto codec = fields.take<std::uint8_t>();
    require_known(codec <= static_cast<unsigned>(Codec::zstd), "codec", codec);
    const StreamHeader stream{number, Codec{codec}, fields.take<std::uint8_t>(),
                              fields.take<std::uint64_t>()};
    require(min_block_bits <= stream.block_bits && stream.block_bits <= max_block_bits,
            "block size");
    require(stream.length < max_count, "length");
    return stream;
}

Frame decode_frame(ByteReader& fields, TableKind kind, Metric metric) {
    const Shape shape{fields.take<std::uint8_t>(), fields.take<std::uint8_t>()};
    const Frame frame{shape, fields.take<std::uint8_t>(), metric};
    require(shape.valid(), "shape");
    require(frame.blank < shape.cells(), "goal");
    require(kind == TableKind::distances || frame == Frame::of(shape, frame.blank, metric), "goal");
    require_known(shape.cells() <= most_cells(kind, metric), "a cell count of", shape.cells());
    return frame;
}

/// Colours are numbered from 1 as they first appear.
GoalColours decode_colours(ByteReader& fields, const Frame& frame) {
    GoalColours goal{frame.shape};
    unsigned highest = 0;
    for (Cell cell = 0; cell < frame.shape.cells(); ++cell) {
        const unsigned colour = goal.cells[cell] = fields.take<std::uint8_t>();
        require((colour == 0) == (cell == frame.blank) && colour <= highest + 1, "colouring");
        highest = std::max(highest, colour);
    }
    goal.blank = fields.take<std::uint8_t>();
    require(goal.blank <= highest && goal.boards() <= GoalColours::most_boards, "colouring");
    return goal;
}

Tracked decode_tracked(ByteReader& fields, TableKind kind, const Frame& frame) {
    if (kind == TableKind::distances) return decode_colours(fields, frame);
    const auto bits = fields.take<std::uint32_t>();
    if (kind == TableKind::moves) {
        require(bits == all_tiles(frame), "set of tiles");
        return EveryTile{};
    }
    const unsigned cells = frame.shape.cells();
    if (has_runs(frame.metric)) {
        require(cells >= LineIndex::min_cells && std::uint64_t{bits} >> 2 * cells == 0 &&
                    colour_at(bits, frame.blank) == 0,
                "colouring");
        return FourColours{bits};
    }
    require((bits & ~all_tiles(frame)) == 0, "set of tiles");
    require(2 <= size_of(bits) && size_of(bits) <= most_pattern_tiles(frame.shape),
            "number of tiles");
    return CellSet{bits};
}

TableHeader decode_table(ByteReader& fields) {
    TableHeader table;
    const auto kind = fields.take<std::uint8_t>();
    const auto metric = fields.take<std::uint8_t>();
    require_known(TableKind::moves <= TableKind{kind} && TableKind{kind} <= TableKind::distances,
                  "kind", kind);
    require_known(1 <= metric && metric <= all_metrics.size(), "metric", metric);
    table.frame = decode_frame(fields, TableKind{kind}, all_metrics[metric - 1U]);
    table.tracked = decode_tracked(fields, TableKind{kind}, table.frame);
    table.entries = decode_stream(fields);
    table.rare = decode_stream(fields);
    table.counts.resize(fields.take<std::uint8_t>() + 1U);
    for (std::uint64_t& count : table.counts) {
        count = fields.take<std::uint64_t>();
        require(0 < count && count < max_count, "count");
    }
    if (table.kind() == TableKind::moves) {
        require(table.total() == factorial(table.frame.shape.cells()) / 2, "number of boards");
    } else if (table.kind() == TableKind::pattern) {
        require_known(table.entries.codec == Codec::raw, "a pattern in codec",
                      static_cast<unsigned>(table.entries.codec));
    }
    return table;
}

}  // namespace

std::uint64_t TableHeader::total() const {
    return std::accumulate(counts.begin(), counts.end(), std::uint64_t{0});
}

std::uint64_t entries_for(std::span<const TableHeader> tables, const Frame& frame, TableKind kind) {
    std::uint64_t entries = 0;
    for (const TableHeader& table : tables) {
        if (table.frame == frame && table.kind() == kind) entries += table.total();
    }
    return entries;
}

Bytes encode_catalog(std::span<const TableHeader> tables) {
    Bytes records;
    for (const TableHeader& table : tables) {
        append(records, static_cast<std::uint8_t>(table.kind()));
        append(records, static_cast<std::uint8_t>(static_cast<unsigned>(table.frame.metric) + 1));
        append(records, static_cast<std::uint8_t>(table.frame.shape.rows));
        append(records, static_cast<std::uint8_t>(table.frame.shape.columns));
        append(records, static_cast<std::uint8_t>(table.frame.blank));
        if (const auto* goal = std::get_if<GoalColours>(&table.tracked)) {
            append(records, ByteView(goal->cells).first(goal->shape.cells()));
            append(records, goal->blank);
        } else {
            append(records, table.is_coloured() ? table.colouring().goal : table.tiles());
        }
        encode(records, table.entries);
        encode(records, table.rare);
        append(records, static_cast<std::uint8_t>(table.max_depth()));
        for (const std::uint64_t count : table.counts) append(records, count);
    }
    Bytes bytes;
    append(bytes, checksum(records));
    append(bytes, records);
    return bytes;
}

std::vector<TableHeader> decode_catalog(ByteView bytes) {
    ByteReader fields(bytes);
    const auto stored = fields.take<std::uint64_t>();
    if (checksum(fields.rest()) != stored) {
        throw Error(Code::damaged, "the catalog fails its checksum");
    }
    std::vector<TableHeader> tables;
    while (!fields.rest().empty()) tables.push_back(decode_table(fields));
    return tables;
}

}  // namespace slidetb::core
