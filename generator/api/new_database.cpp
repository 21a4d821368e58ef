#include "generator/api/new_database.hpp"

#include "common/distances/colour_sweep.hpp"
#include "common/text/formatted.hpp"
#include "generator/tables/line_values.hpp"
#include "generator/tables/parent_moves.hpp"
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

Error naming(const std::filesystem::path& path, const Error& error) {
    if (error.code() == Code::gave_up) return error;
    return {error.code(), formatted("cannot write {}: {}", text_of(path), error.what())};
}

}  // namespace

TableHeader add_table(Writer& writer, const Frame& frame, const Tracked& tracked, Workers& workers,
                      const StepReport& progress) {
    if (const auto* colouring = std::get_if<FourColours>(&tracked)) {
        const LineValues lines = line_values(frame, *colouring, workers, progress);
        return {frame, tracked, lines.counts, writer.add(Codec::raw, lines.values.span()),
                writer.add(Codec::raw, {})};
    }
    if (const auto* goal = std::get_if<GoalColours>(&tracked)) {
        const auto report = [&](unsigned depth, double share) {
            progress(formatted("depth {}", depth), share);
            return true;
        };
        const SweptDistances swept = sweep_colours(*goal, frame.metric, workers, report).value();
        return {frame, tracked, swept.counts, writer.add(Codec::zstd, swept.entries.span()),
                writer.add(Codec::raw, {})};
    }
    const Rows rows(frame, tiles_of(tracked, frame));
    if (std::holds_alternative<CellSet>(tracked)) {
        const Depths depths = sweep(rows, 0, workers, progress);
        // zstd finds nothing to save in these bits, and raw ones can be probed in place.
        return {frame, tracked, depths.counts,
                add_entries(writer, Codec::raw, PatternBits(rows, depths), progress),
                writer.add(Codec::raw, {})};
    }
    const Depths depths =
        sweep(rows, rare_below(rows.size() * rows.packing().row_bits), workers, progress);
    return {frame, tracked, depths.counts,
            add_entries(writer, Codec::zstd, ParentMoves(rows, depths, workers), progress),
            writer.add(Codec::zstd, rare_boards(rows, depths))};
}

NewDatabase::NewDatabase(const std::filesystem::path& path, std::span<const Plan> plans,
                         Workers& workers, const StepReport& progress) try
    : path_(path), writer_(path, workers) {
    std::vector<TableHeader> tables;
    for (const auto& [frame, groups, goal] : plans) {
        for (std::size_t i = 0; i < groups.size(); ++i) {
            const std::string table =
                groups.size() == 1
                    ? formatted("{}, ", frame.shape)
                    : formatted("{} pattern {}/{}, ", frame.shape, i + 1, groups.size());
            const auto report = [&](const std::string& step, double share) {
                progress(table + step, share);
            };
            tables.push_back(add_table(writer_, frame, groups[i], workers, report));
        }
    }
    progress("sealing", 1);
    size_ = writer_.finish(tables);
} catch (const Error& error) {
    throw naming(path, error);
}

void NewDatabase::publish() try { writer_.publish(); } catch (const Error& error) {
    throw naming(path_, error);
}

}  // namespace slidetb::core
