#include <slidetb/slidetb.h>

#include <array>
#include <memory>

#include "tests/support/catch.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/scratch.hpp"

namespace slidetb {

namespace {

slidetb_status opening(const std::string& path, slidetb_error* error) {
    const char* name = path.c_str();
    slidetb_tablebase* tablebase = nullptr;
    const slidetb_status status = slidetb_open(&name, 1, &tablebase, error);
    CHECK((tablebase != nullptr) == (status == SLIDETB_OK));
    slidetb_close(tablebase);
    return status;
}

}  // namespace

TEST_CASE("the C interface answers into the caller's buffers") {
    const char* path = SLIDETB_GOLDEN;
    slidetb_tablebase* tablebase = nullptr;
    REQUIRE(slidetb_open(&path, 1, &tablebase, nullptr) == SLIDETB_OK);
    const std::unique_ptr<slidetb_tablebase, decltype(&slidetb_close)> owner(tablebase,
                                                                             slidetb_close);
    slidetb_puzzle puzzle{3, 3, nullptr};
    oracle::Cells cells{1, 2, 3, 4, 5, 6, 0, 7, 8};
    slidetb_settings settings{};
    settings.size = sizeof settings;
    slidetb_error error{};
    std::array<char, 3> moves{};
    const auto solve = [&] {
        return slidetb_solve(tablebase, &puzzle, cells.data(), &settings, moves.data(),
                             moves.size(), &error);
    };

    SECTION("a solution that just fits") {
        CHECK(solve() == SLIDETB_OK);
        CHECK(moves == std::array{'r', 'r', '\0'});
        char move = 0;
        CHECK(slidetb_next_move(tablebase, &puzzle, cells.data(), nullptr, &move, nullptr) ==
              SLIDETB_OK);
        CHECK(move == 'r');
    }
    SECTION("one that does not") {
        const slidetb_distances three{3, 3};
        unsigned distance = 0;
        CHECK(slidetb_random(tablebase, &puzzle, 1, &three, cells.data(), nullptr) == SLIDETB_OK);
        CHECK(slidetb_distance(tablebase, &puzzle, cells.data(), nullptr, &distance, nullptr) ==
              SLIDETB_OK);
        CHECK(distance == 3);
        CHECK(solve() == SLIDETB_NO_ROOM);
    }
    SECTION("unsolvable, but for a goal of the caller's") {
        std::swap(cells[0], cells[1]);
        CHECK(solve() == SLIDETB_UNSOLVABLE);
        CHECK(slidetb_solvable(&puzzle, cells.data(), nullptr) == SLIDETB_UNSOLVABLE);
        puzzle.goal = cells.data();
        CHECK(solve() == SLIDETB_OK);
    }
    SECTION("a goal that asks for less, and a review") {
        cells = {2, 1, 3, 4, 5, 6, 7, 0, 8};
        settings.goal = "rows";
        CHECK(slidetb_reaches(&puzzle, cells.data(), nullptr, nullptr) == SLIDETB_UNSOLVABLE);
        CHECK(slidetb_reaches(&puzzle, cells.data(), &settings, nullptr) == SLIDETB_OK);
        std::string seen;
        int shortest = 0;
        const auto note = [](void* text, const slidetb_reviewed_move* move) {
            *static_cast<std::string*>(text) +=
                move->move + std::to_string(move->lost) + move->best + ' ';
        };
        CHECK(slidetb_review(tablebase, &puzzle, cells.data(), "lrr", &settings, &shortest, note,
                             &seen, &error) == SLIDETB_OK);
        CHECK(seen == "l2r r0r r0r ");
        CHECK(shortest == 1);
    }
    SECTION("invalid") {
        cells[0] = 2;
        CHECK(solve() == SLIDETB_INVALID);
        CHECK_THAT(error.message, SLIDETB_CONTAINS("tile 2 is repeated"));
        puzzle.rows = 1'000'000;
        CHECK(solve() == SLIDETB_INVALID);
        CHECK(slidetb_solvable(nullptr, nullptr, nullptr) == SLIDETB_INVALID);
    }
    SECTION("a search in parts") {
        cells = {2, 3, 4, 1, 5, 0, 7, 6, 8};
        settings.method = SLIDETB_METHOD_IDASTAR;
        settings.parts = 8;
        const auto parts_with_none = [&](unsigned most) {
            settings.max_length = &most;
            unsigned count = 0;
            for (settings.part = 1; settings.part <= settings.parts; ++settings.part) {
                std::array<char, 20> room{};
                const slidetb_status status = slidetb_solve(
                    tablebase, &puzzle, cells.data(), &settings, room.data(), room.size(), &error);
                count += status == SLIDETB_NONE ? 1 : 0;
                CHECK((status == SLIDETB_NONE || std::string(room.data()).size() == 19));
            }
            settings.max_length = nullptr;
            return count;
        };
        CHECK(parts_with_none(18) == 8);
        const unsigned count = parts_with_none(19);
        CHECK((0 < count && count < 8));
    }
    SECTION("cancelled") {
        puzzle = {4, 4, nullptr};
        cells = {0, 15, 9, 13, 11, 12, 10, 14, 3, 7, 6, 2, 4, 8, 5, 1};
        int calls = 0;
        settings.cancelled = [](void* count) { return ++*static_cast<int*>(count) / 5; };
        settings.context = &calls;
        CHECK(solve() == SLIDETB_GAVE_UP);
        CHECK(calls == 5);
        CHECK((50 < error.lower_bound && error.lower_bound <= 80));
    }
    SECTION("looked up, where there is a move table") {
        const auto look_up = [&](slidetb_metric metric) {
            return slidetb_look_up(tablebase, &puzzle, cells.data(), metric, moves.data(),
                                   moves.size(), &error);
        };
        CHECK(look_up(SLIDETB_METRIC_STM) == SLIDETB_OK);
        CHECK(moves == std::array{'r', 'r', '\0'});
        CHECK(look_up(SLIDETB_METRIC_MTM) == SLIDETB_OK);  // from a built-in table
        std::swap(cells[0], cells[1]);
        CHECK(look_up(SLIDETB_METRIC_STM) == SLIDETB_UNSOLVABLE);
        CHECK(error.remedy == SLIDETB_REMEDY_NONE);
        puzzle = {2, 5, nullptr};
        cells = {1, 2, 3, 4, 5, 6, 7, 8, 0, 9};
        CHECK(look_up(SLIDETB_METRIC_STM) == SLIDETB_MISSING);
        CHECK(error.remedy == SLIDETB_REMEDY_GENERATE_TABLE);
    }
}

TEST_CASE("the C interface has all that the command line has") {
    const std::string file = test::contents(SLIDETB_GOLDEN);
    const slidetb_bytes bytes{file.data(), file.size()};
    slidetb_tablebase* tablebase = nullptr;
    REQUIRE(slidetb_open_bytes(&bytes, 1, &tablebase, nullptr) == SLIDETB_OK);
    const std::unique_ptr<slidetb_tablebase, decltype(&slidetb_close)> owner(tablebase,
                                                                             slidetb_close);
    const slidetb_puzzle puzzle{3, 3, nullptr};
    oracle::Cells cells{1, 2, 3, 4, 5, 6, 0, 7, 8, /**/ 2, 1, 3, 4, 5, 6, 7, 8, 0};
    slidetb_settings settings{};
    settings.size = sizeof settings;
    std::array<char, 64> text{};
    std::string heard;
    static constexpr auto hear = [](void* context, const std::string& words) {
        *static_cast<std::string*>(context) += words + ';';
    };

    SECTION("search, with structs from an earlier or a later release") {
        struct {
            slidetb_solution solution;
            int later;
        } longer{{}, 7};
        longer.solution.size = sizeof longer;
        settings.method = SLIDETB_METHOD_ASTAR;
        settings.order = "not an order";
        const auto search = [&] {
            return slidetb_search(tablebase, &puzzle, cells.data(), &settings, &longer.solution,
                                  text.data(), text.size(), nullptr);
        };
        CHECK(search() == SLIDETB_INVALID);
        settings.size = offsetof(slidetb_settings, order);
        CHECK(search() == SLIDETB_OK);
        CHECK(std::string(text.data()) == "rr");
        CHECK((longer.solution.method == SLIDETB_METHOD_ASTAR && longer.solution.lower_bound == 2 &&
               longer.later == 7));
        settings.size = 0;
        CHECK(search() == SLIDETB_INVALID);
    }
    SECTION("all solutions") {
        const slidetb_puzzle small{2, 2, nullptr};
        const oracle::Cells opposite{0, 3, 2, 1};
        settings.order = "rdlu";
        const auto visit = [](void* context, const char* moves) {
            hear(context, moves);
            return 0;
        };
        CHECK(slidetb_solve_all(tablebase, &small, opposite.data(), &settings, visit, &heard,
                                nullptr) == SLIDETB_OK);
        CHECK(heard == "rdlurd;druldr;");
    }
    SECTION("hint and check") {
        const auto visit = [](void* context, const slidetb_hinted_move* move) {
            hear(context, move->move + std::to_string(move->tile) + std::to_string(move->left));
        };
        CHECK(slidetb_hint(tablebase, &puzzle, cells.data(), nullptr, visit, &heard, nullptr) ==
              SLIDETB_OK);
        CHECK(heard == "r71;u43;");
        slidetb_grade grade{};
        grade.size = sizeof grade;
        CHECK(slidetb_check(tablebase, &puzzle, cells.data(), "udrr", nullptr, &grade, nullptr) ==
              SLIDETB_OK);
        CHECK((grade.verdict == SLIDETB_VERDICT_SUBOPTIMAL && grade.length == 4 &&
               grade.shortest == 2 && grade.step == -1));
    }
    SECTION("batches") {
        settings.threads = SLIDETB_ALL_CORES;
        std::array<int16_t, 2> lengths{};
        std::array<uint8_t, 8> flags{};
        const auto visit = [](void* context, size_t index, const slidetb_solution* solution,
                              const char* moves) {
            hear(context, std::to_string(index) + (solution->status == SLIDETB_OK ? moves : "-"));
        };
        CHECK(slidetb_batch_solve(tablebase, &puzzle, cells.data(), 2, &settings, visit, &heard,
                                  nullptr) == SLIDETB_OK);
        CHECK(heard == "0rr;1-;");
        CHECK(slidetb_batch_best_moves(tablebase, &puzzle, cells.data(), 2, &settings, flags.data(),
                                       nullptr) == SLIDETB_OK);
        CHECK(flags == std::array<uint8_t, 8>{0, 0, 0, 1, 0, 0, 0, 0});
        slidetb_draw draw{};
        draw.size = sizeof draw;
        draw.farthest = 1;
        CHECK(slidetb_batch_random(tablebase, &puzzle, &draw, nullptr, cells.data(), 1, nullptr) ==
              SLIDETB_OK);
        CHECK(slidetb_batch_distances(tablebase, &puzzle, cells.data(), 2, &settings,
                                      lengths.data(), nullptr) == SLIDETB_OK);
        CHECK(lengths == std::array<int16_t, 2>{31, -1});
    }
    SECTION("export and info") {
        const slidetb_puzzle six{3, 2, nullptr};
        unsigned boards = 0;
        const auto count = [](void* context, const uint8_t*, const char*) {
            ++*static_cast<unsigned*>(context);
            return 0;
        };
        CHECK(slidetb_export(tablebase, &six, nullptr, count, &boards, nullptr) == SLIDETB_OK);
        CHECK(boards == 360);
        const auto visit = [](void* context, const slidetb_table* table) {
            if (table->is_move_table != 0 && table->puzzle.columns == 3) {
                hear(context, std::to_string(table->distances));
            }
        };
        CHECK(slidetb_info(tablebase, visit, &heard, nullptr) == SLIDETB_OK);
        CHECK(heard.starts_with("32;"));
    }
    SECTION("ranks and text") {
        CHECK(slidetb_write_moves(&puzzle, cells.data(), "rr", SLIDETB_FORM_TILES,
                                  SLIDETB_METRIC_STM, text.data(), text.size(),
                                  nullptr) == SLIDETB_OK);
        CHECK(std::string(text.data()) == "7 8");
        CHECK(slidetb_apply(&puzzle, cells.data(), "L", SLIDETB_NOTATION_SLIDY, SLIDETB_METRIC_STM,
                            nullptr) == SLIDETB_OK);
        uint64_t rank = 0;
        CHECK(slidetb_rank(&puzzle, cells.data(), &rank, nullptr) == SLIDETB_OK);
        CHECK(rank == 1);
        CHECK(slidetb_unrank(&puzzle, 0, cells.data(), nullptr) == SLIDETB_OK);
        CHECK(slidetb_read_goal("spiral", 3, 3, &cells[9], nullptr) == SLIDETB_OK);
        CHECK(cells == oracle::Cells{1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 8, 0, 4, 7, 6, 5});

        const std::string boards = "1 2/3 0\n1 1/3 0\n";
        const auto visit = [](void* context, const slidetb_record* record) {
            std::array<char, 16> board{};
            slidetb_write_board(&record->puzzle, record->cells, board.data(), board.size(),
                                nullptr);
            hear(context, record->kind == SLIDETB_RECORD_BOARD ? board.data() : record->message);
        };
        CHECK(slidetb_read_boards(boards.data(), boards.size(), nullptr, visit, &heard, nullptr) ==
              SLIDETB_OK);
        CHECK(heard == "1 2/3 0;tile 1 is repeated, and tile 2 is missing;");
    }
}

TEST_CASE("the C interface tells bad files apart") {
    const test::Scratch scratch;
    const std::string path = (scratch / "a.mdb").string();
    slidetb_error error{};
    CHECK(opening(path, &error) == SLIDETB_MISSING);
    test::save(path, "some text");
    CHECK(opening(path, nullptr) == SLIDETB_UNSUPPORTED);
    test::save(path, "");
    CHECK(opening(path, &error) == SLIDETB_DAMAGED);
    CHECK_THAT(error.message, SLIDETB_CONTAINS(path));
    CHECK(opening(std::string(2000, 'a'), &error) == SLIDETB_MISSING);
    CHECK(std::string(error.message).size() == sizeof error.message - 1);
}

}  // namespace slidetb

TEST_CASE("C counts in the metric that it is given") {
    slidetb_tablebase* tablebase = nullptr;
    REQUIRE(slidetb_open(nullptr, 0, &tablebase, nullptr) == SLIDETB_OK);
    const slidetb_puzzle eight{3, 3, nullptr};
    std::array<uint8_t, 9> cells{1, 2, 3, 4, 5, 6, 0, 7, 8};
    slidetb_settings settings{};
    settings.size = sizeof settings;
    settings.metric = SLIDETB_METRIC_MTM;
    int16_t length = 0;
    CHECK(slidetb_batch_distances(tablebase, &eight, cells.data(), 1, &settings, &length,
                                  nullptr) == SLIDETB_OK);
    CHECK(length == 1);
    std::array<char, 8> text{};
    CHECK(slidetb_write_moves(&eight, cells.data(), "rr", SLIDETB_FORM_TILES, SLIDETB_METRIC_MTM,
                              text.data(), text.size(), nullptr) == SLIDETB_OK);
    CHECK(std::string(text.data()) == "8");
    CHECK(slidetb_apply(&eight, cells.data(), "8", SLIDETB_NOTATION_BLANK, SLIDETB_METRIC_MTM,
                        nullptr) == SLIDETB_OK);
    CHECK(cells.back() == 0);
    slidetb_close(tablebase);
}
