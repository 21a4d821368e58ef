/// The generator library: it writes databases, and proves them right.
///
/// Nothing here prints, exits or handles signals. Threads end before their call returns.
#pragma once

#include <filesystem>
#include <functional>

#include "slidetb/puzzle.hpp"

namespace slidetb {

/// Without a budget: a move table for up to 12 cells, or pattern tables for up to `most_cells`.
struct TableRequest {
    Shape shape{};
    std::optional<Goal> goal = NamedGoal::last;  ///< none for the few that serve every goal
    Metric metric = Metric::stm;
};

struct GeneratorProgress {
    std::string_view step{};  ///< such as `4x4 pattern 1/2, depth 17`
    double share = 0;         ///< of that search or write, 0 to 1
};

struct GeneratorSettings {
    unsigned threads = 1;  ///< 0 for all cores. The bytes written do not depend on it
    bool force = false;    ///< whether to replace stronger tables, or a file that is no database

    /// Asked between steps, on the calling thread. On true, the call throws `gave_up`, and leaves
    /// the file that it was writing as it was.
    std::function<bool(const GeneratorProgress&)> cancelled{};

    /// Hears of each file once it is in its place.
    std::function<void(const std::filesystem::path&, std::uint64_t bytes)> written{};

    /// Hears of each file in the user's data folder that stays, since its tables are the stronger.
    std::function<void(const std::filesystem::path&)> kept{};
    /// A budget in bytes, for all tables together: they are the strongest that fit. If none do, the
    /// call throws `invalid`, and names the least that works.
    std::optional<std::uint64_t> max_size{};
};

/// Writes the tables into one file, which is replaced atomically, and is read-only. With no file,
/// each goes into one of its own in the user's data folder, where a Tablebase finds it.
SLIDETB_API void generate(const std::vector<TableRequest>& tables,
                          const std::optional<std::filesystem::path>& file,
                          const GeneratorSettings& settings = {});

/// Proves, entry by entry, that a database is intact and gives only shortest solutions. Returns how
/// many entries it has, or throws.
/// A size such as `3x4` means its tables in the user's data folder, and an empty path all that are
/// there.
SLIDETB_API std::uint64_t verify(const std::filesystem::path& file,
                                 const GeneratorSettings& settings = {});

}  // namespace slidetb
