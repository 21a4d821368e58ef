#pragma once

#include <deque>

#include "query/tables/move_table.hpp"
#include "query/tables/patterns.hpp"
#include "query/tables/rare_boards.hpp"

namespace slidetb::core {

/// What serves one frame: a move table and its lists, patterns, or nothing.
struct Tables {
    std::optional<MoveTable> moves;
    std::optional<RareBoards> rare;
    std::optional<Patterns> patterns;

    bool any() const { return moves || patterns; }
};

/// Some databases. The first that has a table for a frame serves it. Safe to share between threads.
class DatabaseSet {
public:
    /// Each path is a file, or a folder of `*.mdb` files, and is opened now. With none, the default
    /// places that exist are opened as they are needed, and the built-in database last.
    explicit DatabaseSet(const std::vector<std::filesystem::path>& paths);

    /// The bytes must outlive it.
    explicit DatabaseSet(std::span<const ByteView> databases);

    /// Whether the caller chose the databases.
    bool chosen() const { return chosen_; }

    /// Valid for as long as the set is.
    const Tables& tables(const Frame& frame);
    std::vector<const Database*> databases();

private:
    bool open_another();
    bool open_built_in();

    ForkSafeMutex mutex_;
    bool chosen_;
    bool built_in_open_ = false;
    std::deque<std::filesystem::path> unopened_;
    std::deque<Database> databases_;
    BlockCache cache_;
    std::map<Frame, std::unique_ptr<Tables>> tables_;
};

}  // namespace slidetb::core
