#pragma once

#include <deque>

#include "query/tables/move_table.hpp"
#include "query/tables/patterns.hpp"

namespace slidetb::core {

/// What a shelf has for one frame: at most one of the two.
struct Tables {
    std::optional<MoveTable> moves;
    std::optional<Patterns> patterns;
};

/// The databases in some places, each a file or a folder of `*.mdb` files. The first that has a
/// table for a frame serves it. Safe to share between threads.
class Shelf {
public:
    enum class Opening {
        now,          // every place must exist
        when_needed,  // those that do not are passed over
    };

    Shelf(std::vector<std::filesystem::path> places, Opening opening);

    /// Valid for as long as the shelf is.
    const Tables& tables(const Frame& frame);
    std::vector<const Database*> databases();

private:
    bool open_another();

    std::mutex mutex_;
    std::deque<std::filesystem::path> unopened_;
    Opening opening_;
    std::deque<Database> databases_;
    BlockCache cache_;
    std::map<Frame, std::unique_ptr<Tables>> tables_;
};

}  // namespace slidetb::core
