#pragma once

#include <vector>

#include "generator/sweep/packing.hpp"

namespace slidetb::core {

/// A Rotation applied to a whole row at once. Digits after the rotated places do not change, so
/// bits travel in runs, and where the rotation ends decides how long those are:
///
///     before the last five tiles   runs of whole words
///     on the first of those five   12-bit fields, between words
///     among those five             single bits, within each word
///
/// A rotation that crosses the first of the five is one of the second kind and one of the third.
class Shuffle {
public:
    /// Carries the tile at place `from`, of `tiles` places, to place `to`. With more than eight
    /// tiles, it may pass three others at most.
    Shuffle(unsigned tiles, unsigned from, unsigned to);

    /// Sets each bit of `target` whose order, rotated, has its bit set in the row `source`.
    /// `target` stands for one chunk of a row whose orders are `odd` or even.
    void pull(const Word* source, std::size_t chunk, bool odd, Word* target) const;

    /// Whether `test` holds for any chunk of the source that `pull` would read.
    template <class Test>
    bool reads_any(std::size_t chunk, Test test) const {
        if (period_chunks_ == 1) return test(chunk);
        const std::size_t phase = chunk % period_chunks_;
        return std::ranges::any_of(runs_of(phase), [&](std::uint32_t word) {
            return test(chunk - phase + word / Packing::max_chunk_words);
        });
    }

    /// The five places, each a word and a shift, from which one word takes its fields.
    struct Fields {
        std::array<std::uint16_t, 5> word;
        std::array<std::uint8_t, 5> shift;
    };
    /// By byte of a word and that byte's value: where its bits go.
    using Scatter = std::array<std::array<Word, 256>, sizeof(Word)>;

private:
    void plan_runs(unsigned tiles, unsigned from, unsigned to);
    void plan_fields(unsigned tiles, unsigned from, unsigned to);
    void plan_bits(unsigned tiles, unsigned from, unsigned to);

    std::span<const std::uint32_t> runs_of(std::size_t phase) const {
        return {&runs_[phase * chunk_runs_], chunk_runs_};
    }

    Packing packing_;

    std::size_t period_chunks_ = 1;  // after so many chunks, the runs repeat
    std::size_t chunk_runs_ = 1;
    std::size_t run_words_ = 0;
    std::vector<std::uint32_t> runs_;  // where each run of a period starts in the source

    std::vector<Fields> fields_;     // by word of a chunk
    std::vector<Scatter> scatters_;  // by parity of the last five tiles, if that matters
    bool bits_first_ = false;
    bool odd_fields_ = false;  // whether the fields' part of the rotation changes the parity
};

}  // namespace slidetb::core
