#pragma once

#include "generator/plan/plan.hpp"
#include "generator/write/writer.hpp"

namespace slidetb::core {

/// Searches from the goal, and writes the streams of a table.
TableHeader add_table(Writer& writer, const Frame& frame, const Tracked& tracked, Workers& workers,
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
