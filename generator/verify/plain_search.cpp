#include "generator/verify/plain_search.hpp"

#include <utility>

#include "common/system/avx2.hpp"
#include "generator/memory.hpp"

namespace slidetb::core {

PlainSearch::PlainSearch(const PlainGraph& graph)
    : graph_(graph),
      // A spot with several parts has 20,160 entries in each, which fill whole words.
      part_words_((graph.part_size() + per_word - 1) / per_word),
      spot_words_(part_words_ * graph.spot_parts()),
      has_reached_(graph.parts()),
      odd_depths_(graph.spots().size()) {
    require_memory(graph.parts() * part_words_ * sizeof(Word));
    marks_ = Pages<Word>(graph.parts() * part_words_, Paging::dense);
    for (std::size_t spot = 0; spot < odd_depths_.size(); ++spot) {
        for (const PlainGraph::Step& step : graph.spots()[spot].steps) {
            odd_depths_[step.spot] = !odd_depths_[spot];
        }
    }
    reach(0, std::array<Rank, 1>{});
}

std::uint64_t PlainSearch::advance(Workers& workers) {
    std::vector<std::size_t> parts;
    for (std::size_t i = 0; i < has_reached_.size(); ++i) {
        if (std::exchange(has_reached_[i], 0) != 0) parts.push_back(i);
    }
    // Threads that are far apart seldom mark the same words.
    const std::size_t task_parts = parts.size() / 256 + 1;
    std::atomic<std::uint64_t> count = 0;
    workers.for_each((parts.size() + task_parts - 1) / task_parts, [&](std::size_t task) {
        std::uint64_t found = 0;
        for (std::size_t i = task * task_parts; i < std::min(parts.size(), (task + 1) * task_parts);
             ++i) {
            found += with_avx2([&] { return expand(parts[i]); });  // it is mostly shifts
        }
        count += found;
    });
    ++depth_;
    return count;
}

std::uint64_t PlainSearch::expand(std::size_t part_number) {
    constexpr Word low_bits = 0x5555'5555'5555'5555;
    const PlainGraph::Part part(graph_, part_number);
    std::array<std::uint16_t, PlainGraph::part_ranks / 2> ranks;  // within the part
    std::size_t count = 0;
    for (std::size_t i = 0; i < part_words_; ++i) {
        Word& marks = marks_[part_number * part_words_ + i];
        const Word found = marks & ~(marks >> 1U) & low_bits;
        if (found == 0) continue;
        marks += found * (expanded + depth_ / 2 % 2 - reached);
        for (Word rest = found; rest != 0; rest &= rest - 1) {
            ranks[count++] = static_cast<std::uint16_t>(
                part.within(i * per_word + static_cast<unsigned>(std::countr_zero(rest)) / 2));
        }
    }
    for (std::size_t step = 0; step < part.spot().steps.size(); ++step) {
        const std::size_t spot = part.spot().steps[step].spot;
        const PlainGraph::Part::Carry carry = part.carry(step);
        Word* const words = &word(spot, 0);
        // Half of the neighbours are new, which as a branch would be mispredicted.
        std::array<Rank, most_reached> news;
        for (std::size_t first = 0; first < count; first += news.size()) {
            std::size_t listed = 0;
            for (std::size_t i = first; i < std::min(count, first + news.size()); ++i) {
                news[listed] = carry(ranks[i]);
                listed += is_unseen(words, news[listed]) ? 1U : 0U;
            }
            reach(spot, std::span(news).first(listed));
        }
    }
    return count;
}

/// An atomic write is slow, so neighbours in the list that share a word share one.
void PlainSearch::reach(std::size_t spot, std::span<const Rank> ranks) {
    struct Write {
        Rank rank;
        Word marks;
    };
    std::array<Write, most_reached + 1> writes;
    std::size_t count = 0;
    Write last{~Rank{0}, 0};
    for (const Rank rank : ranks) {
        const Word same = (rank ^ last.rank) / 2 < per_word ? 1 : 0;
        last = {rank, last.marks * same | Word{reached} << shift(rank)};
        writes[count += 1 - same] = last;
    }
    for (const auto [rank, marks] : std::span(writes).subspan(1, count)) {
        std::atomic_ref(word(spot, rank)).fetch_or(marks, std::memory_order_relaxed);
        const std::atomic_ref flag(
            has_reached_[spot * graph_.spot_parts() + rank / PlainGraph::part_ranks]);
        if (flag.load(std::memory_order_relaxed) == 0) flag.store(1, std::memory_order_relaxed);
    }
}

}  // namespace slidetb::core
