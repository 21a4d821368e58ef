#pragma once

#include "generator/write/writer.hpp"

namespace slidetb::core {

/// Sweeps the tiles with these goal cells, and writes their table's streams: a move table if they
/// are all of the frame's tiles, and otherwise a pattern table.
TableHeader add_table(Writer& writer, const Frame& frame, CellSet tracked, Workers& workers,
                      const StepReport& progress);

/// The most bytes that `generate` takes. Throws if a frame is too large for any table.
std::uint64_t memory_to_generate(std::span<const Frame> frames);

/// Writes the frames' tables into one database, and returns its size.
std::uint64_t generate(std::span<const Frame> frames, const std::filesystem::path& path,
                       Workers& workers, const StepReport& progress);

}  // namespace slidetb::core
