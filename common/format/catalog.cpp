#include "common/format/catalog.hpp"

#include <map>
#include <numeric>

#include "common/index/line_index.hpp"
#include "common/index/rank.hpp"

namespace slidetb::core {
namespace {

constexpr unsigned min_block_bits = 12;
constexpr unsigned max_block_bits = 20;
constexpr std::uint64_t max_count = std::uint64_t{1} << 48U;

void require(bool holds, std::string_view field) {
    if (!holds) throw failure(Code::damaged, "the catalog gives an impossible ", field);
}

void require_known(bool known, std::string_view field, unsigned value) {
    if (known) return;
    throw failure(Code::unsupported, "a table has ", field, ' ', value,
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
    require(frame.blank < shape.cells() && frame == Frame::of(shape, frame.blank, metric), "goal");
    require_known(shape.cells() <= most_cells(kind, metric), "a cell count of", shape.cells());
    return frame;
}

void check_move_table(const TableHeader& table) {
    require(table.tracked == all_tiles(table.frame), "set of tiles");
    require(table.total() == factorial(table.frame.shape.cells()) / 2, "number of boards");
}

void check_pattern_table(const TableHeader& table) {
    const unsigned cells = table.frame.shape.cells();
    if (table.is_coloured()) {
        require(cells >= LineIndex::min_cells && std::uint64_t{table.tracked} >> 2 * cells == 0 &&
                    colour_at(table.tracked, table.frame.blank) == 0,
                "colouring");
    } else {
        require((table.tracked & ~all_tiles(table.frame)) == 0, "set of tiles");
        const unsigned tiles = size_of(table.tracked);
        require(2 <= tiles && tiles <= most_pattern_tiles(table.frame.shape), "number of tiles");
    }
    require_known(table.entries.codec == Codec::raw, "a pattern in codec",
                  static_cast<unsigned>(table.entries.codec));
}

TableHeader decode_table(ByteReader& fields) {
    TableHeader table;
    const auto kind = fields.take<std::uint8_t>();
    const auto metric = fields.take<std::uint8_t>();
    table.kind = TableKind{kind};
    require_known(table.kind == TableKind::moves || table.kind == TableKind::pattern, "kind", kind);
    require_known(1 <= metric && metric <= all_metrics.size(), "metric", metric);
    table.frame = decode_frame(fields, table.kind, all_metrics[metric - 1U]);
    table.tracked = fields.take<std::uint32_t>();
    table.entries = decode_stream(fields);
    table.rare = decode_stream(fields);
    table.counts.resize(fields.take<std::uint8_t>() + 1U);
    for (std::uint64_t& count : table.counts) {
        count = fields.take<std::uint64_t>();
        require(0 < count && count < max_count, "count");
    }
    (table.kind == TableKind::moves ? check_move_table : check_pattern_table)(table);
    return table;
}

}  // namespace

std::uint64_t TableHeader::total() const {
    return std::accumulate(counts.begin(), counts.end(), std::uint64_t{0});
}

unsigned format_needed(std::span<const TableHeader> tables) {
    std::map<Frame, CellSet> in_patterns;
    for (const TableHeader& table : tables) {
        const unsigned cells = table.frame.shape.cells();
        if (table.frame.metric != Metric::stm) return 2;
        if (table.kind == TableKind::moves) {
            if (cells > 12) return 2;
            continue;
        }
        CellSet& tracked = in_patterns[table.frame];
        if ((tracked & table.tracked) != 0) return 2;
        tracked |= table.tracked;
    }
    return 1;
}

Bytes encode_catalog(std::span<const TableHeader> tables) {
    Bytes records;
    for (const TableHeader& table : tables) {
        append(records, static_cast<std::uint8_t>(table.kind));
        append(records, static_cast<std::uint8_t>(static_cast<unsigned>(table.frame.metric) + 1));
        append(records, static_cast<std::uint8_t>(table.frame.shape.rows));
        append(records, static_cast<std::uint8_t>(table.frame.shape.columns));
        append(records, static_cast<std::uint8_t>(table.frame.blank));
        append(records, table.tracked);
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
        throw failure(Code::damaged, "the catalog fails its checksum");
    }
    std::vector<TableHeader> tables;
    while (!fields.rest().empty()) tables.push_back(decode_table(fields));
    return tables;
}

}  // namespace slidetb::core
