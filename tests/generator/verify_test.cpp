#include "generator/verify/verify.hpp"

#include <random>

#include "common/index/move_index.hpp"
#include "common/text/formatted.hpp"
#include "generator/plan/partitions.hpp"
#include "generator/verify/plain_graph.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/databases.hpp"
#include "tests/support/scratch.hpp"

namespace slidetb::core {

namespace {

/// Each change is written out with valid checksums, so only the proof can find it.
class Forgery {
public:
    explicit Forgery(const std::vector<test::Wanted>& tracked) {
        test::write_database(path_, tracked);
        tables = test::read_tables(path_);
    }

    std::uint64_t verified() {
        test::write_tables(path_, tables);
        return verify(path_, workers_, test::silent);
    }

    std::vector<test::Table> tables;

private:
    test::Scratch scratch_;
    std::filesystem::path path_ = scratch_ / "forged.mdb";
    Workers workers_{2};
};

constexpr Frame eight{{3, 3}, 0};

}  // namespace

TEST_CASE("verify finds one wrong entry in a move table") {
    Forgery forgery({{eight}});
    test::Table& table = forgery.tables[0];

    SECTION("none") {
        CHECK(forgery.verified() == 181'440);
    }
    SECTION("a move that is legal, but leads away") {
        // The first entry is 1 0 2/3 4 5/6 7 8, which only `l` solves in one move.
        REQUIRE((table.entries[0] & 3U) == code(Move::left));
        table.entries[0] ^= 1U;  // now `r`
        CHECK_THROWS_SAYING(forgery.verified(), "wrong move for 1 0 2/3 4 5/6 7 8");
    }
    SECTION("a move off the board") {
        table.entries[3000] &= 0b1111'1100;
        CHECK_THROWS_SAYING(forgery.verified(), "wrong move");
    }
    SECTION("a count") {
        std::swap(table.header.counts[20], table.header.counts[21]);
        CHECK_THROWS_SAYING(forgery.verified(), "wrong counts");
    }
    SECTION("a rare board") {
        table.rare[table.rare.size() - 8] ^= 1U;
        CHECK_THROWS_SAYING(forgery.verified(), "boards at distance 31");
    }
}

TEST_CASE("verify finds one wrong entry in a pattern table") {
    Forgery forgery({{eight, 0b000'011'110U}, {eight, 0b111'100'000U}});

    SECTION("none") {
        CHECK(forgery.verified() ==
              forgery.tables[0].header.total() + forgery.tables[1].header.total());
    }
    SECTION("any flipped bit") {
        std::mt19937 random(GENERATE(range(0U, 20U)));
        test::Table& table = forgery.tables[random() % 2];
        const std::uint64_t entry = random() % table.header.total();
        table.entries[entry / 8] ^= static_cast<std::uint8_t>(1U << entry % 8);
        CHECK_THROWS_SAYING(forgery.verified(), formatted("wrong bit for pattern entry {}", entry));
    }
    SECTION("a tile left out") {
        forgery.tables.pop_back();
        CHECK_THROWS_SAYING(forgery.verified(), "leave out a tile");
    }
    SECTION("a tile counted twice") {
        std::get<CellSet>(forgery.tables[1].header.tracked) ^= only(4) | only(5);
        CHECK_THROWS_SAYING(forgery.verified(), "leave out a tile");
    }
}

TEST_CASE("verify finds one wrong entry in a multi-tile table") {
    constexpr Frame frame{{3, 3}, 0, Metric::mtm};
    Forgery forgery({{frame}, {frame, colourings_of(frame, 3)[0]}});

    SECTION("none") {
        CHECK(forgery.verified() == 181'440 + 6 * 560);
    }
    SECTION("a stop that is not a best one") {
        // The first entry is the top row of the goal, where the blank belongs in the first cell.
        forgery.tables[0].entries[0] ^= GENERATE(std::uint8_t{1}, std::uint8_t{3});
        CHECK_THROWS_SAYING(forgery.verified(), "wrong move for 0 1 2/3 4 5/6 7 8");
    }
    SECTION("any value") {
        std::mt19937 random(GENERATE(range(0U, 6U)));
        Bytes& values = forgery.tables[1].entries;
        values[random() % values.size()] ^= 1U;
        CHECK_THROWS_SAYING(forgery.verified(), "wrong value");
    }
    SECTION("a count") {
        ++forgery.tables[GENERATE(0U, 1U)].header.counts[3];
        CHECK_THROWS(forgery.verified());
    }
}

TEST_CASE("verify's slides of thirteen tiles are the board's, and so are the reader's") {
    const Frame frame{{7, 2}, 0};
    const PlainGraph graph(frame, all_tiles(frame));
    const MoveIndex index(frame);
    REQUIRE(graph.parts() * graph.part_size() == 43'589'145'600);
    std::mt19937 random(13);
    for (unsigned trial = 0; trial < 2000; ++trial) {
        const PlainGraph::Part part(graph, random() % graph.parts());
        const std::size_t i = random() % graph.part_size();
        const MoveIndex::Entry entry{first_cell(part.spot().region), part.rank(i)};
        REQUIRE(frame.solvable(index.board(entry)));
        REQUIRE(index.entry(index.number(entry)) == entry);
        for (std::size_t step = 0; step < part.spot().steps.size(); ++step) {
            Board board = index.board(entry);
            board.play(part.spot().steps[step].move);
            REQUIRE(part.rank_after(i, step) == index.entry(board).rank);
            REQUIRE(index.after(entry, part.spot().steps[step].move) == index.entry(board));
        }
    }
}

}  // namespace slidetb::core
