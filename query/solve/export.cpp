#include "query/solve/export.hpp"

namespace slidetb::core {
namespace {

template <class Visit>
void for_boards(const Puzzle& puzzle, std::uint64_t begin, std::uint64_t end, Visit visit) {
    const MoveIndex& index = puzzle.move_table().index();
    Walker walker(puzzle);
    Solution solution;
    for (std::uint64_t number = begin; number < std::min(end, index.size()); ++number) {
        const MoveIndex::Entry entry = index.entry(number);
        walker.answer({entry, true, true}, solution);
        if (!visit(puzzle.map().from_frame(index.board(entry)), solution)) return;
    }
}

}  // namespace

void export_boards(const Puzzle& puzzle,
                   const std::function<bool(BoardView, const Solution&)>& visit) {
    for_boards(puzzle, 0, puzzle.move_table().index().size(), visit);
}

void export_csv(const Puzzle& puzzle, Workers& workers,
                const std::function<void(std::string_view)>& write) {
    // However many threads there are, no more than a few megabytes wait to be written.
    constexpr std::uint64_t part_rows = 2048;
    std::array<std::string, 64> parts;
    const std::uint64_t boards = puzzle.move_table().index().size();
    write("board,distance,move\n");
    for (std::uint64_t first = 0; first < boards; first += parts.size() * part_rows) {
        const auto fill = [&](std::size_t i) {
            const std::uint64_t begin = first + i * part_rows;
            std::string rows;
            for_boards(
                puzzle, begin, begin + part_rows, [&](BoardView board, const Solution& solution) {
                    rows.append(to_text(board))
                        .append(1, ',')
                        .append(std::to_string(solution.length));
                    rows.append(1, ',').append(first_move(solution.metric, solution.moves)) += '\n';
                    return true;
                });
            parts[i] = std::move(rows);
        };
        workers.in_order(parts.size(), fill, [&](std::size_t i) { write(parts[i]); });
    }
}

}  // namespace slidetb::core
