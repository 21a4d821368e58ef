#include "slidetb/tablebase.hpp"

#include "query/lookup/tablebase_state.hpp"

namespace slidetb {
namespace {

std::optional<std::string> rank_and_walk(const core::GoalTables& tables, BoardView board) {
    const core::Board checked = tables.goal().checked(board);
    const core::Lookup lookup = tables.lookup();
    const core::Ranked ranked = lookup.rank(checked.tiles().data());
    if (!ranked.solvable) return std::nullopt;
    core::PackedMoves::Letters room;
    return std::string(lookup.walk(ranked.entry, room));
}

}  // namespace

Tablebase::Tablebase(const std::vector<std::filesystem::path>& paths)
    : state_(std::make_shared<core::TablebaseState>(paths)) {}

Tablebase Tablebase::from_bytes(std::span<const std::span<const std::byte>> databases) {
    std::vector<core::ByteView> views(databases.size());
    std::ranges::transform(databases, views.begin(), core::view_of);
    return Tablebase(std::make_shared<core::TablebaseState>(views), std::in_place);
}

std::optional<std::string> Tablebase::look_up(BoardView board, const Goal& goal,
                                              Metric metric) const {
    if (const auto* named = std::get_if<NamedGoal>(&goal)) {
        return rank_and_walk(state_->named(*named, board.shape, metric), board);
    }
    return rank_and_walk({state_->databases, core::colouring_of(goal, board.shape), metric}, board);
}

std::vector<std::string> Tablebase::warnings() const {
    return state_->databases.warnings();
}

bool solvable(const Board& board, const Settings& settings) {
    return reaches(board, settings.goal);
}

}  // namespace slidetb
