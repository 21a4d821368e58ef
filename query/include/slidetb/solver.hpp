#pragma once

#include "slidetb/tablebase.hpp"

namespace slidetb {

namespace core {
class Context;
}

enum class Method {
    automatic,      ///< `table` if there is one, or else `idastar`
    table,          ///< walks a move table, or runs IDA* over pattern tables
    bfs,            ///< breadth-first search from the board
    bidirectional,  ///< and from both ends
    astar,
    idastar,
    fast,  ///< the shortest that it can find in the time allowed; it never gives up
};

constexpr auto names_of(Method /*any*/) {
    return std::array{"auto", "table", "bfs", "bidirectional", "astar", "idastar", "fast"};
}

/// What guides `astar` and `idastar`, the strongest first.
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

/// How a search is going.
struct Progress {
    BoardView goal{};
    Seconds spent{};
    unsigned lower_bound = 0;
    unsigned length = 0;           ///< of the best solution so far, or 0
    Remedy remedy = Remedy::none;  ///< for its being slow
    Reserved reserved{};
};

struct Settings {
    Goal goal = NamedGoal::last;
    Method method = Method::automatic;
    Metric metric = Metric::stm;  ///< which every length and distance counts in
    Heuristic heuristic = Heuristic::conflicts;

    /// Asks for the first shortest solution in this order.
    std::optional<MoveOrder> order{};

    /// For all the work on one board: by default 60 seconds, or 1 for `fast`; and zero for none.
    std::optional<Seconds> time_limit{};

    /// How many a call may use, its own included; 0 for all cores. No shortest solution depends
    /// on it.
    unsigned threads = 1;

    /// A search asks it often, and on true gives up or, under `fast`, returns its best so far.
    /// `distances` and `best_moves` also ask every few thousand boards. With more threads, several
    /// may ask at once.
    std::function<bool(const Progress&)> cancelled{};

    Notation notation = Notation::blank;  ///< of the moves that are read
    Accept accept = Accept::optimal;
    Reserved reserved{};
};

enum class Status {
    solved,
    unsolvable,
    invalid,  ///< only in a batch: for one board, that is thrown
    gave_up,  ///< out of time or memory, or cancelled
};

constexpr auto names_of(Status /*any*/) {
    return std::array{"solved", "unsolvable", "invalid", "gave_up"};
}

/// What every result says.
struct Outcome {
    Status status = Status::solved;
    unsigned length = 0;           ///< of the board's solution, if `solved`
    unsigned lower_bound = 0;      ///< no solution is shorter; also if `gave_up`
    std::string cause{};           ///< of `invalid` or `gave_up`
    Remedy remedy = Remedy::none;  ///< for that
    Reserved reserved{};

    bool optimal() const { return status == Status::solved && length == lower_bound; }
};

struct Solution : Outcome {
    std::string moves{};            ///< `u`, `d`, `l` and `r` for where the blank goes
    Method method = Method::table;  ///< the one used
    std::uint64_t expanded = 0;     ///< nodes whose successors were made
    std::uint64_t generated = 0;    ///< those successors
    Metric metric = Metric::stm;
};

struct HintedMove {
    std::string move{};   ///< a letter for each tile that slides
    unsigned tile = 0;    ///< the farthest of those
    unsigned left = 0;    ///< moves, after this one
    bool optimal = true;  ///< whether `left` is proved the least
    Reserved reserved{};
};

struct Hint : Outcome {
    std::vector<HintedMove> moves{};  ///< every legal one, best first
    bool fast = false;  ///< whether the lengths are only upper bounds, unless marked optimal
};

enum class Verdict {
    optimal,     ///< a shortest solution, or a true claim that there is none
    valid,       ///< the same or a longer one, under Accept::valid
    suboptimal,  ///< by `length - shortest` moves
    illegal,     ///< at `step`
    unsolved,    ///< legal moves that end elsewhere, or a false claim
    invalid,     ///< only in a batch: no board, or no moves
    gave_up,     ///< a solution, but the shortest was not found
};

constexpr auto names_of(Verdict /*any*/) {
    return std::array{"optimal",  "valid",   "suboptimal", "illegal",
                      "unsolved", "invalid", "gave_up"};
}

struct Grade {
    Verdict verdict = Verdict::optimal;
    std::optional<unsigned> length{};    ///< of the answer, if its moves are legal
    std::optional<unsigned> shortest{};  ///< if it had to be found
    std::optional<unsigned> step{};      ///< from 1
    unsigned lower_bound = 0;            ///< if `gave_up`
    std::string cause{};                 ///< of `invalid` or `gave_up`
    Remedy remedy = Remedy::none;        ///< for that, or for moves in the other notation
    Reserved reserved{};
};

/// One board of a batch.
struct Problem {
    BoardView board{};
    BoardView goal{};           ///< unless it has no cells, this overrides the settings' goal
    std::string_view answer{};  ///< for `check_each`
};

/// Boards of one shape, one after another.
struct Boards {
    Shape shape{};
    std::span<const std::uint8_t> cells{};
};

/// Answers boards of any shape from a Tablebase, in one way. Any number of threads may use one at
/// once. An Error is thrown for what is no board, a table that is needed but missing, and damage.
class Solver {
public:
    /// Gets a batch's results in their order, one at a time, on any of the call's threads.
    template <class Result>
    using Visit = std::function<void(std::size_t index, const Result&)>;

    SLIDETB_API explicit Solver(const Tablebase& tablebase, Settings settings = {});

    SLIDETB_API Solution solve(BoardView board) const;

    /// A solution that is never longer than `moves`, which must solve the board. The method must be
    /// `fast`. An app that follows its own last answer this way always makes progress.
    SLIDETB_API Solution improve(BoardView board, std::string_view moves) const;

    /// Visits every shortest solution, in the settings' order or `udlr`, until `visit` returns
    /// false. Its time does not count. The outcome says whether the list was cut short.
    SLIDETB_API Outcome solve_all(const Problem& problem,
                                  const std::function<bool(const Solution&)>& visit) const;

    SLIDETB_API Hint hint(BoardView board) const;

    /// `answer` is moves as `apply_moves` reads them, or `unsolvable`.
    SLIDETB_API Grade check(BoardView board, std::string_view answer) const;

    SLIDETB_API void solve_each(std::span<const Problem> problems,
                                const Visit<Solution>& visit) const;
    SLIDETB_API void solve_each(Boards boards, const Visit<Solution>& visit) const;
    SLIDETB_API void hint_each(std::span<const Problem> problems, const Visit<Hint>& visit) const;
    SLIDETB_API void check_each(std::span<const Problem> problems, const Visit<Grade>& visit) const;

    /// One length for each board, or −1 if it is unsolvable. These two throw if they give up.
    SLIDETB_API void distances(Boards boards, std::span<std::int16_t> lengths) const;

    /// Four flags for each board, in `udlr` order: 1 if that letter starts a shortest solution.
    SLIDETB_API void best_moves(Boards boards, std::span<std::uint8_t> flags) const;

    /// Visits every solvable board of a shape, until `visit` returns false. Needs a move table.
    SLIDETB_API void export_boards(
        Shape shape, const std::function<bool(BoardView, const Solution&)>& visit) const;

    /// The same as CSV of `board,distance,move`, in pieces, made on all the settings' threads.
    SLIDETB_API void export_csv(Shape shape,
                                const std::function<void(std::string_view)>& write) const;

private:
    friend class Sampler;
    friend class Tablebase;
    std::shared_ptr<core::Context> context_;
};

}  // namespace slidetb
