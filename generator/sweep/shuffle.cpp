#include "generator/sweep/shuffle.hpp"

#include "common/index/rotation.hpp"
#include "common/system/avx2.hpp"

namespace slidetb::core {
namespace {

constexpr unsigned field_bits = 12;
constexpr Rank field_ranks = Rank{2} * field_bits;

/// By word of a chunk: the parity of its three digits, of bases 8, 7 and 6.
constexpr auto odd_words = [] {
    std::array<std::uint8_t, Packing::max_chunk_words> odd{};
    for (unsigned word = 0; word < odd.size(); ++word) {
        odd[word] = (word / 42 + word / 6 % 7 + word % 6) % 2;
    }
    return odd;
}();

void pull_runs(std::span<const std::uint32_t> runs, std::size_t run_words,
               const Word* __restrict source, Word* __restrict target) {
    if (run_words == 1) {
        for (const std::uint32_t start : runs) *target++ |= source[start];
        return;
    }
    for (const std::uint32_t start : runs) {
        for (std::size_t i = 0; i < run_words; ++i) *target++ |= source[start + i];
    }
}

void pull_fields(std::span<const Shuffle::Fields> words, const Word* source, Word* target) {
    constexpr Word field_mask = (Word{1} << field_bits) - 1;
    for (const Shuffle::Fields& fields : words) {
        Word pulled = 0;
        for (unsigned i = 0; i < fields.word.size(); ++i) {
            pulled |= (source[fields.word[i]] >> fields.shift[i] & field_mask) << field_bits * i;
        }
        *target++ |= pulled;
    }
}

/// A halved rank leaves the order of the last two tiles to the parity, which is that of the row
/// less that of the digits before the word.
void pull_bits(std::span<const Shuffle::Scatter> scatters, bool odd, std::size_t words,
               const Word* source, Word* target) {
    const std::array by_word{&(odd ? scatters.back() : scatters.front()),
                             &(odd ? scatters.front() : scatters.back())};
    for (std::size_t i = 0; i < words; ++i) {
        const Shuffle::Scatter& scatter = *by_word[odd_words[i]];
        const auto* bytes = reinterpret_cast<const std::uint8_t*>(source + i);
        Word pulled = 0;
        for (unsigned byte = 0; byte < sizeof(Word); ++byte) pulled |= scatter[byte][bytes[byte]];
        target[i] |= pulled;
    }
}

}  // namespace

/// With six tiles, a row is six words. Word w holds the orders that start with tile w, and its
/// field f those that go on with the f-th smallest of the rest. Carrying place 0 to place 1 swaps
/// those two tiles and leaves the last four, which is the place within a field:
///
///     2 4 ····  is word 2, field 3     (4 comes after 0, 1 and 3)
///     4 2 ····  is word 4, field 2     (2 comes after 0 and 1)
///
/// So word 2 pulls its field 3 from word 4, shifted by 2 × 12 bits. Swapping two tiles before the
/// last five moves whole words in the same way, and two among them only bits within a word.
Shuffle::Shuffle(unsigned tiles, unsigned from, unsigned to) : packing_(tiles) {
    const unsigned pivot = tiles - std::min(tiles, Packing::word_tiles);
    if (from == to || std::max(from, to) < pivot) {
        plan_runs(tiles, from, to);
        return;
    }
    if (std::min(from, to) < pivot) plan_fields(tiles, std::min(from, pivot), std::min(to, pivot));
    if (std::max(from, to) > pivot) {
        plan_bits(tiles - pivot, std::max(from, pivot) - pivot, std::max(to, pivot) - pivot);
    }
    // Pulling takes the rotation's two parts in reverse.
    bits_first_ = from < pivot;
    odd_fields_ = bits_first_ && (pivot - from) % 2 == 1;
}

void Shuffle::plan_runs(unsigned tiles, unsigned from, unsigned to) {
    run_words_ = packing_.chunk_words;
    if (from != to) {
        const Rank run_ranks = factorial(tiles - std::max(from, to) - 1);
        run_words_ = std::min<Rank>(run_words_, run_ranks / Packing::word_ranks);
        period_chunks_ = Packing(tiles - std::min(from, to)).row_chunks;
    }
    chunk_runs_ = packing_.chunk_words / run_words_;
    const Rotation rotate(tiles, from, to);
    for (std::size_t word = 0; word < period_chunks_ * packing_.chunk_words; word += run_words_) {
        runs_.push_back(
            static_cast<std::uint32_t>(rotate(word * Packing::word_ranks) / Packing::word_ranks));
    }
}

void Shuffle::plan_fields(unsigned tiles, unsigned from, unsigned to) {
    const Rotation rotate(tiles, from, to);
    fields_.resize(packing_.chunk_words);
    Rank rank = 0;
    for (Fields& fields : fields_) {
        for (unsigned i = 0; i < fields.word.size(); ++i, rank += field_ranks) {
            fields.word[i] = static_cast<std::uint16_t>(rotate(rank) / Packing::word_ranks);
            fields.shift[i] = static_cast<std::uint8_t>(rotate(rank) % Packing::word_ranks / 2);
        }
    }
}

void Shuffle::plan_bits(unsigned tiles, unsigned from, unsigned to) {
    const Rotation rotate(tiles, from, to);
    scatters_.resize(std::max(from, to) + 2 < tiles ? 1 : 2);
    for (std::size_t parity = 0; parity < scatters_.size(); ++parity) {
        for (unsigned bit = 0; bit < packing_.word_bits; ++bit) {
            const Rank source = rotate(unhalve(bit, parity == 1)) / 2;
            for (unsigned value = 0; value < 256; ++value) {
                scatters_[parity][source / 8][value] |= Word{value >> source % 8 & 1U} << bit;
            }
        }
    }
}

void Shuffle::pull(const Word* source, std::size_t chunk, bool odd, Word* target) const {
    const std::size_t words = packing_.chunk_words;
    const std::size_t phase = period_chunks_ == 1 ? 0 : chunk % period_chunks_;
    source += (chunk - phase) * words;
    if (!runs_.empty()) {
        return with_avx2([&] { pull_runs(runs_of(phase), run_words_, source, target); });
    }
    if (scatters_.empty()) return pull_fields(fields_, source, target);

    odd = odd != is_odd(chunk * 2 * packing_.chunk_bits);
    if (fields_.empty()) return pull_bits(scatters_, odd, words, source, target);

    Chunk halfway;
    std::fill_n(halfway.begin(), words, 0);
    if (bits_first_) {
        pull_bits(scatters_, odd != odd_fields_, words, source, halfway.data());
        pull_fields(fields_, halfway.data(), target);
    } else {
        pull_fields(fields_, source, halfway.data());
        pull_bits(scatters_, odd, words, halfway.data(), target);
    }
}

}  // namespace slidetb::core
