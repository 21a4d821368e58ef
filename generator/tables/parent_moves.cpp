#include "generator/tables/parent_moves.hpp"

#include <numeric>

#include "common/system/compiler.hpp"

namespace slidetb::core {
namespace {

constexpr std::size_t all_options = std::size_t{1} << 16U;
constexpr std::size_t sampled_chunks = 16;
constexpr unsigned training_rounds = 3;

using Weights = std::array<std::uint64_t, 256>;

/// By byte: the options that it takes up.
constexpr auto options_used = [] {
    std::array<unsigned, 256> used{};
    for (unsigned byte = 0; byte < used.size(); ++byte) {
        for (unsigned board = 0; board < 4; ++board) {
            used[byte] |= 1U << (4 * (byte >> 2 * board & 3U) + board);
        }
    }
    return used;
}();

bool allows(std::size_t options, unsigned byte) {
    return (options_used[byte] & ~options) == 0;
}

/// For all options, the heaviest byte that they allow.
Bytes choose(const Weights& weights) {
    std::array<std::uint8_t, 256> lightest_first{};
    std::iota(lightest_first.begin(), lightest_first.end(), 0);
    std::ranges::stable_sort(lightest_first, {}, [&](std::uint8_t byte) { return weights[byte]; });
    Bytes choices(all_options);
    for (const std::uint8_t byte : lightest_first) {
        const std::size_t used = options_used[byte];
        for (std::size_t options = used; options < all_options; options = (options + 1) | used) {
            choices[options] = byte;
        }
    }
    return choices;
}

}  // namespace

ParentMoves::ParentMoves(const Rows& rows, const Depths& depths, Workers& workers)
    : rows_(rows), depths_(depths), stored_(stored_rows(rows.frame())), choices_(stored_.size()) {
    workers.for_each(stored_.size(), [&](std::size_t i) { choices_[i] = train(stored_[i]); });
}

/// Going down from an even depth changes bit 1, and going down from an odd one keeps it.
ParentMoves::Right ParentMoves::right_moves(const StoredRow& stored, std::size_t chunk) const {
    const Packing& packing = rows_.packing();
    const std::size_t row = rows_.row_with_blank(stored.blank);
    const Word* own = &depths_.bits[row * packing.row_words + chunk * packing.chunk_words];
    const Word keeps = rows_.odd_depth(row) ? ~Word{0} : 0;
    Right closer{};
    for (const Rows::Link& link : rows_.links(row)) {
        Chunk& bits = closer[code(link.move)];
        rows_.pull(depths_.bits.data(), row, chunk, link, bits.data());
        for (std::size_t i = 0; i < packing.chunk_words; ++i) bits[i] ^= own[i] ^ keeps;
        if (row == rows_.goal_row() && chunk == 0) {
            bits[0] |= 1U;  // never read, so any move will do
        }
    }
    return closer;
}

/// The two digits of a long line are chosen apart, so the high one has no choice: it is 0 if any of
/// the first four stops is a best one.
ParentMoves::Right ParentMoves::right_stops(const StoredRow& stored, std::size_t chunk) const {
    const Packing& packing = rows_.packing();
    const Shape shape = rows_.frame().shape;
    const Word* const plane =
        &depths_.bits[static_cast<std::size_t>(stored.axis) * rows_.size() * packing.row_words];
    Right right{};
    Chunk near{};
    for (unsigned stop = 0; stop < line_length(shape, stored.axis); ++stop) {
        const std::size_t row =
            rows_.row_with_blank(stored.blank + stop * step_of(shape, forwards(stored.axis)));
        const Word* const best = plane + row * packing.row_words + chunk * packing.chunk_words;
        for (std::size_t i = 0; i < packing.chunk_words; ++i) {
            right[stored.digit == 0 ? stop % 4 : stop / 4][i] |=
                stop < 4 ? best[i] : best[i] & ~near[i];
            if (stop < 4) near[i] |= best[i];
        }
    }
    return right;
}

/// Say that four boards in a row may go up or left, left, down or left, and up. Their options are
///
///     right  left  down    up      a bit for each board, the first lowest
///      0000  0111  0100  1001
///
/// Four bytes fit those, such as 00 10 10 10 (the last board first: up, left, left, left) and
/// 00 01 10 00. `choices` has the one that the rest of the row can use most.
template <class Visit>
void ParentMoves::for_each_byte(const StoredRow& stored, std::size_t chunk, Visit visit) const {
    const Packing& packing = rows_.packing();
    const Right closer =
        has_runs(rows_.frame().metric) ? right_stops(stored, chunk) : right_moves(stored, chunk);
    for (std::size_t i = 0; i < packing.chunk_words; ++i) {
        // Interleaved like this, one shift and mask lines up the four moves' nibbles.
        constexpr Word nibbles = 0x000F'000F'000F'000F;
        std::array<Word, 4> lanes{};
        for (unsigned lane = 0; lane < 4; ++lane) {
            for (unsigned move = 0; move < 4; ++move) {
                lanes[lane] |= (closer[move][i] >> 4 * lane & nibbles) << 4 * move;
            }
        }
        SLIDETB_UNROLL
        for (unsigned byte = 0; byte < Packing::word_ranks / 8; ++byte) {
            visit(static_cast<Options>(lanes[byte % 4] >> 16 * (byte / 4)));
        }
    }
}

Bytes ParentMoves::train(const StoredRow& stored) const {
    std::vector<std::uint32_t> sample(all_options);
    const std::size_t chunks = rows_.packing().row_chunks;
    for (std::size_t chunk = 0; chunk < chunks; chunk += chunks / sampled_chunks + 1) {
        for_each_byte(stored, chunk, [&](Options options) { ++sample[options]; });
    }
    // A byte's weight is at first how often it is allowed, and then how often it was chosen.
    Weights weights{};
    for (std::size_t options = 0; options < all_options; ++options) {
        for (unsigned byte = 0; sample[options] > 0 && byte < weights.size(); ++byte) {
            if (allows(options, byte)) weights[byte] += sample[options];
        }
    }
    for (unsigned round = 1; round < training_rounds; ++round) {
        const Bytes choices = choose(weights);
        weights = {};
        for (std::size_t options = 0; options < all_options; ++options) {
            weights[choices[options]] += sample[options];
        }
    }
    return choose(weights);
}

/// The rows of 2x2 have three boards, so they do not fill whole bytes.
void ParentMoves::read_short_rows(std::span<std::uint8_t> out) const {
    std::ranges::fill(out, 0);
    const std::size_t boards = rows_.packing().row_bits;
    for (std::size_t at = 0; at < stored_.size() * boards; ++at) {
        const Right right = right_stops(stored_[at / boards], 0);
        out[at / 4] |= static_cast<std::uint8_t>((right[1][0] >> at % boards & 1U) << 2 * (at % 4));
    }
}

void ParentMoves::read(std::uint64_t offset, std::span<std::uint8_t> out) const {
    const Packing& packing = rows_.packing();
    if (packing.word_bits < Packing::word_ranks / 2) return read_short_rows(out);
    const std::size_t chunk_bytes = packing.chunk_bits / 4;
    Bytes bytes(chunk_bytes);
    while (!out.empty()) {
        const std::size_t chunk = offset / chunk_bytes;
        const std::size_t row = chunk / packing.row_chunks;
        for_each_byte(stored_[row], chunk % packing.row_chunks,
                      [next = bytes.data(), choices = choices_[row].data()](
                          Options options) mutable { *next++ = choices[options]; });
        const std::size_t skipped = offset % chunk_bytes;
        const std::size_t taken = std::min(out.size(), chunk_bytes - skipped);
        std::copy_n(&bytes[skipped], taken, out.begin());
        out = out.subspan(taken);
        offset += taken;
    }
}

Bytes rare_boards(const Rows& rows, const Depths& depths) {
    std::vector<Cell> blanks(rows.size());
    for (Cell blank = 0; blank < blanks.size(); ++blank) {
        blanks[rows.row_with_blank(blank)] = blank;
    }
    const std::uint64_t row_bits = rows.packing().row_bits;
    Bytes bytes;
    for (std::vector<std::uint64_t> boards : depths.rare) {
        for (std::uint64_t& board : boards) {
            board = blanks[board / row_bits] * row_bits + board % row_bits;
        }
        std::ranges::sort(boards);
        for (const std::uint64_t board : boards) append(bytes, board);
    }
    return bytes;
}

}  // namespace slidetb::core
