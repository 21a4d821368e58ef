// The part of Search that runs a long iteration: from which end, and with which partitions.

#include "query/search/exact/pattern_sum.hpp"
#include "query/search/exact/search.hpp"
#include "query/search/exact/survey.hpp"

namespace slidetb::core {
namespace {

/// One end of a proof: a board, and all the patterns that lead from it to the other end.
struct End {
    Board board;
    PatternSet patterns;
    bool is_goal = false;
    Survey survey{PatternSet(patterns.frame())};
};

/// The goal, with its tiles renamed so that the board is in order.
End goal_end(const Frame& frame, const Board& board, std::span<const PatternTable* const> tables) {
    const Frame back{frame.shape, board.blank()};
    std::array<Tile, max_table_cells> renamed{};
    for (Cell cell = 0; cell < frame.shape.cells(); ++cell) {
        renamed[frame.goal_cell(board[cell])] = back.goal_tile(cell);
    }
    const Board goal(frame.shape, {renamed.data(), frame.shape.cells()});
    return {goal, {back, tables, all_symmetries}, true};
}

/// Which tree to sample, and how widely.
struct Sampling {
    unsigned bound;
    std::size_t width;
};

/// A part has one survey for all its iterations, so it looks ahead to the longest. A sample costs
/// in proportion to its width, and what a poor choice loses is in proportion to the effort over the
/// width. So the best width goes with the root of the effort.
Sampling sampling_for(Lengths lengths, Part part) {
    constexpr unsigned farthest = 6;
    constexpr std::uint64_t growth = 6;
    unsigned bound = lengths.least;
    std::uint64_t effort = lengths.effort;
    for (unsigned i = 0; i < farthest && part.count > 1 && bound + 2 <= lengths.most; ++i) {
        bound += 2;
        effort *= growth;
    }
    const auto root_bits = static_cast<unsigned>(std::bit_width(effort / part.count)) / 2;
    return {bound, std::size_t{1} << (std::clamp(root_bits, 10U, 15U) - 5)};
}

}  // namespace

/// A search from the goal to the board may be many times smaller, or larger. A survey of each tells
/// which.
Found Search::from_cheaper_end(const Board& board, Lengths lengths, Deepening how,
                               Deadline& deadline) {
    std::vector<const PatternTable*> tables;
    for (const Patterns* some : {std::get<const Patterns*>(guide_), patterns_towards(board)}) {
        if (some != nullptr) std::ranges::copy(some->tables(), std::back_inserter(tables));
    }
    std::vector<End> ends{{board, {frame_, tables, all_symmetries}}};
    if (how.wanted == Wanted::any) ends.push_back(goal_end(frame_, board, tables));
    std::erase_if(ends, [](const End& end) { return end.patterns.partitions().empty(); });
    if (ends.empty()) return ida_star(board, lengths, how, deadline);

    const Sampling sampling = sampling_for(lengths, how.part);
    const DuplicatePruner& pruner =
        pruners_.get(frame_.shape, order_, DuplicatePruner::longest, deadline);
    workers_.for_each(ends.size(), [&](std::size_t i) {
        TreeSampler sampler(ends[i].patterns, ends[i].board, sampling.bound, pruner, deadline);
        ends[i].survey = survey(sampler, sampling.width);
    });

    Found found{{}, lengths.least, {}};
    // A survey that was cut short is not the one that the other parts made.
    if (!deadline.passed()) {
        const End& end =
            *std::ranges::min_element(ends, {}, [](const End& one) { return one.survey.work; });
        const PatternSum estimate(end.survey.chosen, end.board);
        found = IdaStar(SingleTile{}, end.board, estimate, order_, pruners_, deadline)
                    .shortest(lengths, how, workers_);
        if (found.path && end.is_goal) found.path = reversed(*found.path);
        if (found.path) require_solution(board, *found.path);
    }
    for (const End& end : ends) found.nodes += end.survey.nodes;
    return found;
}

/// Those for goals with the blank where the board has it, if they are not the guide's.
const Patterns* Search::patterns_towards(const Board& board) const {
    const Frame frame = Frame::of(board.shape(), board.blank(), metric());
    if (frame == frame_ || !std::holds_alternative<const Patterns*>(guide_)) return nullptr;
    return databases_.tables<Patterns>(frame);
}

}  // namespace slidetb::core
