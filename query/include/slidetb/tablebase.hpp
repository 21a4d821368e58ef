#pragma once

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>

#include "slidetb/puzzle.hpp"

namespace slidetb {

namespace core {
class Engine;
}

using Seconds = std::chrono::duration<double>;

/// For a Tablebase's own short calls. A Solver takes more.
struct Options {
    /// By default 1 2 3 … with the blank last.
    std::optional<Board> goal{};

    /// For a board that takes a search. Zero for none.
    Seconds time_limit = std::chrono::seconds(60);

    /// A search asks it every few thousand nodes, on the calling thread, and gives up on true.
    std::function<bool()> cancelled{};
};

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

    /// The partitions that a pattern is part of, numbered from 1 for each goal. The values of a
    /// partition's patterns add up.
    std::vector<unsigned> partitions{};

    Metric metric = Metric::stm;
    /// In a multi-tile pattern, the colour of each of `tiles`. It does not tell apart those of one.
    std::vector<unsigned> colours{};
    Reserved reserved{};
};

struct DatabaseInfo {
    std::string path{};  ///< in UTF-8; for one in memory, what messages call it
    std::uint64_t bytes = 0;
    unsigned format = 0;
    std::vector<TableInfo> tables{};
    Reserved reserved{};
};

/// Whether any moves lead to the goal. It takes no table and no search.
SLIDETB_API bool solvable(const Board& board, const Options& options = {});

/// The databases that are built into the library, for `from_bytes` to have after an app's own.
SLIDETB_API std::vector<std::span<const std::byte>> built_in_databases();

/// Some open databases. Any number of threads may use one at once, copies share them, and a forked
/// child may go on with its parent's.
///
/// A board with a move table is looked up. Any other is searched, with pattern tables if there are
/// some. Either way, these calls give a shortest solution.
class Tablebase {
public:
    /// Each path is a database, or a folder of `*.mdb` files. With none, it looks where the slidetb
    /// program does, and then uses the tables that are built into the library.
    SLIDETB_API explicit Tablebase(const std::vector<std::filesystem::path>& paths = {});

    /// Databases that are in memory, at any alignment. They are not copied, so they must stay as
    /// they are for as long as the Tablebase, or anything made from it, lives.
    SLIDETB_API static Tablebase from_bytes(std::span<const std::span<const std::byte>> databases);

    /// Letters `u`, `d`, `l` and `r` for where the blank goes. Nothing if the board is unsolvable.
    SLIDETB_API std::optional<std::string> solve(const Board& board,
                                                 const Options& options = {}) const;

    /// The length of that solution.
    SLIDETB_API std::optional<unsigned> distance(const Board& board,
                                                 const Options& options = {}) const;

    /// Its first letter. Nothing also if the board is the goal.
    SLIDETB_API std::optional<char> next_move(const Board& board,
                                              const Options& options = {}) const;

    /// A solvable board, drawn uniformly. One seed gives the same board everywhere. Distances need
    /// a move table.
    SLIDETB_API Board random(unsigned rows, unsigned columns, std::uint64_t seed,
                             std::optional<Distances> distances = {},
                             const Options& options = {}) const;

    /// Opens every database that it would look in, and says what each holds.
    SLIDETB_API std::vector<DatabaseInfo> info() const;

    /// Why each file that it has met in a default folder, and could not use, was passed over.
    SLIDETB_API std::vector<std::string> warnings() const;

private:
    friend class Solver;
    explicit Tablebase(std::shared_ptr<core::Engine> engine, std::in_place_t /*unused*/)
        : engine_(std::move(engine)) {}

    std::shared_ptr<core::Engine> engine_;
};

}  // namespace slidetb
