#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>

#include "slidetb/settings.hpp"

namespace slidetb {

namespace core {
class TablebaseState;
}

/// Numbers of moves from the goal, both ends included.
struct Distances {
    unsigned least = 0;
    unsigned most = 0;
};

struct TableInfo {
    TableKind kind = TableKind::moves;
    Board goal{};                     ///< one of those that it serves
    std::vector<NamedGoal> serves{};  ///< on this shape and its transpose
    std::vector<unsigned> tiles{};    ///< those of `goal` that it tracks
    std::uint64_t bytes = 0;
    std::uint64_t entries = 0;
    std::vector<std::uint64_t> counts{};  ///< entries, by distance

    /// Which of its goal's first eight partitions a pattern is part of, numbered from 1. The values
    /// of a partition's patterns add up.
    std::vector<unsigned> partitions{};

    Metric metric = Metric::stm;
    /// In a multi-tile pattern, the colour of each of `tiles`. It does not tell apart those of one.
    std::vector<unsigned> colours{};
    /// In a distance table, `goal` has alike tiles. The blank may also end where it has this one.
    unsigned free_tile = 0;

    /// Whether it serves a goal, by symmetry and renaming.
    SLIDETB_API bool is_for(const Goal& other, Shape shape) const;
};

struct DatabaseInfo {
    std::string path{};  ///< in UTF-8; for one in memory, what messages call it
    std::uint64_t bytes = 0;
    unsigned format = 0;
    std::vector<TableInfo> tables{};
    bool is_built_in = false;
};

/// Whether any moves lead to the goal. It takes no table and no search.
SLIDETB_API bool solvable(const Board& board, const Settings& settings = {});

/// The databases that are built into the library, for `from_bytes` to have beside an app's own. The
/// look-up library has none.
SLIDETB_API std::span<const std::span<const std::byte>> built_in_databases();

/// Some open databases. Any number of threads may use one at once, copies share them, and a forked
/// child may go on with its parent's.
///
/// The look-up library has the calls down to `warnings`, and the full one has all.
class Tablebase {
public:
    /// Each path is a database, or a folder of `*.mdb` files. With none, it looks where the slidetb
    /// program does. A goal that they have no table for gets the built-in one.
    SLIDETB_API explicit Tablebase(const std::vector<std::filesystem::path>& paths = {});

    /// Databases that are in memory, at any alignment. They are not copied, so they must stay as
    /// they are for as long as the Tablebase, or anything made from it, lives.
    SLIDETB_API static Tablebase from_bytes(std::span<const std::span<const std::byte>> databases);

    /// A shortest solution from a move table: letters `u`, `d`, `l` and `r` for where the blank
    /// goes. Nothing if the board is unsolvable. Throws `missing` if there is no such table.
    SLIDETB_API std::optional<std::string> look_up(BoardView board,
                                                   const Goal& goal = NamedGoal::last,
                                                   Metric metric = Metric::stm) const;

    /// A solvable board, drawn uniformly. One seed gives the same board everywhere. The look-up
    /// library needs a move table for it.
    SLIDETB_API Board random(unsigned rows, unsigned columns, std::uint64_t seed,
                             std::optional<Distances> distances = {},
                             const Settings& settings = {}) const;

    /// Opens every database that it would look in, and says what each holds.
    SLIDETB_API std::vector<DatabaseInfo> info() const;

    /// Why each file that it has met in a default folder, and could not use, was passed over.
    SLIDETB_API std::vector<std::string> warnings() const;

    /// The same letters for any board, which is searched if need be. Throws if that gives up.
    SLIDETB_API std::optional<std::string> solve(const Board& board,
                                                 const Settings& settings = {}) const;

    /// The length of that solution.
    SLIDETB_API std::optional<unsigned> distance(const Board& board,
                                                 const Settings& settings = {}) const;

    /// The first letter of that solution. Nothing if there is none, or the board is the goal.
    SLIDETB_API std::optional<char> next_move(const Board& board,
                                              const Settings& settings = {}) const;

private:
    friend class Solver;
    explicit Tablebase(std::shared_ptr<core::TablebaseState> state, std::in_place_t /*unused*/)
        : state_(std::move(state)) {}

    std::shared_ptr<core::TablebaseState> state_;
};

}  // namespace slidetb
