#pragma once

#include <deque>
#include <list>

#include "query/tables/colour_table.hpp"
#include "query/tables/move_table.hpp"
#include "query/tables/patterns.hpp"
#include "query/tables/rare_boards.hpp"

namespace slidetb::core {

/// What serves one frame: a move table and its lists, patterns of its metric's kind, or nothing.
struct Tables {
    std::optional<MoveTable> moves;
    std::optional<RareBoards> rare;
    std::optional<Patterns> patterns;
    std::list<ColourTable> colours;
    bool built_in = false;

    bool guide_search() const { return patterns || !colours.empty(); }
    bool any() const { return moves || guide_search(); }
};

/// Some places, each a database or a folder of them. The first that has tables for a frame serves
/// it, with the strongest that it has. Safe to share between threads.
class DatabaseSet {
public:
    /// Each path is a file, or a folder of `*.mdb` files, and is opened now. With none, the default
    /// places that exist are opened as they are needed, and the built-in databases last.
    explicit DatabaseSet(const std::vector<std::filesystem::path>& paths);

    /// The bytes must outlive it.
    explicit DatabaseSet(std::span<const ByteView> databases);

    /// Whether the caller chose the databases.
    bool chosen() const { return chosen_; }

    /// Valid for as long as the set is.
    const Tables& tables(const Frame& frame);
    std::vector<const Database*> databases();

    /// Why each file was passed over, so far. Only those in a default folder are.
    std::vector<std::string> warnings();

private:
    struct Place {
        std::list<Database> databases;
        bool searched = false;  // a default folder
        bool built_in = false;
    };

    bool open_another();
    void open(const std::filesystem::path& path, bool folder);
    std::unique_ptr<Tables> strongest(const Place& place, const Frame& frame);
    void pass_over(const Error& error);

    ForkSafeMutex mutex_;
    bool chosen_;
    std::deque<std::filesystem::path> unopened_;
    std::span<const ByteView> built_in_;  // those not yet opened
    std::deque<Place> places_;
    std::vector<std::string> warnings_;
    BlockCache cache_;
    std::map<Frame, std::unique_ptr<Tables>> tables_;
};

}  // namespace slidetb::core
