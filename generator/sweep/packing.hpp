#pragma once

#include <algorithm>
#include <array>

#include "common/index/rank.hpp"

namespace slidetb::core {

using Word = std::uint64_t;

/// How a row, one bit for each order of the tiles that has the row's parity, is cut up. A word
/// holds the 60 orders of the last five tiles. A chunk, the unit of work, holds those of the last
/// eight, and stays in the first-level cache.
struct Packing {
    static constexpr unsigned word_tiles = 5;
    static constexpr unsigned chunk_tiles = 8;
    static constexpr Rank word_ranks = factorial(word_tiles);
    static constexpr std::size_t max_chunk_words = factorial(chunk_tiles) / word_ranks;

    explicit constexpr Packing(unsigned tiles)
        : word_bits(static_cast<unsigned>(factorial(std::min(tiles, word_tiles)) / 2)),
          chunk_bits(factorial(std::min(tiles, chunk_tiles)) / 2),
          chunk_words(chunk_bits / word_bits),
          row_bits(factorial(tiles) / 2),
          row_chunks(row_bits / chunk_bits),
          row_words(row_bits / word_bits) {}

    unsigned word_bits;
    std::size_t chunk_bits;
    std::size_t chunk_words;
    std::size_t row_bits;
    std::size_t row_chunks;
    std::size_t row_words;
};

using Chunk = std::array<Word, Packing::max_chunk_words>;

}  // namespace slidetb::core
