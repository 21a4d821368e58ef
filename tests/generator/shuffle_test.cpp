#include "generator/sweep/shuffle.hpp"

#include <random>

#include "common/system/pages.hpp"
#include "tests/support/catch.hpp"

namespace slidetb::core {

namespace {

/// Where the plain move takes one bit of a row.
Rank moved_bit(unsigned tiles, Rank bit, bool odd, unsigned from, unsigned to) {
    std::vector<Tile> order(tiles);
    unrank(unhalve(bit, odd), order);
    const Tile tile = order[from];
    order.erase(order.begin() + from);
    order.insert(order.begin() + to, tile);
    return rank_of(order) / 2;
}

}  // namespace

// Between them, these places call on every kernel and on both orders of two.
TEST_CASE("every shuffle pulls the bits that the plain move names") {
    const unsigned tiles = GENERATE(range(2U, 12U));
    const Packing packing(tiles);
    const unsigned reach = tiles <= Packing::chunk_tiles ? 4 : 3;
    std::mt19937_64 random(tiles);
    std::vector<Word> source(packing.row_words);
    for (Word& word : source) word = random() >> (64 - packing.word_bits);
    const auto bit_of = [&](const Word* words, Rank bit) {
        return words[bit / packing.word_bits] >> bit % packing.word_bits & 1U;
    };

    for (unsigned from = 0; from < tiles; ++from) {
        for (unsigned to = from - std::min(from, reach); to <= from + reach && to < tiles; ++to) {
            const Shuffle shuffle(tiles, from, to);
            for (const bool odd : {false, true, false, true}) {
                const std::size_t chunk = random() % packing.row_chunks;
                CAPTURE(tiles, from, to, odd, chunk);
                Chunk pulled{};
                shuffle.pull(source.data(), chunk, odd, pulled.data());
                for (unsigned trial = 0; trial < 60; ++trial) {
                    const Rank bit = random() % packing.chunk_bits;
                    const Rank moved =
                        moved_bit(tiles, chunk * packing.chunk_bits + bit, odd, from, to);
                    REQUIRE(bit_of(pulled.data(), bit) == bit_of(source.data(), moved));
                    REQUIRE(shuffle.reads_any(chunk, [&](std::size_t read) {
                        return read == moved / packing.chunk_bits;
                    }));
                }
            }
        }
    }
}

TEST_CASE("shuffles of thirteen tiles reach the far end of a row") {
    constexpr unsigned tiles = 13;
    const Packing packing(tiles);
    const Pages<Word> source(packing.row_words);  // of which only a few pages are touched
    std::mt19937_64 random(tiles);
    for (unsigned first = 0; first + 1 < tiles; ++first) {
        for (const auto& [from, to] : {std::pair(first, first + 1), std::pair(first + 1, first)}) {
            const Shuffle shuffle(tiles, from, to);
            for (unsigned trial = 0; trial < 20; ++trial) {
                const Rank bit =
                    packing.row_bits - 1 - (trial == 0 ? 0 : random() % packing.row_bits);
                const Rank moved = moved_bit(tiles, bit, trial % 2 == 1, from, to);
                source[moved / packing.word_bits] = Word{1} << moved % packing.word_bits;
                Chunk pulled{};
                shuffle.pull(source.data(), bit / packing.chunk_bits, trial % 2 == 1,
                             pulled.data());
                source[moved / packing.word_bits] = 0;

                Chunk expected{};
                expected[bit % packing.chunk_bits / packing.word_bits] = Word{1}
                                                                         << bit % packing.word_bits;
                REQUIRE(pulled == expected);
            }
        }
    }
}

}  // namespace slidetb::core
