// The part of Search that decides how a long proof is run: from which end, and with what help.

#include "query/search/exact/search.hpp"

namespace slidetb::core {
namespace {

constexpr std::uint64_t sample_effort = 200'000;
constexpr std::uint64_t worth_comparing = 50 * sample_effort;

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

/// A search from the goal to the board may be many times smaller, or larger, and its first
/// iterations tell which. They take the same nodes on any number of threads.
Found Search::from_cheaper_end(const Board& board, Lengths lengths, Deadline& deadline) {
    const bool plain = settings_.method == Method::ids;
    const Part part = settings_.part.value_or(Part{});
    const Deepening how{plain ? 1 : stride(),
                        guided() && !settings_.order ? Wanted::any : Wanted::first, plain};

    const unsigned most = last_shared_bound(lengths.most, part);
    const Found sample = ida_star(board, {lengths.least, most}, how.until(sample_effort), deadline);
    Found start = sample;
    if (!is_final(start, lengths) && part.count == 1) {
        start = ida_star(board, {sample.lower_bound, most, sample.effort},
                         how.until(worth_comparing), deadline);
        start.nodes += sample.nodes;
    }
    if (is_final(start, lengths)) return start;

    const GoalTables backwards(databases_, board, metric());
    const Board goal = backwards.map().to_frame(goal_.example().tiles());
    Search back(backwards, guide_from(board), settings_, workers_, deadline, all_moves);
    Found other;
    if (back.guided() && sample.effort > sample_effort / 20) {
        other = back.ida_star(goal, {lengths.least, sample.lower_bound - 1},
                              Deepening{how.stride, Wanted::first}.until(sample.effort), deadline);
    }
    const bool turns = other.exhausted && 5 * other.effort < 4 * sample.effort;

    Deadline own(deadline, deadline.left());
    if (part.count > 1) own.settle(0);
    NodeCounts nodes = start.nodes + other.nodes;
    Found found = start;
    while (!is_final(found, lengths)) {
        const Lengths next{found.lower_bound, lengths.most, found.effort};
        found = scouted(next, how.in(part));
        nodes += found.nodes;
        if (found.path) break;
        found = (turns ? back : *this)
                    .ida_star(turns ? goal : board, next, how.in(part).until(next.effort), own);
        nodes += found.nodes;
        if (turns && found.path) found.path = reversed(backwards.map().from_frame(*found.path));
    }
    if (!found.path && !found.exhausted) deadline.passed();  // so that it notes why
    if (part.count > 1) found.lower_bound = start.lower_bound;
    found.nodes = nodes;
    return found;
}

/// A node of the proof costs more with more tables. With sixteen, it is worth two of the scout's.
Found Search::scouted(Lengths lengths, Deepening how) const {
    const auto* patterns = std::get_if<const Patterns*>(&guide_);
    if (!scout_ || patterns == nullptr || how.wanted != Wanted::any || how.part.count > 1) {
        return {};
    }
    return scout_(lengths.least, lengths.effort * (*patterns)->tables().size() / max_patterns / 2);
}

/// For a search towards the board, if its patterns are about as strong as those towards the goal.
Guide Search::guide_from(const Board& board) const {
    const auto* own = std::get_if<const Patterns*>(&guide_);
    if (own == nullptr || settings_.order) return {};
    const auto* other =
        databases_.tables<Patterns>(Frame::of(board.shape(), board.blank(), metric()));
    return other != nullptr && 2 * other->entries() > (*own)->entries() ? Guide(other) : Guide();
}

std::uint64_t Search::digest(const Board& board) const {
    Bytes bytes;
    append(bytes, ByteView(reinterpret_cast<const std::uint8_t*>(SLIDETB_VERSION),
                           sizeof SLIDETB_VERSION));
    append(bytes, static_cast<std::uint8_t>(settings_.heuristic));
    for (const Move move : order_) append(bytes, static_cast<std::uint8_t>(code(move)));
    for (const Guide& guide : {guide_, guide_from(board)}) {
        append(bytes, static_cast<std::uint8_t>(guide.index()));
        if (const auto* patterns = std::get_if<const Patterns*>(&guide)) {
            append(bytes, (*patterns)->database().digest());
        }
        if (const auto* colours = std::get_if<const ColourTables*>(&guide)) {
            append(bytes, (*colours)->all.front().database().digest());
        }
    }
    return checksum(bytes);
}

}  // namespace slidetb::core
