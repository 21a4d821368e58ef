#include "query/search/exact/duplicate_pruner.hpp"

#include <set>

#include "tests/support/catch.hpp"
#include "tests/support/oracle.hpp"

namespace slidetb::core {

TEST_CASE("the pruner keeps the first shortest way to every board, and few others") {
    constexpr unsigned length = 10;
    CHECK_FALSE(DuplicatePruner::build({4, 4}, all_moves, length,
                                       [calls = 0]() mutable { return ++calls > 2; }));
    const Shape shape = GENERATE(Shape{4, 4}, Shape{6, 2});
    const MoveOrder order =
        GENERATE(MoveOrder{all_moves}, MoveOrder{Move::right, Move::up, Move::left, Move::down});
    const DuplicatePruner pruner =
        DuplicatePruner::build(shape, order, length, [] { return false; }).value();

    struct Path {
        oracle::Cells cells;
        DuplicatePruner::History history;
    };
    std::vector<Path> level{{oracle::in_order(shape.cells(), 5), pruner.start()}};
    std::set<oracle::Cells> seen{level[0].cells};
    unsigned repeats = 0;
    for (unsigned depth = 0; depth < length + 2; ++depth) {
        for (const Path& path : std::exchange(level, {})) {
            for (const Move move : order) {
                const auto next =
                    oracle::played(path.cells, shape.columns, std::string{letter(move)});
                if (!next) continue;
                const bool allowed = (DuplicatePruner::allowed(path.history) & only(move)) != 0;
                if (seen.insert(*next).second) {
                    REQUIRE(allowed);
                    level.push_back({*next, pruner.after(path.history, move)});
                } else if (allowed && depth < length) {
                    ++repeats;
                }
            }
        }
    }
    CHECK(repeats < seen.size() / 1000);
}

}  // namespace slidetb::core
