#include "query/search/fast/beam.hpp"

#include <cstring>
#include <limits>

#include "common/system/avx2.hpp"
#include "query/search/exact/search_memory.hpp"
#include "query/search/fast/crowding.hpp"
#include "query/search/fast/seen_boards.hpp"

namespace slidetb::core {
namespace {

/// The parent's place in its level, times 4, plus the number of its slide.
using Link = std::uint32_t;

/// Boards of a level have had as many slides, but not as many runs. This is what a run is worth in
/// the Score's units; it gave the shortest solutions of those tried, from 5x5 to 16x16.
constexpr float turn_cost = 4.5F;

struct Candidate {
    float score;
    float tiles_score;  // the part that a slide adds to
    Link link;
    Score::Front front;
};

struct BeamNode {
    std::uint64_t hash;
    float tiles_score;
    Score::Front front;
    std::uint8_t came_from;  // the blank's last cell
};

/// One level's boards. Each has a BeamNode and its cells.
struct Level {
    std::size_t size = 0;
    std::vector<BeamNode> nodes;
    std::vector<Tile> cells;
};

class Beam {
public:
    explicit Beam(const BeamRequest& request)
        : request_(request),
          score_(request.score),
          stride_((request.board.shape().cells() + block - 1) / block * block),
          crowding_(score_.weights()) {
        make_room(now_, 1);
        now_.size = 1;
        std::ranges::copy(request.board.tiles(), now_.cells.begin());
        const Cell blank = request.board.blank();
        now_.nodes[0] = {0, 0, score_.front(now_.cells.data(), blank),
                         static_cast<std::uint8_t>(blank)};
    }

    BeamResult run() && {
        std::size_t best = 0;
        while (now_.nodes[best].front.placed < score_.tiles() &&
               trail_.size() + 1 < request_.shorter_than) {
            std::size_t width = std::min(request_.pace(describe(best)), widest_in_memory());
            if (!memory_.cover(width * bytes_each() + trail_bytes_)) {
                width = std::min(width, now_.size / 2 + 1);  // other searches have the rest
            }
            if (width == 0 || !expand()) break;
            const std::optional<std::size_t> kept = with_avx2([&] { return keep_best(width); });
            if (!kept) break;
            best = *kept;
        }
        return {path_to(best), now_.nodes[best].front.placed == score_.tiles(), counts_};
    }

private:
    static constexpr std::size_t block = 32;  // of cells, copied at once

    const Tile* cells_of(std::size_t node) const { return &now_.cells[node * stride_]; }

    void make_room(Level& level, std::size_t width) const {
        if (width <= level.nodes.size()) return;
        level = {};  // so that nothing is copied, nor held twice
        const std::size_t room = width + width / 4;
        level.nodes.resize(room);
        level.cells.resize(room * stride_);
    }

    BeamLevel describe(std::size_t node) {
        if (trail_.size() % (1 + stride_ / block) == 0) {
            manhattan_ = score_.manhattan(cells_of(node));
        }
        return {static_cast<unsigned>(trail_.size()), now_.size, manhattan_,
                score_.tiles() - now_.nodes[node].front.placed};
    }

    /// For two levels, their candidates and the boards seen, with their spare room.
    std::uint64_t bytes_each() const {
        return 3 * (sizeof(BeamNode) + stride_) + 5 * (sizeof(Candidate) + 1) +
               SeenBoards::bytes_each;
    }

    /// Half of the memory is for those. The trail gets a share of what is left of the other half.
    std::size_t widest_in_memory() const {
        const std::uint64_t half = request_.memory / 2;
        const std::uint64_t trail_left = half - std::min(half, trail_bytes_);
        return static_cast<std::size_t>(
            std::min(half / bytes_each(), trail_left / sizeof(Link) / (2 * manhattan_ + 32)));
    }

    /// Scores every child of the level. Returns false if it was stopped.
    bool expand() {
        if (candidates_.size() < 3 * now_.size + 1) {
            candidates_ = {};
            candidates_.resize(4 * now_.size);
        }
        count_ = 0;
        constexpr std::size_t between_stops = 4096;
        for (std::size_t first = 0; first < now_.size; first += between_stops) {
            if (first > 0 && request_.stop()) return false;
            with_metric(request_.metric, [&](auto rules) {
                with_avx2(
                    [&] { expand(rules, first, std::min(now_.size, first + between_stops)); });
            });
        }
        counts_ += {now_.size, count_, static_cast<unsigned>(trail_.size()) + 1, now_.size};
        return count_ > 0;
    }

    template <class Rules>
    void expand(Rules /*rules*/, std::size_t first, std::size_t last) {
        Candidate* next = &candidates_[count_];
        for (std::size_t i = first; i < last; ++i) {
            const BeamNode node = now_.nodes[i];
            const Tile* cells = cells_of(i);
            auto link = static_cast<Link>(4 * i);
            for (const Score::Slide& slide : score_.slides(node.front.blank)) {
                ++link;
                if (slide.from == node.came_from || score_.frozen(slide, node.front)) continue;
                float tiles_score = node.tiles_score + score_.change(cells, slide);
                if (Rules::has_runs && slide.from + node.came_from != 2 * slide.to) {
                    tiles_score += turn_cost;
                }
                const Score::Front front = score_.after(node.front, cells, slide);
                *next++ = {tiles_score + score_.of(front) + crowding_.cost(front) +
                               score_.lookahead(cells, slide),
                           tiles_score, link - 1, front};
            }
        }
        count_ = static_cast<std::size_t>(next - candidates_.data());
    }

    /// The score that about `width` candidates are below, from a histogram.
    float threshold(std::size_t width) {
        if (count_ <= width) return std::numeric_limits<float>::max();
        const std::span all = std::span(candidates_).first(count_);
        const std::size_t step = count_ / 2048 + 1;
        float low = all[0].score;
        float high = low;
        for (std::size_t i = 0; i < count_; i += step) {
            low = std::min(low, all[i].score);
            high = std::max(high, all[i].score);
        }
        const std::size_t buckets = std::min(count_, histogram_.size() - 1);
        const float scale = static_cast<float>(buckets) / (high - low + 0.01F);
        std::fill_n(histogram_.begin(), buckets + 1, 0);
        for (std::size_t i = 0; i < count_; i += step) {
            ++histogram_[static_cast<unsigned>((all[i].score - low) * scale)];
        }
        std::size_t bucket = 0;
        for (std::size_t below = 0; below < width && bucket <= buckets; ++bucket) {
            below += step * histogram_[bucket];
        }
        return low + static_cast<float>(bucket) / scale;
    }

    /// Makes the next level of new boards, and returns its best, or the goal.
    std::optional<std::size_t> keep_best(std::size_t width) {
        const std::size_t most = std::min(count_, width + width / 8);
        make_room(next_, most);
        seen_.make_room(most);
        std::vector<Link> links(most);
        next_.size = 0;
        best_score_ = std::numeric_limits<float>::max();
        crowding_.set_width(std::min(width, count_));

        // Those above the threshold get a turn only if most of the others have been seen before.
        const float limit = threshold(width);
        for (const bool below : {true, false}) {
            if (!below && 2 * next_.size >= most) break;
            for (std::size_t first = 0; first < count_ && next_.size < most;
                 first += chosen_.size()) {
                std::size_t chosen = 0;
                for (std::size_t i = first; i < std::min(count_, first + chosen_.size()); ++i) {
                    chosen_[chosen] = static_cast<std::uint32_t>(i);
                    chosen += (candidates_[i].score < limit) == below ||
                                      candidates_[i].front.placed == score_.tiles()
                                  ? 1U
                                  : 0U;
                }
                for (std::size_t i = 0; i < chosen; ++i) hash(i);
                for (std::size_t i = 0; i < chosen && next_.size < most; ++i) keep(i, links);
            }
        }
        if (next_.size == 0) return std::nullopt;
        std::swap(now_, next_);
        trail_bytes_ += sizeof(std::vector<Link>) + most * sizeof(Link);
        trail_.push_back(std::move(links));
        return best_;
    }

    const Score::Slide& slide_of(Link link) const {
        return score_.slides(now_.nodes[link / 4].front.blank)[link % 4];
    }

    void hash(std::size_t chosen) {
        const Link link = candidates_[chosen_[chosen]].link;
        const Score::Slide& slide = slide_of(link);
        hashes_[chosen] = now_.nodes[link / 4].hash +
                          SeenBoards::change(cells_of(link / 4)[slide.from], slide.from, slide.to);
        seen_.prefetch(hashes_[chosen]);
    }

    void keep(std::size_t chosen, std::vector<Link>& links) {
        if (!seen_.add(hashes_[chosen])) return;
        const Candidate& candidate = candidates_[chosen_[chosen]];
        const Score::Slide& slide = slide_of(candidate.link);
        const std::size_t parent = candidate.link / 4;
        const std::size_t child = next_.size++;
        const Tile* before = cells_of(parent);
        Tile* cells = &next_.cells[child * stride_];
        for (std::size_t at = 0; at < stride_; at += block) {
            std::memcpy(cells + at, before + at, block);
        }
        cells[slide.to] = before[slide.from];
        cells[slide.from] = 0;
        next_.nodes[child] = {hashes_[chosen], candidate.tiles_score, candidate.front, slide.to};
        links[child] = (candidate.link & ~3U) | code(slide.move);
        crowding_.count(candidate.front);
        const float score = candidate.front.placed == score_.tiles()
                                ? std::numeric_limits<float>::lowest()
                                : candidate.score;
        best_ = score < best_score_ ? child : best_;
        best_score_ = std::min(score, best_score_);
    }

    Path path_to(std::size_t node) const {
        Path path(trail_.size());
        for (std::size_t depth = path.size(); depth-- > 0;) {
            path[depth] = all_moves[trail_[depth][node] % 4];
            node = trail_[depth][node] / 4;
        }
        return path;
    }

    const BeamRequest& request_;
    const Score& score_;
    std::size_t stride_;
    Crowding crowding_;
    SearchMemory memory_;
    SeenBoards seen_;

    Level now_;
    Level next_;
    std::vector<Candidate> candidates_;
    std::size_t count_ = 0;                    // of those
    std::array<std::uint32_t, 128> chosen_{};  // some that are good enough
    std::array<std::uint64_t, 128> hashes_{};  // theirs
    std::array<std::uint32_t, 513> histogram_{};
    std::size_t best_ = 0;
    float best_score_ = 0;
    unsigned manhattan_ = 0;

    /// By depth and node, with the move in place of its number.
    std::vector<std::vector<Link>> trail_;
    std::uint64_t trail_bytes_ = 0;
    NodeCounts counts_;
};

}  // namespace

BeamResult beam_search(const BeamRequest& request) {
    return Beam(request).run();
}

}  // namespace slidetb::core
