// The yardstick: the 8-puzzle as it is usually solved for a judge. At every start it searches all
// boards from the goal, keeping each one's solution as a string, and then answers line by line.

#include <algorithm>
#include <array>
#include <deque>
#include <iostream>
#include <optional>
#include <string>
#include <vector>

namespace {

using Cells = std::array<char, 9>;

/// `x` sorts after the digits, so the goal is 0.
std::size_t rank(const Cells& board) {
    std::size_t number = 0;
    for (std::size_t cell = 0; cell < board.size(); ++cell) {
        number *= board.size() - cell;
        for (std::size_t later = cell + 1; later < board.size(); ++later) {
            number += board[later] < board[cell] ? 1U : 0U;
        }
    }
    return number;
}

Cells cells_in(std::string line) {
    std::erase(line, ' ');
    Cells cells{};
    line.copy(cells.data(), cells.size());
    return cells;
}

std::vector<std::optional<std::string>> solve_all() {
    std::vector<std::optional<std::string>> solutions(362'880);
    solutions[0] = "";
    for (std::deque<Cells> queue{cells_in("12345678x")}; !queue.empty(); queue.pop_front()) {
        const Cells board = queue.front();
        const std::string rest = solutions[rank(board)].value_or("");
        const auto blank = static_cast<std::size_t>(std::ranges::find(board, 'x') - board.begin());
        const auto visit = [&](std::size_t cell, char way_back) {
            Cells next = board;
            std::swap(next[blank], next[cell]);
            std::optional<std::string>& solution = solutions[rank(next)];
            if (solution) return;
            solution = way_back + rest;
            queue.push_back(next);
        };
        if (blank >= 3) visit(blank - 3, 'd');
        if (blank < 6) visit(blank + 3, 'u');
        if (blank % 3 > 0) visit(blank - 1, 'r');
        if (blank % 3 < 2) visit(blank + 1, 'l');
    }
    return solutions;
}

}  // namespace

int main() {
    std::ios::sync_with_stdio(false);
    const std::vector<std::optional<std::string>> solutions = solve_all();
    for (std::string line; std::getline(std::cin, line);) {
        // Reading flushes this, as it does for anyone who leaves the streams tied.
        std::cout << solutions.at(rank(cells_in(line))).value_or("unsolvable") << '\n';
    }
    return 0;
}
