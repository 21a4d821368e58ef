#include "query/search/exact/search_tree.hpp"

#include "common/format/bytes.hpp"
#include "common/index/rank.hpp"

namespace slidetb::core {
namespace {

/// Beside its tiles and link, a node has up to four slots, and A* queues it, perhaps twice.
constexpr std::size_t overhead = 40;
constexpr std::size_t first_slots = 1024;

}  // namespace

SearchTree::SearchTree(const Board& root, Metric metric, unsigned share, MoveOrder order)
    : shape_(root.shape()),
      metric_(metric),
      runs_(all_runs(metric, shape_)),
      cells_(root.shape().cells()),
      ranked_(cells_ <= max_ranked_cells && is_arrangement(root.tiles())) {
    const std::uint64_t most = ranked_ ? factorial(root.shape().cells()) + runs_.size()
                                       : SearchMemory::most() / share / node_bytes();
    // Huge pages are also far quicker to give back, once the time is up.
    const Paging paging = ranked_ || cells_ > max_ranked_cells ? Paging::dense : Paging::sparse;
    links_ = Pages<Link>(most + 1, paging);
    tiles_ = Pages<Tile>((most + 1) * cells_, paging);
    slots_ = Pages<Number>(ranked_ ? most : first_slots);
    std::ranges::stable_sort(runs_, {},
                             [&](Run run) { return std::ranges::find(order, run.move); });
    add_root(root);
}

std::uint64_t SearchTree::node_bytes() const {
    return cells_ + sizeof(Link) + overhead;
}

SearchTree::Number& SearchTree::slot(std::span<const Tile> tiles) const {
    if (ranked_) return slots_.data()[rank_of(tiles)];
    for (auto at = static_cast<std::size_t>(checksum(tiles));; ++at) {
        Number& held = slots_[at & (slots_.size() - 1)];
        if (held == 0 || std::ranges::equal(tiles_of(held - 1), tiles)) return held;
    }
}

bool SearchTree::make_room(Deadline& deadline) {
    const bool checks = counts_.expanded % Deadline::nodes_per_check == 0;
    if (size_ + runs_.size() > links_.size() ||
        (checks && !ranked_ && !memory_.cover(size_ * node_bytes()))) {
        deadline.exhaust();
        return false;
    }
    if (!ranked_ && size_ >= slots_.size() / 2) {
        slots_ = Pages<Number>(2 * slots_.size(), Paging::dense);
        for (Number node = 0; node < size_; ++node) {
            if (node % Deadline::nodes_per_check == 0 && deadline.passed()) return false;
            slot(tiles_of(node)) = node + 1;
        }
    }
    return !checks || !deadline.passed();
}

SearchTree::Number SearchTree::add(std::span<const Tile> tiles, Link link) {
    links_[size_] = link;
    std::ranges::copy(tiles, tiles_of(size_).begin());
    slot(tiles) = size_ + 1;
    return size_++;
}

Board SearchTree::board(Number node) const {
    Board board;
    board.assign(shape_, [tiles = tiles_of(node)](Cell cell) { return tiles[cell]; });
    return board;
}

std::optional<SearchTree::Number> SearchTree::find(const Board& board) const {
    const Number held = slot(board.tiles());
    return held == 0 ? std::nullopt : std::optional(held - 1);
}

std::optional<SearchTree::Number> SearchTree::reach(const Board& board, Number parent, Run run,
                                                    bool reopens) {
    const Link link{parent, depth(parent) + 1, run};
    const std::optional<Number> known = find(board);
    if (!known) return add(board.tiles(), link);
    if (!reopens || depth(*known) <= link.depth) return std::nullopt;
    links_[*known] = link;
    return known;
}

Path SearchTree::path(Number node) const {
    Path moves;
    for (; depth(node) != 0; node = links_[node].parent) append(moves, links_[node].run);
    std::ranges::reverse(moves);
    return moves;
}

}  // namespace slidetb::core
