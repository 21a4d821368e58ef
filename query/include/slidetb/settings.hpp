#pragma once

#include <chrono>
#include <functional>

#include "slidetb/puzzle.hpp"

namespace slidetb {

using Seconds = std::chrono::duration<double>;

enum class Method {
    automatic,      ///< `table` if there is one, or else `idastar`
    table,          ///< walks a move table, or runs IDA* over pattern tables
    bfs,            ///< breadth-first search from the board
    bidirectional,  ///< and from both ends
    astar,
    idastar,
    fast,    ///< the shortest that it can find in the time allowed; it never gives up
    ids,     ///< iterative deepening
    dfs,     ///< depth-first search, whose solutions may be very long
    greedy,  ///< best-first search by the heuristic alone, whose solutions may be long
};

constexpr auto names_of(Method /*any*/) {
    return std::array{"auto",    "table", "bfs", "bidirectional", "astar",
                      "idastar", "fast",  "ids", "dfs",           "greedy"};
}

constexpr bool uses_tables(Method method) {
    return method == Method::automatic || method == Method::table || method == Method::fast;
}

/// What guides `astar`, `idastar` and `greedy`, the strongest first.
enum class Heuristic { conflicts, manhattan, misplaced };

constexpr auto names_of(Heuristic /*any*/) {
    return std::array{"conflicts", "manhattan", "misplaced"};
}

/// Whether directions say where the blank goes, or where the tiles go.
enum class Notation { blank, slidy };

constexpr auto names_of(Notation /*any*/) {
    return std::array{"blank", "slidy"};
}

/// What `check` asks of an answer.
enum class Accept { optimal, valid };

constexpr auto names_of(Accept /*any*/) {
    return std::array{"optimal", "valid"};
}

/// One of several shares of a search, which together cover it.
struct Part {
    static constexpr unsigned most = 65'536;

    unsigned number = 1;  ///< from 1
    unsigned count = 1;
};

/// How a search is going.
struct Progress {
    const Goal* goal = nullptr;  ///< and the shape, unless no one board is being searched
    Shape shape{};
    Seconds spent{};
    unsigned lower_bound = 0;
    unsigned length = 0;           ///< of the best solution so far, or 0
    Remedy remedy = Remedy::none;  ///< for its being slow
    /// A guess, from how fast the bound rises: no proof will come in the time limit, or in an hour.
    bool out_of_reach = false;
};

/// How boards are answered. Zero means no limit.
struct Settings {
    Goal goal = NamedGoal::last;
    Method method = Method::automatic;
    Metric metric = Metric::stm;  ///< which every length and distance counts in
    Heuristic heuristic = Heuristic::conflicts;

    /// Asks for the first shortest solution in this order. `bfs` and `dfs` try moves in it.
    std::optional<MoveOrder> order{};

    /// For all the work on one board: by default 60 seconds, or 1 for `fast`.
    std::optional<Seconds> time_limit{};

    /// How many a call may use, its own included. With no limit, there is one for each core. No
    /// shortest solution depends on it.
    unsigned threads = 1;

    /// A search asks it often, and on true gives up or, under `fast`, returns its best so far.
    /// `distances` and `best_moves` also ask every few thousand boards, and so does a thread that
    /// waits for others, both with an empty Progress. Several threads may ask at once, and once it
    /// has said true to one, it should to all.
    std::function<bool(const Progress&)> cancelled{};

    Notation notation = Notation::blank;  ///< of the moves that are read
    Accept accept = Accept::optimal;

    /// For `astar`: how many times the shortest length its solution may have.
    double weight = 1;
    /// Asks only for a solution of at most so many moves. It is for `solve` and its batches.
    std::optional<unsigned> max_length{};
    /// With that, it searches only this part, and `none` speaks only for the part. Parts depend on
    /// no table or method, so any mix of them adds up. A part's solution may not be the shortest.
    std::optional<Part> part{};

    /// Whether every solution that it gives is a shortest one.
    bool is_exact() const {
        return method != Method::fast && method != Method::dfs && method != Method::greedy &&
               weight == 1 && !part;
    }
};

/// Sets one from its name and its value as text, such as `time_limit` and `0.5`. Returns false if
/// there is no such setting. The goal and `cancelled` are not text.
SLIDETB_API bool read_setting(Settings& settings, std::string_view name, std::string_view value);

}  // namespace slidetb
