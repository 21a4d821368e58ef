#include "generator/generate.hpp"

#include "generator/tables/parent_moves.hpp"
#include "generator/tables/partition.hpp"
#include "generator/tables/pattern_bits.hpp"

namespace slidetb::core {
namespace {

template <class Entries>
StreamHeader add_entries(Writer& writer, Codec codec, const Entries& entries,
                         const StepReport& progress) {
    const auto read = [&](std::uint64_t offset, std::span<std::uint8_t> out) {
        entries.read(offset, out);
    };
    return writer.add(codec, entries.length(), read, progress);
}

}  // namespace

TableHeader add_table(Writer& writer, const Frame& frame, CellSet tracked, Workers& workers,
                      const StepReport& progress) {
    const Rows rows(frame, tracked);
    if (tracked != all_tiles(frame)) {
        const Depths depths = sweep(rows, 0, workers, progress);
        // zstd finds nothing to save in these bits, and raw ones can be probed in place.
        return {TableKind::pattern,
                frame,
                tracked,
                depths.counts,
                add_entries(writer, Codec::raw, PatternBits(rows, depths), progress),
                writer.add(Codec::raw, {})};
    }
    const Depths depths =
        sweep(rows, rare_below(rows.size() * rows.packing().row_bits), workers, progress);
    return {TableKind::moves,
            frame,
            tracked,
            depths.counts,
            add_entries(writer, Codec::zstd, ParentMoves(frame, rows, depths, workers), progress),
            writer.add(Codec::zstd, rare_boards(frame, rows, depths))};
}

std::uint64_t memory_to_generate(std::span<const Frame> frames) {
    std::uint64_t largest_sweep = 0;
    for (const Frame& frame : frames) {
        for (const CellSet tracked : partition(frame)) {
            largest_sweep = std::max(largest_sweep, Rows::memory_needed(frame, tracked));
        }
    }
    return largest_sweep + Writer::memory_needed;
}

std::uint64_t generate(std::span<const Frame> frames, const std::filesystem::path& path,
                       Workers& workers, const StepReport& progress) try {
    Writer writer(path, workers);
    std::vector<TableHeader> tables;
    for (const Frame& frame : frames) {
        const std::vector<CellSet> groups = partition(frame);
        for (std::size_t i = 0; i < groups.size(); ++i) {
            const std::string table = groups.size() == 1 ? concat(frame.shape, ", ")
                                                         : concat(frame.shape, " pattern ", i + 1,
                                                                  '/', groups.size(), ", ");
            const auto report = [&](const std::string& step, double share) {
                progress(table + step, share);
            };
            tables.push_back(add_table(writer, frame, groups[i], workers, report));
        }
    }
    progress("sealing", 1);
    return writer.publish(tables);
} catch (const Error& error) {
    if (error.code() == Code::gave_up) throw;
    throw failure(error.code(), "cannot write ", text_of(path), ": ", error.what());
}

}  // namespace slidetb::core
