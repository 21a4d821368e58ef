#include "slidetb/tablebase.hpp"

#include "query/lookup/tablebase_state.hpp"

namespace slidetb {

Tablebase::Tablebase(const std::vector<std::filesystem::path>& paths)
    : state_(std::make_shared<core::TablebaseState>(paths)) {}

Tablebase Tablebase::from_bytes(std::span<const std::span<const std::byte>> databases) {
    std::vector<core::ByteView> views(databases.size());
    std::ranges::transform(databases, views.begin(), core::view_of);
    return Tablebase(std::make_shared<core::TablebaseState>(std::span<const core::ByteView>(views)),
                     std::in_place);
}

std::optional<std::string> Tablebase::look_up(BoardView board, const Goal& goal,
                                              Metric metric) const {
    if (const auto* named = std::get_if<NamedGoal>(&goal)) {
        return state_->named(*named, board.shape, metric).solution_of(board);
    }
    return state_->own(goal, board.shape, metric)->solution_of(board);
}

std::vector<std::string> Tablebase::warnings() const {
    return state_->databases.warnings();
}

bool solvable(const Board& board, const Settings& settings) {
    return reaches(board, settings.goal);
}

}  // namespace slidetb
