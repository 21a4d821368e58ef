#include "common/puzzle/goal_map.hpp"

#include "common/puzzle/goal.hpp"
#include "common/puzzle/numberings.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/oracle.hpp"

namespace slidetb::core {

TEST_CASE("each named goal has its tiles in the right cells") {
    CHECK(to_text(board_of(NamedGoal::last, {2, 3})) == "1 2 3/4 5 0");
    CHECK(to_text(board_of(NamedGoal::first, {2, 3})) == "0 1 2/3 4 5");
    CHECK(to_text(board_of(NamedGoal::spiral, {3, 3})) == "1 2 3/8 0 4/7 6 5");
    CHECK(to_text(board_of(NamedGoal::spiral, {3, 4})) == "1 2 3 4/10 11 0 5/9 8 7 6");
}

TEST_CASE("symmetry leaves few frames") {
    CHECK(frames_of({3, 3}).size() == 3);
    CHECK(frames_of({4, 4}).size() == 3);
    CHECK(frames_of({5, 5}).size() == 6);
    CHECK(frames_of({3, 4}).size() == 4);
    CHECK(Frame::of({3, 4}, 11) == Frame::of({4, 3}, 0));
}

TEST_CASE("parity tells exactly the boards that a search reaches") {
    std::mt19937 random(3);
    for (const Shape shape : {Shape{2, 2}, Shape{2, 3}, Shape{3, 2}, Shape{2, 4}}) {
        const oracle::Cells goal = oracle::shuffled(shape.cells(), random);
        const oracle::Distances distances(goal, shape.columns);
        for (unsigned trial = 0; trial < 500; ++trial) {
            const oracle::Cells cells = oracle::shuffled(shape.cells(), random);
            REQUIRE(solvable({shape, cells}, Board(shape, goal)) ==
                    distances.of(cells).has_value());
        }
    }
}

TEST_CASE("on every shape, moves keep a board solvable and one swap does not") {
    std::mt19937 random(4);
    for (unsigned rows = 2; rows <= 16; ++rows) {
        for (unsigned columns = 2; columns <= 16; ++columns) {
            const Shape shape{rows, columns};
            const oracle::Cells goal = oracle::shuffled(shape.cells(), random);
            oracle::Cells cells = oracle::scrambled(goal, columns, 101, random);
            REQUIRE(solvable({shape, cells}, Board(shape, goal)));
            std::iter_swap(std::ranges::find(cells, 1), std::ranges::find(cells, 2));
            REQUIRE_FALSE(solvable({shape, cells}, Board(shape, goal)));
        }
    }
}

TEST_CASE("moves made in the frame are moves on the user's board") {
    std::mt19937 random(5);
    for (unsigned trial = 0; trial < 500; ++trial) {
        const Shape shape{2 + trial % 5, 2 + trial / 5 % 5};
        const oracle::Cells goal = oracle::shuffled(shape.cells(), random);
        const GoalMap map(Board(shape, goal));
        Board framed = map.to_frame(goal);
        REQUIRE(framed == map.frame().goal());

        PackedMoves moves;
        Path path;
        while (path.size() < trial % 100) {
            if (const Move move = all_moves[random() % 4]; framed.play(move)) path.push_back(move);
        }
        for (const Move move : path) moves.append(code(move), 1);
        PackedMoves::Letters room;
        REQUIRE(map.from_frame(moves, room) == letters_of(map.from_frame(path)));
        const Board board = map.from_frame(framed);
        REQUIRE(oracle::played(goal, shape.columns, map.from_frame(moves, room)) ==
                oracle::Cells(board.tiles().begin(), board.tiles().end()));
    }
}

}  // namespace slidetb::core
