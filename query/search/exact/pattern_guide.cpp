#include "query/search/exact/pattern_guide.hpp"

#include <bit>

#include "query/search/exact/partition_choice.hpp"

namespace slidetb::core {
namespace {

/// The effort after which a search counts as long.
constexpr std::uint64_t long_effort = 1'000'000;

/// A sample costs in proportion to its width, and what a poor choice loses is in proportion to the
/// effort over the width. So the best width goes with the root of the effort.
std::size_t sample_width(std::uint64_t effort) {
    const auto root_bits = static_cast<unsigned>(std::bit_width(effort)) / 2;
    return std::size_t{1} << (std::clamp(root_bits, 10U, 15U) - 5);
}

}  // namespace

/// One end of a proof: a board, and all the partitions that lead from it to the other end.
struct PatternGuide::End {
    Board board;
    PartitionSet all;
    bool is_goal = false;
    PartitionChoice choice{PartitionSet(all.frame())};
};

/// What it decides depends on efforts, which are the same on any number of threads.
Found PatternGuide::shortest(const Search& search, const Board& board, Lengths lengths,
                             Deepening how, Deadline& deadline) const {
    Found found = EstimateGuide::shortest(search, board, lengths,
                                          how.adapts ? how.until(long_effort) : how, deadline);
    if (found.ending != Ending::paused) return found;
    // A part has its own paths, which start at the board.
    const bool takes_any = how.wanted == Wanted::any && !search.settings().part;
    std::vector<End> ends = ends_of(search, board, takes_any);
    NodeCounts nodes = found.nodes;
    while (found.ending == Ending::paused) {
        const Lengths next{found.lower_bound, lengths.most, found.effort};
        if (takes_any) {
            // A node of the proof costs more with more patterns, and so pays for more scouting.
            found = search.scout(next.least, next.effort * tables_.usual().patterns().size() / 128);
            nodes += found.nodes;
            if (found.solved()) break;
        }
        found = from_cheaper_end(search, ends, next, how.until(next.effort), deadline);
        nodes += found.nodes;
    }
    found.nodes = nodes;
    return found;
}

std::vector<PatternGuide::End> PatternGuide::ends_of(const Search& search, const Board& board,
                                                     bool both) const {
    const Frame& frame = tables_.usual().frame();
    std::vector<const PatternTable*> tables = tables_.all();
    // Those for goals with the blank where the board has it serve too.
    if (const Frame other = Frame::of(frame.shape, board.blank()); other != frame) {
        if (const auto* more = search.databases().tables<PatternTables>(other)) {
            std::ranges::copy(more->all(), std::back_inserter(tables));
        }
    }
    std::vector<End> ends{{board, {frame, tables, all_symmetries}}};
    if (!both) return ends;
    // The goal, with its tiles renamed so that the board is in order.
    const Frame back{frame.shape, board.blank()};
    std::array<Tile, max_table_cells> renamed{};
    for (Cell cell = 0; cell < frame.shape.cells(); ++cell) {
        renamed[frame.goal_cell(board[cell])] = back.goal_tile(cell);
    }
    End goal{Board(frame.shape, {renamed.data(), frame.shape.cells()}),
             {back, tables, all_symmetries},
             true};
    if (!goal.all.partitions().empty()) ends.push_back(std::move(goal));
    return ends;
}

/// A search from the goal to the board may be many times smaller, or larger. A sample of each tree
/// tells which.
Found PatternGuide::from_cheaper_end(const Search& search, std::vector<End>& ends, Lengths lengths,
                                     Deepening how, Deadline& deadline) {
    const DuplicatePruner& pruner = search.pruners().get(search.goal().shape(), search.order(),
                                                         DuplicatePruner::longest, deadline);
    search.workers().for_each(ends.size(), [&](std::size_t i) {
        TreeSampler sampler(ends[i].all, ends[i].board, lengths.least, pruner, deadline);
        ends[i].choice = choose_partitions(sampler, sample_width(lengths.effort));
    });
    const End& end =
        *std::ranges::min_element(ends, {}, [](const End& one) { return one.choice.work; });
    Found found = deepen(search, end.board, {end.choice.chosen, end.board}, lengths, how, deadline);
    if (end.is_goal) found.path = reversed(std::move(found.path));
    for (const End& one : ends) found.nodes += one.choice.nodes;
    return found;
}

Remedy PatternGuide::remedy() const {
    if (tables_.database().name() == built_in_name) return Remedy::generate_table;
    const PartitionSet& usual = tables_.usual();
    const bool has_one_partition = tables_.all().size() == usual.partitions().front().size();
    return usual.frame().shape.cells() > 16 && has_one_partition ? Remedy::generate_large_table
                                                                 : Remedy::none;
}

}  // namespace slidetb::core
