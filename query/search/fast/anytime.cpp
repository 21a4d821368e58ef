#include "query/search/fast/anytime.hpp"

#include <cmath>
#include <mutex>

#include "query/search/exact/search_memory.hpp"
#include "query/search/fast/line_by_line.hpp"
#include "query/search/fast/matching.hpp"
#include "query/search/fast/pace.hpp"

namespace slidetb::core {
namespace {

constexpr Seconds first_round{0.0005};
constexpr double round_growth = 6;

/// For the beam's errors of pace, and for giving its memory back.
constexpr double share_used = 0.96;

class Anytime {
public:
    Anytime(const Search& search, const Board& board, Deadline& deadline)
        : search_(search),
          board_(board),
          goal_(search.goal()),
          matching_(board, goal_),
          deadline_(deadline) {}

    Found run(const std::optional<Path>& known) && {
        best_ = finished({}, true);
        if (known) offer({}, *known);
        if (!proved()) raise_bound(std::min(first_round, deadline_.left() / 4));
        for (Seconds round = first_round; !proved() && !deadline_.passed(); round *= round_growth) {
            deadline_.found(length(best_));
            // The last round takes all that is left, and is far longer than those before it.
            const Seconds left = deadline_.left();
            const Seconds time =
                left < round * round_growth * (proof_in_sight() ? 0.5 : 4) ? left : round;
            if (time < first_round / 4) break;
            play_round(time);
        }
        search_.require_solution(board_, best_);
        return {Ending::solved, lower_bound_, nodes_, std::move(best_)};
    }

private:
    bool proved() const { return lower_bound_ >= length(best_); }
    unsigned length(const Path& path) const { return length_of(search_.metric(), path); }

    /// Each two moves of the gap make a proof several times as slow.
    bool proof_in_sight() const {
        return std::isinf(deadline_.left().count()) || board_.shape().cells() <= 16 ||
               length(best_) <=
                   lower_bound_ + search_.stride() * (search_.guide().has_tables() ? 2 : 6);
    }

    void play_round(Seconds time) {
        const Deadline::Clock::time_point end =
            Deadline::Clock::now() + std::chrono::duration_cast<Deadline::Clock::duration>(time);
        raise_bound(time * (proof_in_sight() ? 0.7 : 0.02));
        // A beam that cannot finish is worth running only if there will be no other.
        if (proved() || (time < Pace::least_time(lower_bound_) && 2 * time < deadline_.left())) {
            return;
        }
        Workers& workers = search_.workers();
        const unsigned beams = workers.idle_threads() + 1;
        const Seconds left = end - Deadline::Clock::now();
        workers.for_each(beams, [&](std::size_t i) {
            run_beam(rounds_ + i, (end - Deadline::Clock::now()) * share_used, left);
        });
        ++rounds_;
    }

    void raise_bound(Seconds time) try {
        Deadline slice(deadline_, time);
        const unsigned step = search_.stride();
        Found found =
            search_.ida_star(board_, {lower_bound_, std::max(best_length(), step) - step}, slice);
        nodes_ += found.nodes;
        lower_bound_ = std::min(found.lower_bound, best_length());
        if (found.solved()) best_ = std::move(found.path);
    } catch (const std::bad_alloc&) {
        // The answer so far stands.
    }

    void run_beam(std::size_t number, Seconds time, Seconds round) try {
        if (time < round / 2) return;  // another thread was to run it, but was not to be had
        const Variant variant = variants[number % (matching_.spare.any() ? 2 : variants.size())];
        const Board& from = variant.backwards ? matching_.goal : matching_.board;
        const Board& to = variant.backwards ? matching_.board : matching_.goal;
        Pace pace(time, search_.metric());
        const Score score(to, weights_for(to.shape()), variant.rows_first, matching_.spare);

        // A beam that is still going long after its time is stuck, and the next will be wider.
        Deadline slice(deadline_, 3 * time);
        BeamRequest request{from, score, best_length() + 1 - search_.stride(), memory_for(time)};
        request.metric = search_.metric();
        request.stop = [&] { return slice.passed(); };
        request.pace = [&](const BeamLevel& level) { return slice.passed() ? 0 : pace(level); };
        BeamResult result = beam_search(request);

        if (!variant.backwards) {
            return offer(result.nodes, finished(result.path, variant.rows_first));
        }
        Board end = from;
        for (const Move move : result.path) end.play(move);
        extend(result.path, solve_line_by_line(end, to, variant.rows_first));
        offer(result.nodes, reversed(result.path));
    } catch (const std::bad_alloc&) {
        // The answer so far stands.
    }

    /// Some first moves, and the rest line by line.
    Path finished(Path path, bool rows_first) const {
        Board end = board_;
        for (const Move move : path) end.play(move);
        const Matching rest(end, goal_);
        if (!goal_.is_met_by(end)) {
            extend(path, solve_line_by_line(rest.board, rest.goal, rows_first, rest.spare));
        }
        return goal_.until_met(board_, std::move(path));
    }

    /// Each thread may be running a beam, of this board or another.
    std::uint64_t memory_for(Seconds time) const {
        // Asking the system takes longer than a short beam, which cannot fill much anyway.
        const std::uint64_t memory =
            time < Seconds(0.02) ? SearchMemory::cap : SearchMemory::most();
        return memory / search_.workers().threads();
    }

    unsigned best_length() {
        const std::scoped_lock lock(mutex_);
        return length(best_);
    }

    void offer(NodeCounts nodes, const Path& solution) {
        Path path;
        extend(path, goal_.until_met(board_, solution));
        const std::scoped_lock lock(mutex_);
        nodes_ += nodes;
        if (length(path) < length(best_)) best_ = std::move(path);
    }

    const Search& search_;
    const Board& board_;
    const Colouring& goal_;
    Matching matching_;
    Deadline& deadline_;
    std::size_t rounds_ = 0;
    unsigned lower_bound_ = 0;

    std::mutex mutex_;
    Path best_;
    NodeCounts nodes_;
};

}  // namespace

Found best_in_time(const Search& search, const Board& board, Deadline& deadline,
                   const std::optional<Path>& known) {
    return Anytime(search, board, deadline).run(known);
}

}  // namespace slidetb::core
