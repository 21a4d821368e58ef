#include "tests/support/oracle.hpp"

#include <algorithm>
#include <deque>
#include <numeric>
#include <utility>

namespace slidetb::oracle {

namespace {

std::size_t blank_of(const Cells& cells) {
    return static_cast<std::size_t>(std::ranges::find(cells, 0) - cells.begin());
}

}  // namespace

Cells in_order(unsigned cells, unsigned blank) {
    Cells board(cells - 1);
    std::iota(board.begin(), board.end(), 1);
    board.insert(board.begin() + blank, 0);
    return board;
}

Cells shuffled(unsigned cells, std::mt19937& random) {
    Cells board = in_order(cells, 0);
    std::ranges::shuffle(board, random);
    return board;
}

Cells scrambled(Cells cells, unsigned columns, unsigned moves, std::mt19937& random) {
    for (; moves > 0; --moves) {
        cells = played(cells, columns, {&"udlr"[random() % 4], 1}).value_or(cells);
    }
    return cells;
}

std::optional<Cells> played(Cells cells, unsigned columns, std::string_view moves) {
    std::size_t blank = blank_of(cells);
    for (const char move : moves) {
        std::size_t next = blank;
        if (move == 'u' && blank >= columns) next -= columns;
        if (move == 'd' && blank + columns < cells.size()) next += columns;
        if (move == 'l' && blank % columns > 0) --next;
        if (move == 'r' && blank % columns < columns - 1) ++next;
        if (next == blank) return std::nullopt;
        std::swap(cells[blank], cells[next]);
        blank = next;
    }
    return cells;
}

Distances::Distances(const Cells& goal, unsigned columns) : columns_(columns) {
    for (std::deque<std::pair<Cells, unsigned>> queue{{goal, 0}}; !queue.empty();) {
        const auto [cells, distance] = std::move(queue.front());
        queue.pop_front();
        if (!distances_.emplace(cells, distance).second) continue;
        for (const char* move : {"u", "d", "l", "r"}) {
            std::optional<Cells> next = played(cells, columns, move);
            if (!next) continue;
            if ((*next)[blank_of(cells)] == untracked) {
                queue.emplace_front(std::move(*next), distance);
            } else {
                queue.emplace_back(std::move(*next), distance + 1);
            }
        }
    }
}

std::optional<unsigned> Distances::of(const Cells& cells) const {
    const auto found = distances_.find(cells);
    return found == distances_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> Distances::solutions(const Cells& cells, std::string_view order) const {
    if (of(cells) == 0U) return {""};
    std::vector<std::string> found;
    for (const char move : order) {
        const std::optional<Cells> next = played(cells, columns_, {&move, 1});
        if (!next || of(*next) >= of(cells)) continue;
        for (const std::string& rest : solutions(*next, order)) found.push_back(move + rest);
    }
    return found;
}

}  // namespace slidetb::oracle
