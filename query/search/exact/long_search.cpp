// The part of Search that decides when a proof is long, and what help it gets then.

#include "query/search/exact/search.hpp"

namespace slidetb::core {
namespace {

/// Efforts after which a search counts as long.
constexpr std::uint64_t long_for_parts = 200'000;
constexpr std::uint64_t long_for_whole = 1'000'000;

/// Whether a search found a path, ruled out all lengths, or was stopped.
bool is_final(const Found& found, Lengths lengths) {
    return found.path || (found.exhausted ? found.lower_bound > lengths.most : found.effort == 0);
}

/// Each part repeats the first iterations, so those have to stay far smaller than its share of the
/// rest.
unsigned last_shared_bound(unsigned most, Part part) {
    for (unsigned share = 16 * (part.count - 1); share > 0; share /= 6) most -= std::min(most, 2U);
    return most;
}

}  // namespace

/// What it decides depends on efforts, which are the same on any number of threads.
Found Search::long_search(const Board& board, Lengths lengths, Deadline& deadline) {
    const bool plain = settings_.method == Method::ids;
    const Part part = settings_.part.value_or(Part{});
    const Deepening how{plain ? 1 : stride(),
                        guided() && !settings_.order ? Wanted::any : Wanted::first, plain};
    Found start = ida_star(board, {lengths.least, last_shared_bound(lengths.most, part)},
                           how.until(part.count > 1 ? long_for_parts : long_for_whole), deadline);
    if (is_final(start, lengths)) return start;

    Deadline own(deadline, deadline.left());
    if (part.count > 1) own.settle(0);
    NodeCounts nodes = start.nodes;
    Found found = start;
    while (!is_final(found, lengths)) {
        const Lengths next{found.lower_bound, lengths.most, found.effort};
        // A part's own effort is not the others', so it goes to the end on one survey.
        const Deepening step = part.count > 1 ? how.in(part) : how.until(next.effort);
        found = scouted(next, step);
        nodes += found.nodes;
        if (found.path) break;
        found = std::holds_alternative<const Patterns*>(guide_)
                    ? from_cheaper_end(board, next, step, own)
                    : ida_star(board, next, step, own);
        nodes += found.nodes;
    }
    if (!found.path && !found.exhausted) deadline.passed();  // so that it notes why
    if (part.count > 1) found.lower_bound = start.lower_bound;
    found.nodes = nodes;
    return found;
}

/// A node of the proof costs more with more patterns, and so pays for more of the scout's.
Found Search::scouted(Lengths lengths, Deepening how) const {
    const auto* patterns = std::get_if<const Patterns*>(&guide_);
    if (!scout_ || patterns == nullptr || how.wanted != Wanted::any || how.part.count > 1) {
        return {};
    }
    return scout_(lengths.least, lengths.effort * (*patterns)->usual().patterns().size() / 64);
}

std::uint64_t Search::digest(const Board& board) const {
    Bytes bytes;
    append(bytes, ByteView(reinterpret_cast<const std::uint8_t*>(SLIDETB_VERSION),
                           sizeof SLIDETB_VERSION));
    append(bytes, static_cast<std::uint8_t>(settings_.heuristic));
    for (const Move move : order_) append(bytes, static_cast<std::uint8_t>(code(move)));
    append(bytes, static_cast<std::uint8_t>(guide_.index()));
    if (const auto* patterns = std::get_if<const Patterns*>(&guide_)) {
        append(bytes, (*patterns)->database().digest());
    }
    if (const Patterns* patterns = patterns_towards(board)) {
        append(bytes, patterns->database().digest());
    }
    if (const auto* colours = std::get_if<const ColourTables*>(&guide_)) {
        append(bytes, (*colours)->all.front().database().digest());
    }
    return checksum(bytes);
}

}  // namespace slidetb::core
