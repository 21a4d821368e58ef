// The 8-puzzle in a terminal, with hints. It ships with one file, game.mdb, beside it.

#include <algorithm>
#include <iostream>
#include <random>
#include <slidetb/slidetb.hpp>

namespace {

constexpr unsigned side = 3;
constexpr unsigned par = 12;

void draw(const slidetb::Board& board) {
    for (unsigned cell = 0; cell < board.cells.size(); ++cell) {
        std::cout << (cell % side == 0 ? "\n  " : " ") << ".12345678"[board.cells[cell]];
    }
    std::cout << "\n\nu, d, l or r moves the blank, h plays a hint, q quits: " << std::flush;
}

/// Returns false if the blank cannot go that way.
bool play(slidetb::Board& board, char move) {
    const auto blank = std::find(board.cells.begin(), board.cells.end(), 0);
    const auto cell = static_cast<unsigned>(blank - board.cells.begin());
    auto tile = blank;
    if (move == 'u' && cell / side > 0) tile -= side;
    if (move == 'd' && cell / side < side - 1) tile += side;
    if (move == 'l' && cell % side > 0) --tile;
    if (move == 'r' && cell % side < side - 1) ++tile;
    std::iter_swap(blank, tile);
    return tile != blank;
}

}  // namespace

int main() try {
    const slidetb::Tablebase tablebase(
        {std::filesystem::read_symlink("/proc/self/exe").replace_filename("game.mdb")});
    slidetb::Board board =
        tablebase.random(side, side, std::random_device()(), slidetb::Distances{par, par});

    unsigned moves = 0;
    while (const std::optional<char> best = tablebase.next_move(board)) {
        draw(board);
        char key = 0;
        if (!(std::cin >> key) || key == 'q') return 0;
        if (key == 'h') std::cout << "The best move is " << (key = *best) << ".\n";
        if (play(board, key)) ++moves;
    }
    std::cout << "\nSolved in " << moves << " moves; the best is " << par << ".\n";
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
