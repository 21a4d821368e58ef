// Each question, with each kind of goal, metric and method, with and without a file of tables.

#include <map>
#include <set>
#include <slidetb/generator.hpp>
#include <slidetb/slidetb.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/scratch.hpp"

namespace slidetb {
namespace {

/// A goal as text, and as the oracle has it: a colour for each tile, and one for each cell.
struct Puzzle {
    const char* goal;
    Shape shape;
    oracle::Cells tiles;    // of its boards, in order
    oracle::Cells colours;  // by tile
    oracle::Cells wanted;
};

const std::vector<Puzzle> puzzles{
    {"last", {2, 2}, {0, 1, 2, 3}, {0, 1, 2, 3}, {1, 2, 3, 0}},
    {"rows", {2, 2}, {0, 1, 2, 3}, {0, 1, 1, 2}, {1, 1, 2, 0}},
    {"3 0 5/1 4 2", {2, 3}, {0, 1, 2, 3, 4, 5}, {0, 1, 2, 3, 4, 5}, {3, 0, 5, 1, 4, 2}},
    {"columns", {3, 2}, {0, 1, 2, 3, 4, 5}, {0, 1, 2, 1, 2, 1}, {1, 2, 1, 2, 1, 0}},
    {"1 2 1/3 0 2", {2, 3}, {0, 1, 1, 2, 2, 3}, {0, 1, 2, 3}, {1, 2, 1, 3, 0, 2}},
    {"? 2/? 4/? 1", {3, 2}, {0, 1, 2, 3, 4, 5}, {9, 1, 2, 9, 4, 9}, {9, 2, 9, 4, 9, 1}},
    {"? ? 3/1 0 ?", {2, 3}, {0, 1, 2, 3, 4, 5}, {0, 1, 9, 3, 9, 9}, {9, 9, 3, 1, 0, 9}},
};

class Crossing {
public:
    Crossing(const Puzzle& puzzle, Metric metric)
        : puzzle_(puzzle),
          metric_(metric),
          truth_(goals(), puzzle.shape.columns, metric == Metric::mtm) {}

    void ask_all(const Solver& solver, Method method, std::mt19937& random) const {
        for (unsigned i = 0; i < 6; ++i) {
            oracle::Cells cells = puzzle_.tiles;
            std::ranges::shuffle(cells, random);
            INFO(to_text({puzzle_.shape, cells}));
            if (method == Method::ids && truth_.of(cells) > 12U) continue;
            const std::string moves = solve(solver, method, cells);
            if (method == Method::dfs || method == Method::greedy) {
                CHECK_THROWS_WITH(solver.hint({puzzle_.shape, cells}),
                                  SLIDETB_CONTAINS("needs shortest"));
            } else if (truth_.of(cells)) {
                hint(solver, cells);
                if (method != Method::fast) grade(solver, cells, moves);
            }
        }
    }

    /// All the boards at a distance, and not one more.
    void draw(const Solver& solver, bool direct) const {
        std::map<unsigned, std::set<oracle::Cells>> spheres;
        for (const auto& [cells, distance] : truth_.all()) spheres[distance].insert(cells);
        const unsigned farthest = spheres.rbegin()->first;
        for (const unsigned distance : {0U, 1U, farthest / 2, farthest}) {
            const std::set<oracle::Cells>& sphere = spheres[distance];
            Draw draw{.shape = puzzle_.shape,
                      .distances = Distances{distance, distance},
                      .farthest = distance == farthest && !direct,
                      .unique = sphere.size(),
                      .direct = direct};
            CHECK(drawn(solver, draw) == sphere);
            ++draw.unique;
            CHECK_THROWS_WITH(drawn(solver, draw),
                              SLIDETB_CONTAINS("only " + std::to_string(sphere.size())));
        }
    }

private:
    bool meets(const oracle::Cells& cells) const {
        return std::ranges::equal(cells, puzzle_.wanted, {},
                                  [&](std::uint8_t tile) { return puzzle_.colours[tile]; });
    }

    std::vector<oracle::Cells> goals() const {
        std::vector<oracle::Cells> all;
        oracle::Cells cells = puzzle_.tiles;
        do {
            if (meets(cells)) all.push_back(cells);
        } while (std::next_permutation(cells.begin(), cells.end()));
        return all;
    }

    oracle::Cells after(const oracle::Cells& cells, std::string_view moves) const {
        return oracle::played(cells, puzzle_.shape.columns, moves).value();
    }

    std::string solve(const Solver& solver, Method method, const oracle::Cells& cells) const {
        const Solution solution = solver.solve({puzzle_.shape, cells});
        REQUIRE(solution.status == (truth_.of(cells) ? Status::solved : Status::unsolvable));
        if (!truth_.of(cells)) return {};
        CHECK(solution.length ==
              (metric_ == Metric::mtm ? oracle::runs_in(solution.moves) : solution.moves.size()));
        CHECK(solution.lower_bound <= truth_.of(cells));
        if (method != Method::dfs && method != Method::greedy) {
            CHECK(solution.length == truth_.of(cells));
        }
        oracle::Cells now = cells;
        for (const char slide : solution.moves) {
            CHECK_FALSE(meets(now));
            now = after(now, {&slide, 1});
        }
        CHECK(meets(now));
        return solution.moves;
    }

    void hint(const Solver& solver, const oracle::Cells& cells) const {
        const Hint hint = solver.hint({puzzle_.shape, cells});
        CHECK(hint.length == truth_.of(cells));
        CHECK(hint.moves.size() >= 2);
        for (const HintedMove& move : hint.moves) {
            CHECK(move.left == truth_.of(after(cells, move.move)));
        }
    }

    void grade(const Solver& solver, const oracle::Cells& cells, const std::string& moves) const {
        const BoardView board{puzzle_.shape, cells};
        CHECK(solver.check(board, moves).verdict == Verdict::optimal);
        const std::string detour = oracle::played(cells, puzzle_.shape.columns, "u") ? "ud" : "du";
        const Review review = solver.review(board, detour);
        CHECK(review.shortest == truth_.of(cells));
        CHECK(review.steps.at(0).left == truth_.of(after(cells, detour.substr(0, 1))));
        CHECK(solver.check(board, detour + moves).verdict == Verdict::suboptimal);

        unsigned listed = 0;
        const Outcome all = solver.solve_all({board}, [&](const Solution& solution) {
            CHECK(meets(after(cells, solution.moves)));
            return ++listed > 0;
        });
        CHECK((all.status == Status::solved && listed > 0));
    }

    static std::set<oracle::Cells> drawn(const Solver& solver, const Draw& draw) {
        std::set<oracle::Cells> boards;
        Sampler sampler(solver, draw);
        for (std::uint64_t i = 0; i < draw.unique; ++i) boards.insert(sampler.next().cells);
        return boards;
    }

    const Puzzle& puzzle_;
    Metric metric_;
    oracle::Distances truth_;
};

TEST_CASE("every question gets the right answer, with every goal, metric and method") {
    const Puzzle& puzzle = puzzles[GENERATE(range(std::size_t{0}, puzzles.size()))];
    const Metric metric = GENERATE(Metric::stm, Metric::mtm);
    const Goal goal = read_goal(puzzle.goal, puzzle.shape);
    const test::Scratch scratch;
    generate({{puzzle.shape, goal, metric}}, scratch / "a.mdb");
    const Crossing crossing(puzzle, metric);
    std::mt19937 random(33);
    for (const bool has_file : {false, true}) {
        const Tablebase tablebase =
            has_file ? Tablebase({scratch / "a.mdb"}) : Tablebase::from_bytes(built_in_databases());
        for (std::size_t i = 0; i < names_of(Method{}).size(); ++i) {
            const auto method = static_cast<Method>(i);
            INFO(puzzle.goal << ", " << name(metric) << ", " << name(method)
                             << ", file: " << has_file);
            const Solver solver(
                tablebase,
                {.goal = goal, .method = method, .metric = metric, .time_limit = Seconds(20)});
            crossing.ask_all(solver, method, random);
            if (method <= Method::table) crossing.draw(solver, method == Method::table);
        }
    }
}

TEST_CASE("a draw with no table knows when its boards run out") {
    // Only two tiles are alike, which leaves far too many boards for a table.
    const Settings settings{.goal = read_goal("1 2 3 4/5 6 7 8/9 10 11 12/? ? 15 0"),
                            .time_limit = Seconds(0)};
    Sampler sampler(Solver(Tablebase::from_bytes({}), settings),
                    {.shape = {4, 4}, .distances = Distances{6, 6}, .unique = 1});
    std::set<oracle::Cells> boards;
    const auto draw_all = [&] {
        while (boards.insert(sampler.next().cells).second) {
        }
    };
    CHECK_THROWS_WITH(draw_all(), SLIDETB_CONTAINS("only 214"));
    CHECK(boards.size() ==
          std::size_t{2} * 107);  // as OEIS A089473 counts them, in both orders of the two
}

TEST_CASE("a direct draw reaches a great distance with any seed") {
    const Solver solver(Tablebase::from_bytes({}), {.time_limit = Seconds(0)});
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        const Board board =
            Sampler(
                solver,
                {.shape = {7, 7}, .seed = seed, .distances = Distances{224, 224}, .direct = true})
                .next();
        int steps = 0;
        for (int cell = 0; const int tile : board.cells) {
            if (tile != 0) {
                steps += std::abs(cell / 7 - (tile - 1) / 7) + std::abs(cell % 7 - (tile - 1) % 7);
            }
            ++cell;
        }
        CHECK(steps == 224);
    }
}

}  // namespace
}  // namespace slidetb
