#include "query/search/fast/beam.hpp"

#include "query/search/fast/line_by_line.hpp"
#include "query/search/fast/scout.hpp"
#include "slidetb/slidetb.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/oracle.hpp"

namespace slidetb::core {

namespace {

Board drawn(const Board& goal, std::uint64_t seed) {
    return Board(
        Sampler(Solver(Tablebase::from_bytes({}), {.goal = copy_of(goal)}), {goal.shape(), seed})
            .next());
}

bool leads(const Board& from, const Path& path, const Board& to) {
    return oracle::played(copy_of(from).cells, from.shape().columns, letters_of(path)) ==
           copy_of(to).cells;
}

}  // namespace

TEST_CASE("line by line solves every small board, wherever the goal has its blank") {
    for (const Shape shape : {Shape{2, 2}, Shape{2, 3}, Shape{3, 2}}) {
        for (Cell blank = 0; blank < shape.cells(); ++blank) {
            const oracle::Cells goal = oracle::in_order(shape.cells(), blank);
            const oracle::Distances distances(goal, shape.columns);
            for (const auto& [cells, distance] : distances.all()) {
                REQUIRE(leads({shape, cells}, solve_line_by_line({shape, cells}, {shape, goal}),
                              {shape, goal}));
            }
        }
    }
}

TEST_CASE("line by line solves large boards, rows or columns first") {
    std::mt19937 random(1);
    for (unsigned trial = 0; trial < 3000; ++trial) {
        const Shape shape{2 + trial % 5, 2 + trial / 5 % 5};
        const Board goal(shape, oracle::shuffled(shape.cells(), random));
        const Board board = drawn(goal, trial);
        REQUIRE(leads(board, solve_line_by_line(board, goal, trial / 25 % 2 == 0), goal));
    }
}

TEST_CASE("a score depends on the board, not on the way to it") {
    const Board goal = Frame::of({5, 4}, 5).goal();
    const CellFlags spare(GENERATE(0U, 0b1100'0100'0011U));
    const Score score(goal, weights_for(goal.shape()), true, spare);
    Board board = drawn(goal, 1);
    const Path there = solve_line_by_line(board, goal, true);
    Path round = reversed(solve_line_by_line(board, goal, false));
    round.insert(round.begin(), there.begin(), there.end());

    double sum = 0;
    Score::Front front = score.front(board.tiles().data(), board.blank());
    for (const Move move : round) {
        const Score::Slide& slide =
            *std::ranges::find(score.slides(board.blank()), move, &Score::Slide::move);
        sum += score.change(board.tiles().data(), slide, score.view(board.tiles().data(), slide));
        front = score.after(front, board.tiles().data(), slide);
        board.play(move);
        REQUIRE(std::bit_cast<std::uint32_t>(front) ==
                std::bit_cast<std::uint32_t>(score.front(board.tiles().data(), board.blank())));
    }
    CHECK(std::abs(sum) < 0.01);
}

TEST_CASE("the surroundings see a board and its mirror image alike") {
    const Surroundings& surroundings = Surroundings::built_in();
    const auto mirrored = turned_bearings([](Offset offset) { return offset.mirrored(); });
    std::mt19937 random(1);
    const auto any_bearing = [&] { return static_cast<Bearing>(random() % bearings); };
    for (unsigned trial = 0; trial < 1000; ++trial) {
        Surroundings::View view{};
        Surroundings::View image{};
        for (std::size_t i = 0; i < view.size(); ++i) {
            view[i] = any_bearing();
            image[Surroundings::place_in_window(Surroundings::window[i].mirrored())] =
                mirrored[view[i]];
        }
        const Bearing before = any_bearing();
        REQUIRE(surroundings.outlook(view) == surroundings.outlook(image));
        REQUIRE(surroundings.change(before, view) == surroundings.change(mirrored[before], image));
    }
}

TEST_CASE("the fitted surroundings shorten a beam's solutions, with and without spare tiles") {
    const Board goal = Frame::of({7, 7}, 0).goal();
    const CellFlags spare(GENERATE(0U, (1U << 28U) - 1));
    const auto length = [&](const Surroundings& surroundings) {
        const Score score(goal, weights_for(goal.shape()), true, spare, surroundings);
        std::size_t sum = 0;
        for (unsigned seed = 0; seed < 6; ++seed) {
            sum += beam_search({drawn(goal, seed), score, 2000, 1U << 26U,
                                [](const BeamLevel&) { return 40U; }})
                       .path.size();
        }
        return sum;
    };
    CHECK(length(Surroundings::built_in()) * 100 <
          length(Surroundings(Surroundings::Fitted<std::int8_t>{})) * 95);
}

TEST_CASE("a beam of a set width comes well under twice the Manhattan distance") {
    const Shape shape = GENERATE(Shape{5, 5}, Shape{8, 6}, Shape{12, 12});
    const Board goal = Frame::of(shape, GENERATE(0U, 12U)).goal();
    const Score score(goal, weights_for(shape), true);
    double length = 0;
    double manhattan = 0;
    for (unsigned seed = 0; seed < 4; ++seed) {
        const Board board = drawn(goal, seed);
        const BeamResult result =
            beam_search({board, score, 10'000, 1U << 28U, [](const BeamLevel&) { return 200U; }});
        REQUIRE(leads(board, result.path, goal));
        length += static_cast<double>(result.path.size());
        manhattan += score.manhattan(board.tiles().data());
    }
    CHECK(length < 1.8 * manhattan);
}

TEST_CASE("a beam of whole runs leads to the goal, in fewer moves than one of slides") {
    const Board goal = Frame::of(GENERATE(Shape{6, 6}, Shape{16, 3}), 0).goal();
    const Board board = drawn(goal, 1);
    const Score score(goal, weights_for(goal.shape()), true);
    const auto moves = [&](Metric metric) {
        BeamRequest request{board, score, 2000, 1U << 26U, [](const BeamLevel&) { return 200U; }};
        request.metric = metric;
        const Path path = beam_search(request).path;
        REQUIRE(leads(board, path, goal));
        return length_of(Metric::mtm, path);
    };
    CHECK(moves(Metric::mtm) < moves(Metric::stm));
}

TEST_CASE("a scout offers only a solution as long as the bound, the same on any threads") {
    const Board goal = Frame::of({4, 2}, 0).goal();
    const oracle::Distances distances(copy_of(goal).cells, 2);
    const Board board = drawn(goal, GENERATE(range(1U, 6U)));
    const unsigned shortest = distances.all().at(copy_of(board).cells);
    const Settings settings;
    Deadline deadline(settings, settings.goal, goal.shape(), nullptr);
    Workers one(1);
    Workers three(3);
    const Scout scout = beam_scout(board, goal, one, deadline);
    CHECK(scout(shortest, 10).nodes.generated == 0);
    CHECK_FALSE(scout(shortest - 2, 1'000'000).solved());
    const Path path = scout(shortest, 1'000'000).path;
    CHECK((path.size() == shortest && leads(board, path, goal)));
    CHECK(beam_scout(board, goal, three, deadline)(shortest, 1'000'000).path == path);
}

TEST_CASE("a beam narrows to fit its memory") {
    const Board goal = Frame::of({6, 6}, 0).goal();
    const Score score(goal, weights_for(goal.shape()), true);
    constexpr std::uint64_t memory = 1U << 20U;
    const Board board = drawn(goal, 1);
    const BeamResult result =
        beam_search({board, score, 10'000, memory, [](const BeamLevel&) { return 1U << 24U; }});
    CHECK(result.solved);
    CHECK(result.nodes.expanded * sizeof(std::uint32_t) < memory / 2);
}

}  // namespace slidetb::core
