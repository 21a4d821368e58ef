#pragma once

#include "common/system/pages.hpp"
#include "common/workers/workers.hpp"
#include "generator/progress.hpp"
#include "generator/verify/plain_graph.hpp"

namespace slidetb::core {

/// A breadth-first search over a PlainGraph, an entry at a time, in two bits an entry.
///
/// Every slide changes the parity of the depth, and a spot's entries all have the same parity. So
/// one mark serves for this level and the next, and once an entry is expanded, bit 1 of its depth
/// is all that is needed to tell which of its neighbours are closer.
class PlainSearch {
public:
    /// Throws if there is not the memory. The graph must outlive it.
    explicit PlainSearch(const PlainGraph& graph);

    /// Expands the entries that are `waiting`, and returns how many there were.
    std::uint64_t advance(Workers& workers);

    /// Whether the entry is at the depth that the next `advance` takes.
    bool waiting(std::size_t spot, Rank rank) const { return mark(spot, rank) == reached; }

    /// Once the search has ended: bit 1 of the entry's depth, or whether a neighbour is closer.
    bool depth_bit(std::size_t spot, Rank rank) const { return mark(spot, rank) == expanded + 1; }
    bool closer(std::size_t spot, Rank rank, std::size_t next_spot, Rank next_rank) const {
        return (depth_bit(spot, rank) == depth_bit(next_spot, next_rank)) == odd_depths_[spot];
    }

private:
    using Word = std::uint64_t;
    static constexpr unsigned per_word = 32;
    static constexpr std::size_t most_reached = 256;  // at once
    static constexpr unsigned unseen = 0;
    static constexpr unsigned reached = 1;
    static constexpr unsigned expanded = 2;  // plus bit 1 of the depth

    Word& word(std::size_t spot, Rank rank) const {
        return marks_[spot * spot_words_ + rank / 2 / per_word];
    }
    static unsigned shift(Rank rank) { return rank / 2 % per_word * 2; }
    unsigned mark(std::size_t spot, Rank rank) const {
        return word(spot, rank) >> shift(rank) & 3U;
    }

    /// The same from a spot's first word, while other threads mark.
    static bool is_unseen(Word* words, Rank rank) {
        const Word marks =
            std::atomic_ref(words[rank / 2 / per_word]).load(std::memory_order_relaxed);
        return (marks >> shift(rank) & 3U) == unseen;
    }

    std::uint64_t expand(std::size_t part_number);
    void reach(std::size_t spot, std::span<const Rank> ranks);

    const PlainGraph& graph_;
    std::size_t part_words_;
    std::size_t spot_words_;
    Pages<Word> marks_;
    std::vector<std::uint8_t> has_reached_;  // by part
    std::vector<bool> odd_depths_;           // by spot
    unsigned depth_ = 0;
};

}  // namespace slidetb::core
