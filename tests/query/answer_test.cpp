// A verdict is right, or the answer is invalid.

#include <slidetb/slidetb.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/oracle.hpp"

namespace slidetb {
namespace {

const Solver& grader(Metric metric = Metric::stm) {
    static const Tablebase tablebase = Tablebase::from_bytes(built_in_databases());
    static const std::array solvers{Solver(tablebase), Solver(tablebase, {.metric = Metric::mtm})};
    return solvers[metric == Metric::mtm ? 1 : 0];
}

std::string graded(const Board& board, const std::string& answer, const Solver& solver = grader()) {
    std::string verdict;
    solver.check_each(std::array{Problem{board, nullptr, answer}},
                      [&](std::size_t /*index*/, const Grade& grade) { verdict = to_text(grade); });
    return verdict;
}

TEST_CASE("an answer is graded only if it has one reading") {
    const auto [answer, verdict] = GENERATE(table<std::string, std::string>({
        {"1. R\n2. R", "optimal"},
        {"Step 1: right\nStep 2: right", "optimal"},
        {"- R\n- R", "optimal"},
        {"7L-8L", "optimal"},
        {"1. 7\n2. 8", "optimal"},
        {"Solution (2 moves):\n1) R\n2) R", "optimal"},
        {"Start: 123456078\nmoves: R → R\ntime: 0.5", "optimal"},
        {"Up? No.\n<answer>ud</answer> or \\boxed{RR}", "optimal"},
        {"123456708 -> 123456780", "optimal"},
        {"1. R\n2. D", "illegal 2"},
        {"Case 1: -1", "unsolved"},
        {"1. R\n3. R", "invalid"},
        {"1 R\n2 R", "invalid"},
        {"2 R", "invalid"},
        {"RR 2", "invalid"},
        {"→ →", "invalid"},
        {"-", "invalid"},
        {"Solution (3 moves): rr", "invalid"},
        {"ud\nSolution: rr", "invalid"},
        {"<answer>rr", "invalid"},
        {"123456078\n123456780", "invalid"},
        {"I got to 123456708 and stopped", "invalid"},
        {"TimeoutError: no solution after 60 s", "invalid"},
    }));
    CAPTURE(answer);
    CHECK(graded(read_board("123456078"), answer) == verdict);
}

TEST_CASE("check reads every form that a solution is written in") {
    std::mt19937 random(34);
    for (unsigned i = 0; i < 120; ++i) {
        const Shape shape = std::array<Shape, 4>{{{2, 2}, {2, 3}, {3, 3}, {4, 4}}}[i % 4];
        const Metric metric = i / 4 % 2 == 0 ? Metric::stm : Metric::mtm;
        const Board board{shape.rows, shape.columns,
                          oracle::scrambled(oracle::in_order(shape.cells(), shape.cells() - 1),
                                            shape.columns, i / 8, random)};
        const Solution solution = grader(metric).solve(board);
        for (const Form form : {Form::moves, Form::tiles, Form::boards, Form::steps}) {
            CAPTURE(to_text(board), to_text(board, solution, form));
            CHECK(graded(board, to_text(board, solution, form), grader(metric)) == "optimal");
        }
        for (const Form form : {Form::json, Form::csv}) {
            const std::string file =
                (form == Form::csv ? csv_header() + '\n' : "") + to_text(board, solution, form);
            CHECK(answers_for(std::array<std::string, 1>{}, file).at(0).moves == solution.moves);
        }
    }
}

TEST_CASE("a right answer is optimal or invalid, however it is decorated") {
    const auto openings =
        std::to_array<std::string>({"", "", "", "Solution: ", "Case 3: ", "Answer =\n", "<answer>",
                                    "[", "I think ", "% moves: ", "%\n", "cost: %\npath: "});
    const auto fronts =
        std::to_array<std::string>({"", "", "", "#. ", "#) ", "Step #: ", "Move #: ", "# ",
                                    "#: ", "- ", "* ", "'", "(#) ", "#, "});
    const auto betweens = std::to_array<std::string>(
        {" ", ", ", "\n", "\r\n", " -> ", "→", "-", "; ", " then ", ".\n"});
    const auto endings =
        std::to_array<std::string>({"", "", "", ".", " (% moves)", "\nnodes: 17", "</answer>", "]",
                                    " %", "\n%", ", done", "\nTotal: % steps"});
    std::mt19937 random(35);
    const auto any = [&](const auto& texts) { return texts[random() % texts.size()]; };
    const auto filled = [](std::string text, char hole, std::size_t number) {
        const std::size_t at = text.find(hole);
        return at == std::string::npos ? text : text.replace(at, 1, std::to_string(number));
    };
    unsigned optimal = 0;
    for (unsigned i = 0; i < 4000; ++i) {
        const Board board{3, 3, oracle::scrambled(oracle::in_order(9, 8), 3, 30, random)};
        const std::string moves = grader().solve(board).moves;
        if (moves.empty()) continue;
        const std::string front = any(fronts);
        const std::string between = any(betweens);
        std::string answer = filled(any(openings), '%', moves.size());
        for (std::size_t made = 0; const char move : moves) {
            const std::string word =
                std::array{"Up", "Down", "Left", "Right"}[std::string_view("udlr").find(move)];
            answer.append(made > 0 ? between : "");
            answer.append(filled(front, '#', ++made)).append(word, 0, i % 2 == 0 ? 1 : word.size());
        }
        answer += filled(any(endings), '%', moves.size());
        const std::string verdict = graded(board, answer);
        CAPTURE(to_text(board), answer);
        REQUIRE((verdict == "optimal" || verdict == "invalid"));
        optimal += verdict == "optimal" ? 1U : 0U;
    }
    CHECK(optimal > 1000);
}

TEST_CASE("a file of answers may be as untidy as one of boards") {
    const std::string file =
        GENERATE("# week 1\nrr # easy\nr\n\n", "\xEF\xBB\xBFmoves\r\nrr\r\nr", R"(["rr", "r"])",
                 "[\n \"rr\",\n \"r\"\n]\n", "Week 3,\n,\nid,Answer\n2.0,r\n1.0,rr\n",
                 "sep=;\nname;moves\na;rr\nb;r\n",
                 "{\"id\": 2, \"path\": \"r\"}\n{\"id\": 1, \"path\": \"rr\"}");
    const std::vector<Answer> answers = answers_for(std::array<std::string, 2>{"1", "2"}, file);
    CAPTURE(file);
    CHECK((answers[0].moves == "rr" && answers[1].moves == "r"));
    CHECK_THROWS_WITH(answers_for(std::array<std::string, 1>{}, "id,reply\n7,rr\n"),
                      SLIDETB_CONTAINS("no column"));
}

TEST_CASE("a file of answers has the same lines in pieces of any size") {
    const std::size_t size = GENERATE(1U, 2U, 3U, 100U);
    std::string_view text = "rr\r\n\r\nr\ru\n\nd";
    const auto next_piece = [&] {
        return std::exchange(text, text.substr(std::min(size, text.size()))).substr(0, size);
    };
    AnswerSheet sheet(next_piece, false);
    for (const char* moves : {"rr", "", "r", "u", "", "d"}) CHECK(sheet.take({}).moves == moves);
    CHECK(!sheet.take({}).moves);
}

TEST_CASE("an answer past the limit is refused, with its line") {
    const std::string file = "r\n" + std::string((8U << 20U) + 1, 'r');
    CHECK_THROWS_WITH(answers_for(std::array<std::string, 2>{}, file),
                      SLIDETB_CONTAINS("line 2 is longer than 8 MiB"));
}

}  // namespace
}  // namespace slidetb
