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

unsigned runs_in(std::string moves) {
    return static_cast<unsigned>(std::unique(moves.begin(), moves.end()) - moves.begin());
}

Distances::Distances(const std::vector<Cells>& goals, unsigned columns, bool runs)
    : columns_(columns) {
    for (const char letter : std::string_view("udlr")) {
        const std::size_t side =
            letter == 'u' || letter == 'd' ? goals[0].size() / columns : columns;
        for (std::size_t tiles = 1; tiles < (runs ? side : 2); ++tiles) {
            moves_.emplace_back(tiles, letter);
        }
    }
    std::deque<std::pair<Cells, unsigned>> queue;
    for (const Cells& goal : goals) queue.emplace_back(goal, 0);
    while (!queue.empty()) {
        const auto [cells, distance] = std::move(queue.front());
        queue.pop_front();
        if (!distances_.emplace(cells, distance).second) continue;
        for (const std::string& move : moves_) {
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
    for (const std::string& move : moves_) {
        const std::optional<Cells> next = played(cells, columns_, move);
        if (!next || of(*next) >= of(cells)) continue;
        for (const std::string& rest : solutions(*next, order)) found.push_back(move + rest);
    }
    std::ranges::sort(found, [&](const std::string& a, const std::string& b) {
        const auto place = [&](char letter) { return order.find(letter); };
        return std::ranges::lexicographical_compare(a, b, {}, place, place);
    });
    return found;
}

}  // namespace slidetb::oracle
