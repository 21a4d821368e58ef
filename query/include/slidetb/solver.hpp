#pragma once

#include "slidetb/tablebase.hpp"

namespace slidetb {

namespace core {
class SolverState;
}

enum class Status {
    solved,
    unsolvable,
    invalid,  ///< only in a batch: for one board, that is thrown
    gave_up,  ///< out of time or memory, or cancelled
    none,     ///< it is proved that no solution is within `max_length`
};

constexpr auto names_of(Status /*any*/) {
    return std::array{"solved", "unsolvable", "invalid", "gave_up", "none"};
}

/// What every result says.
struct Outcome {
    Status status = Status::solved;
    unsigned length = 0;           ///< of the board's solution, if `solved`
    unsigned lower_bound = 0;      ///< no solution is shorter; also if `gave_up`
    std::string cause{};           ///< of `invalid` or `gave_up`
    Remedy remedy = Remedy::none;  ///< for that

    bool optimal() const { return status == Status::solved && length == lower_bound; }

    bool is_refused() const { return status == Status::invalid || status == Status::gave_up; }

    /// For a caller that wants an exception.
    void throw_if_refused() const {
        if (!is_refused()) return;
        throw Error(status == Status::invalid ? Error::Code::invalid : Error::Code::gave_up, cause,
                    remedy, lower_bound);
    }
};

struct Solution : Outcome {
    std::string moves{};            ///< `u`, `d`, `l` and `r` for where the blank goes
    Method method = Method::table;  ///< the one used
    std::uint64_t expanded = 0;     ///< nodes whose successors were made
    std::uint64_t generated = 0;    ///< those successors
    Metric metric = Metric::stm;
    unsigned deepest = 0;        ///< the depth of any node that was put on the frontier
    std::uint64_t frontier = 0;  ///< its largest size
    Seconds seconds{};           ///< that the search took
};

struct HintedMove {
    std::string move{};   ///< a letter for each tile that slides
    unsigned tile = 0;    ///< the farthest of those
    unsigned left = 0;    ///< moves, after this one
    bool optimal = true;  ///< whether `left` is proved the least
};

struct Hint : Outcome {
    std::vector<HintedMove> moves{};  ///< every legal one, best first
    bool fast = false;  ///< whether the lengths are only upper bounds, unless marked optimal
};

/// One move of a solution, in the settings' notation. What could not be proved in time is left out.
struct ReviewedMove {
    std::string move{};
    unsigned tile = 0;
    std::optional<unsigned> left{};                  ///< the fewest moves, after this one
    std::optional<unsigned> lost{};                  ///< 0 for a best move
    std::optional<std::vector<std::string>> best{};  ///< the moves that would have lost nothing
};

/// Its `length` is that of the moves. It is `gave_up` if anything is left out.
struct Review : Outcome {
    std::optional<unsigned> shortest{};
    std::vector<ReviewedMove> steps{};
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

    /// Throws an Error if the verdict is `invalid` or `gave_up`.
    void throw_if_refused() const {
        if (verdict != Verdict::invalid && verdict != Verdict::gave_up) return;
        throw Error(verdict == Verdict::invalid ? Error::Code::invalid : Error::Code::gave_up,
                    cause, remedy, lower_bound);
    }
};

/// One board of a batch.
struct Problem {
    BoardView board{};
    const Goal* goal = nullptr;  ///< if there is one, it overrides the settings' goal
    std::string_view answer{};   ///< for `check_each`
};

/// Boards of one shape, one after another.
struct Boards {
    Shape shape{};
    std::span<const std::uint8_t> cells{};
};

struct Label {
    Status status = Status::solved;
    std::int32_t length = -1;  ///< unless it is solved
    std::int32_t lower_bound = 0;
};

/// Makes one move on each board, given as a Move's number, in place. A board whose move is illegal
/// stays as it is, and gets a 0 in `legal`.
SLIDETB_API void step(Shape shape, std::span<std::uint8_t> cells,
                      std::span<const std::uint8_t> moves, std::span<std::uint8_t> legal);

/// Answers boards of any shape from a Tablebase, in one way. Any number of threads may use one at
/// once. An Error is thrown for what is no board, a table that is needed but missing, and damage.
class Solver {
public:
    /// Gets a batch's results in their order, one at a time, on any of the call's threads.
    template <class Result>
    using Visit = std::function<void(std::size_t index, const Result&)>;

    /// Hears how many more boards are done. Several threads may call it at once.
    using Done = std::function<void(std::size_t boards)>;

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

    /// What each move lost, as far as the moves go. The time limit is for each position. Throws if
    /// they cannot be read, or one is illegal.
    SLIDETB_API Review review(BoardView board, std::string_view moves) const;

    SLIDETB_API void solve_each(std::span<const Problem> problems,
                                const Visit<Solution>& visit) const;
    SLIDETB_API void solve_each(Boards boards, const Visit<Solution>& visit) const;
    /// As `solve_each`, but it leaves the moves out, which makes a look-up quicker.
    SLIDETB_API void label_each(std::span<const Problem> problems,
                                const Visit<Solution>& visit) const;
    SLIDETB_API void hint_each(std::span<const Problem> problems, const Visit<Hint>& visit) const;
    SLIDETB_API void check_each(std::span<const Problem> problems, const Visit<Grade>& visit) const;

    /// Each board's own outcome, without its moves.
    SLIDETB_API void label(Boards boards, std::span<Label> labels, const Done& done = {}) const;
    /// And its `best_moves`, which are all 0 unless it is solved.
    SLIDETB_API void label(Boards boards, std::span<Label> labels, std::span<std::uint8_t> flags,
                           const Done& done = {}) const;
    /// One length for each board, or −1 if it has no solution. These two throw if they give up.
    SLIDETB_API void distances(Boards boards, std::span<std::int16_t> lengths,
                               const Done& done = {}) const;

    /// Four flags for each board, in `udlr` order: 1 if that letter starts a shortest solution.
    SLIDETB_API void best_moves(Boards boards, std::span<std::uint8_t> flags,
                                const Done& done = {}) const;

    /// Visits every solvable board of a shape, until `visit` returns false. Needs a move table.
    SLIDETB_API void export_boards(
        Shape shape, const std::function<bool(BoardView, const Solution&)>& visit) const;

    /// The same as CSV of `board,distance,move`, in pieces, made on all the settings' threads.
    SLIDETB_API void export_csv(Shape shape,
                                const std::function<void(std::string_view)>& write) const;

private:
    friend class Sampler;
    std::shared_ptr<core::SolverState> state_;
};

}  // namespace slidetb
