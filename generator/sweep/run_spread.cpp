#include "generator/sweep/run_spread.hpp"

#include <utility>

#include "common/system/avx2.hpp"

namespace slidetb::core {

RunSpread::RunSpread(const Rows& rows)
    : rows_(rows),
      shape_(rows.frame().shape),
      packing_(rows.packing()),
      on_seen_line_(Pages<Word>(2 * rows.size() * packing_.row_words, Paging::dense)),
      best_(Pages<Word>(on_seen_line_.size(), Paging::dense)),
      grew_(2 * rows.size() * packing_.row_chunks) {
    record(rows.goal_row() * packing_.row_chunks, {1});
}

std::size_t RunSpread::row_at(Axis axis, unsigned line, unsigned place) const {
    return rows_.row_with_blank(axis == Axis::rows ? line * shape_.columns + place
                                                   : place * shape_.columns + line);
}

void RunSpread::pull(Axis axis, unsigned line, unsigned place, Move move, Workers& workers) {
    constexpr std::size_t task_chunks = 64;
    const std::size_t chunks = packing_.row_chunks;
    const std::size_t row = row_at(axis, line, place);
    const Rows::Link& link = rows_.link(row, move);
    const std::uint8_t* const grew = &grew_[row_in(axis, rows_.neighbour(row, link)) * chunks];
    const Word* const plane = &on_seen_line_[row_in(axis, 0) * packing_.row_words];
    workers.for_each((chunks + task_chunks - 1) / task_chunks, [&](std::size_t task) {
        const std::size_t end = std::min(chunks, (task + 1) * task_chunks);
        for (std::size_t chunk = task * task_chunks; chunk < end; ++chunk) {
            if (!rows_.shuffle(link).reads_any(chunk,
                                               [&](std::size_t i) { return grew[i] != 0; })) {
                continue;
            }
            const std::size_t at = row_in(axis, row) * chunks + chunk;
            rows_.pull(plane, row, chunk, link, &on_seen_line_[at * packing_.chunk_words]);
            grew_[at] = 1;
        }
    });
}

template <class Visit>
void RunSpread::for_each_line(Workers& workers, Visit visit) const {
    workers.for_each(shape_.columns + shape_.rows, [&](std::size_t task) {
        const auto line = static_cast<unsigned>(task);
        line < shape_.columns ? visit(Axis::columns, line)
                              : visit(Axis::rows, line - shape_.columns);
    });
}

void RunSpread::start_level(unsigned /*depth*/, const Word* /*seen*/, Workers& workers) {
    for_each_line(workers, [&](Axis axis, unsigned line) {
        const unsigned last = line_length(shape_, axis) - 1;
        for (unsigned place = last; place-- > 0;) pull(axis, line, place, forwards(axis), workers);
        for (unsigned place = 1; place <= last; ++place) {
            pull(axis, line, place, opposite(forwards(axis)), workers);
        }
    });
}

bool RunSpread::reach(std::size_t at, bool any_unseen, Chunk& reached) {
    const std::size_t by_row = chunk_in(Axis::rows, at);
    const std::size_t by_column = chunk_in(Axis::columns, at);
    const bool grew = std::exchange(grew_[by_row], 0) + std::exchange(grew_[by_column], 0) > 0;
    if (!grew || !any_unseen) return false;
    with_avx2([&, words = packing_.chunk_words] {
        for (std::size_t i = 0; i < words; ++i) {
            reached[i] = on_seen_line_[by_row * words + i] | on_seen_line_[by_column * words + i];
        }
    });
    return true;
}

void RunSpread::record(std::size_t at, const Chunk& fresh) {
    const std::size_t words = packing_.chunk_words;
    for (const Axis axis : both_axes) {
        Word* const beaten = &on_seen_line_[chunk_in(axis, at) * words];
        Word* const best = &best_[chunk_in(axis, at) * words];
        grew_[chunk_in(axis, at)] = 1;
        with_avx2([=, &fresh] {
            for (std::size_t i = 0; i < words; ++i) {
                best[i] |= fresh[i] & ~beaten[i];
                beaten[i] |= fresh[i];
            }
        });
    }
}

/// Carries each row of `best_` to its line's first cell, by way of the planes that are now spare.
Pages<Word> RunSpread::finish(Workers& workers) {
    std::ranges::fill(grew_, 1);
    for_each_line(workers, [&](Axis axis, unsigned line) {
        const auto row = [&](const Pages<Word>& planes, unsigned place) {
            return planes.span().subspan(
                row_in(axis, row_at(axis, line, place)) * packing_.row_words, packing_.row_words);
        };
        for (unsigned stop = 1; stop < line_length(shape_, axis); ++stop) {
            std::ranges::copy(row(best_, stop), row(on_seen_line_, stop).begin());
            for (unsigned place = stop; place-- > 0;) {
                std::ranges::fill(row(on_seen_line_, place), 0);
                pull(axis, line, place, forwards(axis), workers);
            }
            std::ranges::copy(row(on_seen_line_, 0), row(best_, stop).begin());
        }
    });
    return std::move(best_);
}

}  // namespace slidetb::core
