#include "common/index/rank.hpp"

#include "common/error.hpp"
#include "common/system/compiler.hpp"

namespace slidetb::core {
namespace {

void require_rankable(Shape shape) {
    if (shape.cells() <= max_ranked) return;
    throw Error(Code::invalid, "ranks go up to " + std::to_string(max_ranked) + " cells, and " +
                                   to_text(shape) + " has " + std::to_string(shape.cells()));
}

}  // namespace

Rank rank_of(std::span<const Tile> order) {
    Rank rank = 0;
    for (std::size_t i = 0; i < order.size(); ++i) {
        rank *= order.size() - i;
        for (const Tile later : order.subspan(i + 1)) rank += later < order[i] ? 1U : 0U;
    }
    return rank;
}

void unrank(Rank rank, std::span<Tile> order) {
    for (std::size_t radix = 1; radix <= order.size(); ++radix) {
        const auto digit = static_cast<Tile>(rank % radix);
        rank /= radix;
        order[order.size() - radix] = digit;
        for (Tile& later : order.last(radix - 1)) {
            later = static_cast<Tile>(later + (later >= digit ? 1 : 0));
        }
    }
}

bool is_odd(Rank rank) {
    Rank inversions = 0;
    // Unrolled, it divides by constants, which is quick.
    SLIDETB_UNROLL
    for (Rank radix = 2; radix <= max_ranked; ++radix) {
        inversions += rank % radix;
        rank /= radix;
        if (rank == 0) break;
    }
    return inversions % 2 == 1;
}

Rank board_rank(const Board& board) {
    require_rankable(board.shape());
    std::array<Tile, max_ranked> order{};
    std::ranges::copy(board.tiles(), order.begin());
    order[board.blank()] = max_ranked;
    return rank_of({order.data(), board.shape().cells()});
}

Board board_with_rank(Rank rank, Shape shape) {
    require_rankable(shape);
    if (rank >= factorial(shape.cells())) {
        throw Error(Code::invalid, "the ranks of " + to_text(shape) + " boards run from 0 to " +
                                       std::to_string(factorial(shape.cells()) - 1));
    }
    std::array<Tile, max_ranked> order{};
    unrank(rank, {order.data(), shape.cells()});
    Board board;
    board.assign(shape, [&](Cell cell) { return (order[cell] + 1U) % shape.cells(); });
    return board;
}

}  // namespace slidetb::core
