#include "query/search/fast/beam.hpp"

#include <cstring>
#include <limits>

#include "common/system/avx2.hpp"
#include "query/search/exact/search_memory.hpp"
#include "query/search/fast/crowding.hpp"
#include "query/search/fast/seen_boards.hpp"

namespace slidetb::core {
namespace {

/// From the top: how many more slides follow the first in a run; the parent's place in its level;
/// and in two bits, the number of the first slide.
using Link = std::uint32_t;
constexpr Link one_more_slide = Link{1} << 28U;

constexpr std::size_t parent_of(Link link) {
    return link % one_more_slide / 4;
}

struct Candidate {
    float score;
    float tiles_score;  // the part that a slide adds to
    Link link;
    Score::Front front;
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
          most_children_(has_runs(request.metric)
                             ? std::max(request.board.shape().rows, request.board.shape().columns)
                             : 3),
          crowding_(score_.weights()) {
        make_room(now_, 1);
        now_.size = 1;
        std::ranges::copy(request.board.tiles(), now_.cells.begin());
        const Cell blank = request.board.blank();
        now_.nodes[0] = {0, 0, 0, score_.front(now_.cells.data(), blank),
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
        return {static_cast<unsigned>(trail_.size()),
                manhattan_,
                score_.tiles() - now_.nodes[node].front.placed,
                std::span(now_.nodes).first(now_.size),
                now_.cells.data(),
                stride_};
    }

    /// For two levels, their candidates and the boards seen, with their spare room.
    std::uint64_t bytes_each() const {
        return 3 * (sizeof(BeamNode) + stride_) + (most_children_ + 2) * (sizeof(Candidate) + 1) +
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
        if (candidates_.size() < most_children_ * (now_.size + 1)) {
            candidates_ = {};
            candidates_.resize((most_children_ + 1) * (now_.size + 1));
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

    void expand(SingleTile /*rules*/, std::size_t first, std::size_t last) {
        Candidate* next = &candidates_[count_];
        for (std::size_t i = first; i < last; ++i) {
            const BeamNode node = now_.nodes[i];
            const Tile* cells = cells_of(i);
            auto link = static_cast<Link>(4 * i);
            for (const Score::Slide& slide : score_.slides(node.front.blank)) {
                ++link;
                if (slide.from == node.came_from || score_.frozen(slide, node.front)) continue;
                const Surroundings::View view = score_.view(cells, slide);
                const float tiles_score = node.tiles_score + score_.change(cells, slide, view);
                const Score::Front front = score_.after(node.front, cells, slide);
                *next++ = {tiles_score + score_.of(front) + crowding_.cost(front) +
                               score_.lookahead(cells, slide, view),
                           tiles_score, link - 1, front};
            }
        }
        count_ = static_cast<std::size_t>(next - candidates_.data());
    }

    /// A child is a whole run, across the last one, so that a level's boards have had as many
    /// moves.
    void expand(MultiTile /*rules*/, std::size_t first, std::size_t last) {
        std::array<Tile, Shape::max_cells> cells;
        for (std::size_t i = first; i < last; ++i) {
            const BeamNode node = now_.nodes[i];
            auto link = static_cast<Link>(4 * i);
            for (const Score::Slide& start : score_.slides(node.front.blank)) {
                Candidate child{0, node.tiles_score, link++, node.front};
                if (start.from == node.came_from || start.from + node.came_from == 2 * start.to) {
                    continue;
                }
                std::memcpy(cells.data(), cells_of(i), stride_);
                for (const Score::Slide* slide = &start;
                     slide != nullptr && !score_.frozen(*slide, child.front);
                     slide = straight_on(*slide), child.link += one_more_slide) {
                    child.tiles_score +=
                        score_.change(cells.data(), *slide, score_.view(cells.data(), *slide));
                    child.front = score_.after(child.front, cells.data(), *slide);
                    child.score =
                        child.tiles_score + score_.of(child.front) + crowding_.cost(child.front);
                    std::swap(cells[slide->from], cells[slide->to]);
                    candidates_[count_++] = child;
                }
            }
        }
    }

    /// Null at the board's edge.
    const Score::Slide* straight_on(const Score::Slide& slide) const {
        const std::span<const Score::Slide> next = score_.slides(slide.from);
        const auto same = std::ranges::find(next, slide.move, &Score::Slide::move);
        return same != next.end() ? &*same : nullptr;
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

    /// Visits each slide of a candidate's move, and returns the last.
    template <class Visit>
    const Score::Slide& for_each_slide(Link link, Visit visit) const {
        const Score::Slide* slide =
            &score_.slides(now_.nodes[parent_of(link)].front.blank)[link % 4];
        for (visit(*slide); link >= one_more_slide; link -= one_more_slide) {
            slide = straight_on(*slide);
            visit(*slide);
        }
        return *slide;
    }

    void hash(std::size_t chosen) {
        const Link link = candidates_[chosen_[chosen]].link;
        const Tile* cells = cells_of(parent_of(link));
        hashes_[chosen] = now_.nodes[parent_of(link)].hash;
        for_each_slide(link, [&](const Score::Slide& slide) {
            hashes_[chosen] += SeenBoards::change(cells[slide.from], slide.from, slide.to);
        });
        seen_.prefetch(hashes_[chosen]);
    }

    void keep(std::size_t chosen, std::vector<Link>& links) {
        if (!seen_.add(hashes_[chosen])) return;
        const Candidate& candidate = candidates_[chosen_[chosen]];
        const std::size_t child = next_.size++;
        const Tile* before = cells_of(parent_of(candidate.link));
        Tile* cells = &next_.cells[child * stride_];
        for (std::size_t at = 0; at < stride_; at += block) {
            std::memcpy(cells + at, before + at, block);
        }
        const Score::Slide& slide = for_each_slide(
            candidate.link, [&](const Score::Slide& each) { cells[each.to] = before[each.from]; });
        cells[slide.from] = 0;
        next_.nodes[child] = {hashes_[chosen], candidate.score, candidate.tiles_score,
                              candidate.front, slide.to};
        links[child] = (candidate.link & ~3U) | code(slide.move);
        crowding_.count(candidate.front);
        const float score = candidate.front.placed == score_.tiles()
                                ? std::numeric_limits<float>::lowest()
                                : candidate.score;
        best_ = score < best_score_ ? child : best_;
        best_score_ = std::min(score, best_score_);
    }

    Path path_to(std::size_t node) const {
        Path path;
        for (std::size_t depth = trail_.size(); depth-- > 0;) {
            const Link link = trail_[depth][node];
            path.insert(path.end(), link / one_more_slide + 1, all_moves[link % 4]);
            node = parent_of(link);
        }
        std::ranges::reverse(path);
        return path;
    }

    const BeamRequest& request_;
    const Score& score_;
    std::size_t stride_;
    std::size_t most_children_;  // of any node but the first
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
