#include "query/search/fast/scout.hpp"

#include "query/search/exact/search_memory.hpp"
#include "query/search/fast/beam.hpp"

namespace slidetb::core {
namespace {

constexpr std::size_t narrowest = 1000;
constexpr std::size_t widest = 256'000;
constexpr std::size_t widening = 4;

class BeamScout {
public:
    BeamScout(const Board& board, const Board& goal, Workers& workers, Deadline& deadline)
        : board_(board), goal_(goal), workers_(workers), deadline_(deadline) {}

    Found operator()(unsigned bound, std::uint64_t nodes_allowed) {
        NodeCounts nodes;
        const auto is_found = [&] { return best_ && best_->size() == bound; };
        // A beam makes about two nodes for each that it keeps.
        for (; !is_found() && width_ <= widest &&
               std::uint64_t{2} * variants.size() * width_ * bound <= nodes_allowed;
             width_ *= widening) {
            nodes += play_round(bound);
        }
        return {is_found() ? Ending::solved : Ending::paused, bound, nodes, best_.value_or(Path{})};
    }

private:
    NodeCounts play_round(unsigned bound) {
        std::array<BeamResult, variants.size()> results;
        workers_.for_each(variants.size(),
                          [&](std::size_t i) { results[i] = run(variants[i], bound); });
        NodeCounts nodes;
        for (BeamResult& result : results) {
            nodes += result.nodes;
            if (result.solved && (!best_ || result.path.size() < best_->size())) {
                best_ = std::move(result.path);
            }
        }
        return nodes;
    }

    BeamResult run(Variant variant, unsigned bound) const try {
        const Board& to = variant.backwards ? board_ : goal_;
        const Score score(to, weights_for(to.shape()), variant.rows_first);
        // The proof may yet go a few iterations past this bound.
        BeamRequest request{variant.backwards ? goal_ : board_, score, bound + 7,
                            SearchMemory::cap};
        request.stop = [&] { return deadline_.passed(); };
        request.pace = [&](const BeamLevel&) { return deadline_.passed() ? 0 : width_; };
        BeamResult result = beam_search(request);
        if (variant.backwards) result.path = reversed(result.path);
        return result;
    } catch (const std::bad_alloc&) {
        return {};  // The proof needs little memory, and goes on.
    }

    const Board& board_;
    const Board& goal_;
    Workers& workers_;
    Deadline& deadline_;
    std::size_t width_ = narrowest;
    std::optional<Path> best_;
};

}  // namespace

Scout beam_scout(const Board& board, const Board& goal, Workers& workers, Deadline& deadline) {
    return BeamScout(board, goal, workers, deadline);
}

}  // namespace slidetb::core
