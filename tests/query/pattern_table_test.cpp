#include "common/tables/pattern_table.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/databases.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/scratch.hpp"

namespace slidetb::core {

TEST_CASE("every pattern value is the plain search's") {
    const test::Wanted pattern = GENERATE(values<test::Wanted>({
        {{{3, 3}, 0}, 0b000'000'110U},
        {{{3, 3}, 4}, 0b101'001'111U},
        {{{4, 3}, 1}, 0b100'010'001'100U},
        {{{4, 2}, 2}, 0b10'11'00'11U},
        {{{4, 4}, 0}, 0b0000'0000'0011'0010U},
        {{{5, 5}, 12}, only(0) | only(24)},
    }));
    const Shape shape = pattern.frame.shape;
    const test::Scratch scratch;
    test::write_database(scratch / "a.mdb", {pattern});
    const Database database(scratch / "a.mdb");
    const PatternIndex index(shape, size_of(tiles_of(pattern.tracked, pattern.frame)));
    BlockCache cache;
    const PatternTable table(database, database.tables()[0], index, cache);

    oracle::Cells goal = oracle::in_order(shape.cells(), pattern.frame.blank);
    oracle::Cells others;
    for (Cell cell = 0; cell < shape.cells(); ++cell) {
        if (goal[cell] == 0 || contains(tiles_of(pattern.tracked, pattern.frame), cell)) continue;
        others.push_back(std::exchange(goal[cell], oracle::Distances::untracked));
    }

    const oracle::Distances distances(goal, shape.columns);
    std::vector<bool> met(index.size());
    for (auto [cells, distance] : distances.all()) {
        oracle::Cells tiles = cells;
        auto other = others.begin();
        for (Tile& tile : tiles) tile = tile == oracle::Distances::untracked ? *other++ : tile;
        const Board board(shape, tiles);
        std::vector<Cell> homes;
        for (const Tile tile : tiles) homes.push_back(pattern.frame.goal_cell(tile));
        const Arrangement arrangement = table.arrangement(homes);
        if (table.value(homes, board.blank()) != distance) FAIL(to_text(board));
        met[index.number(arrangement, board.blank())] = true;
    }
    CHECK(met == std::vector<bool>(index.size(), true));
}

}  // namespace slidetb::core
