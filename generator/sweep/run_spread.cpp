#include "generator/sweep/run_spread.hpp"

namespace slidetb::core {

RunSpread::RunSpread(const Rows& rows)
    : rows_(rows),
      shape_(rows.frame().shape),
      packing_(rows.packing()),
      plane_words_(rows.size() * packing_.row_words),
      on_seen_line_(Pages<Word>::dense(2 * plane_words_)),
      best_(Pages<Word>::dense(2 * plane_words_)) {
    for (const Axis axis : both_axes) plane(best_, axis)[rows.goal_row() * packing_.row_words] = 1;
}

std::size_t RunSpread::row_at(Axis axis, unsigned line, unsigned place) const {
    return rows_.row_with_blank(axis == Axis::rows ? line * shape_.columns + place
                                                   : place * shape_.columns + line);
}

void RunSpread::pull(Word* plane, Axis axis, unsigned place, Move move, const Word* base,
                     Workers& workers) const {
    constexpr std::size_t task_chunks = 64;
    const std::size_t words = packing_.chunk_words;
    const std::size_t chunks = line_length(shape_, across(axis)) * packing_.row_chunks;
    workers.for_each((chunks + task_chunks - 1) / task_chunks, [&](std::size_t task) {
        for (std::size_t at = task * task_chunks; at < std::min(chunks, (task + 1) * task_chunks);
             ++at) {
            const std::size_t row =
                row_at(axis, static_cast<unsigned>(at / packing_.row_chunks), place);
            const std::size_t chunk = at % packing_.row_chunks;
            const std::size_t first = row * packing_.row_words + chunk * words;
            Chunk bits{};
            if (base != nullptr) std::copy_n(base + first, words, bits.begin());
            rows_.pull(plane, row, chunk, rows_.link(row, move), bits);
            std::copy_n(bits.begin(), words, plane + first);
        }
    });
}

void RunSpread::copy(const Word* from, unsigned from_place, Word* to, unsigned to_place,
                     Axis axis) const {
    for (unsigned line = 0; line < line_length(shape_, across(axis)); ++line) {
        std::copy_n(from + row_at(axis, line, from_place) * packing_.row_words, packing_.row_words,
                    to + row_at(axis, line, to_place) * packing_.row_words);
    }
}

void RunSpread::start_level(unsigned /*depth*/, const Word* seen, Workers& workers) {
    for (const Axis axis : both_axes) {
        Word* const lines = plane(on_seen_line_, axis);
        const unsigned last = line_length(shape_, axis) - 1;
        copy(seen, last, lines, last, axis);
        for (unsigned place = last; place-- > 0;) {
            pull(lines, axis, place, forwards(axis), seen, workers);
        }
        for (unsigned place = 1; place <= last; ++place) {
            pull(lines, axis, place, opposite(forwards(axis)), nullptr, workers);
        }
    }
}

bool RunSpread::reach(std::size_t at, bool any_unseen, Chunk& reached) const {
    const std::size_t words = any_unseen ? packing_.chunk_words : 0;
    const Word* const by_row = plane(on_seen_line_, Axis::rows) + at * words;
    const Word* const by_column = plane(on_seen_line_, Axis::columns) + at * words;
    for (std::size_t i = 0; i < words; ++i) reached[i] = by_row[i] | by_column[i];
    return any_unseen;
}

void RunSpread::record(std::size_t at, const Chunk& fresh) const {
    const std::size_t words = packing_.chunk_words;
    for (const Axis axis : both_axes) {
        const Word* const beaten = plane(on_seen_line_, axis) + at * words;
        Word* const best = plane(best_, axis) + at * words;
        for (std::size_t i = 0; i < words; ++i) best[i] |= fresh[i] & ~beaten[i];
    }
}

Pages<Word> RunSpread::finish(Workers& workers) {
    Word* const scratch = on_seen_line_.data();
    for (const Axis axis : both_axes) {
        for (unsigned stop = 1; stop < line_length(shape_, axis); ++stop) {
            copy(plane(best_, axis), stop, scratch, stop, axis);
            for (unsigned place = stop; place-- > 0;) {
                pull(scratch, axis, place, forwards(axis), nullptr, workers);
            }
            copy(scratch, 0, plane(best_, axis), stop, axis);
        }
    }
    return std::move(best_);
}

}  // namespace slidetb::core
