#pragma once

#include "generator/plan/plan.hpp"
#include "generator/write/writer.hpp"

namespace slidetb::core {

/// Sweeps the tiles with these goal cells, and writes their table's streams: a move table if they
/// are all of the frame's tiles, and otherwise a pattern table. For a multi-tile pattern,
/// `tracked` is a Colouring.
TableHeader add_table(Writer& writer, const Frame& frame, CellSet tracked, Workers& workers,
                      const StepReport& progress);

/// One database: written whole by its constructor, but under a temporary name until it is
/// published.
class NewDatabase {
public:
    NewDatabase(const std::filesystem::path& path, std::span<const Plan> plans, Workers& workers,
                const StepReport& progress);

    const std::filesystem::path& path() const { return path_; }
    std::uint64_t size() const { return size_; }
    void publish();

private:
    std::filesystem::path path_;
    Writer writer_;
    std::uint64_t size_ = 0;
};

}  // namespace slidetb::core
