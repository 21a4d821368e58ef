// A sliding puzzle in a terminal, with hints. Usage: game [SIZE [DISTANCE]], such as game 6x6 80.

#include <iomanip>
#include <iostream>
#include <random>
#include <slidetb/slidetb.hpp>

namespace {

/// Keeps a solution of the board as it is played. Each hint starts from that one and is never
/// longer, so following hints always gets closer. Fresh fast answers could go round in circles.
class Guide {
public:
    Guide(const slidetb::Tablebase& tablebase, const slidetb::Board& board)
        : solver_(tablebase,
                  {.method = slidetb::Method::fast, .time_limit = slidetb::Seconds(0.1)}),
          plan_(solver_.solve(board).moves) {}

    /// The board must not be solved.
    char hint(const slidetb::Board& board) {
        plan_ = solver_.improve(board, plan_).moves;
        return plan_.front();
    }

    void follow(char move) {
        if (plan_.starts_with(move)) {
            plan_.erase(0, 1);
        } else {
            plan_.insert(0, 1, "durl"[std::string_view("udlr").find(move)]);  // the way back
        }
    }

private:
    slidetb::Solver solver_;
    std::string plan_;
};

void draw(const slidetb::Board& board) {
    for (unsigned cell = 0; cell < board.cells.size(); ++cell) {
        if (cell % board.columns == 0) std::cout << '\n';
        std::cout << std::setw(4)
                  << (board.cells[cell] == 0 ? "." : std::to_string(board.cells[cell]));
    }
    std::cout << "\n\nu, d, l or r moves the blank, h plays a hint, q quits: " << std::flush;
}

}  // namespace

int main(int argc, char** argv) try {
    const slidetb::Shape shape = slidetb::read_shape(argc > 1 ? argv[1] : "3x3");
    const auto par = static_cast<unsigned>(argc > 2 ? std::stoul(argv[2]) : 12);
    const slidetb::Tablebase tablebase;
    const slidetb::Draw level{shape, std::random_device()(), slidetb::Distances{par, par}};
    slidetb::Board board = slidetb::Sampler(slidetb::Solver(tablebase), level).next();
    Guide guide(tablebase, board);

    unsigned moves = 0;
    while (board != slidetb::board_of(slidetb::NamedGoal::last, shape)) {
        draw(board);
        char key = 0;
        if (!(std::cin >> key) || key == 'q') return 0;
        if (key == 'h') std::cout << "Try " << (key = guide.hint(board)) << ".\n";
        if (std::string_view("udlr").find(key) == std::string_view::npos) continue;
        try {
            board = slidetb::apply_moves(board, {&key, 1});
            guide.follow(key);
            ++moves;
        } catch (const slidetb::Error&) {
            std::cout << "The blank cannot go that way.\n";
        }
    }
    std::cout << "\nSolved in " << moves << " moves; the best is " << par << ".\n";
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
