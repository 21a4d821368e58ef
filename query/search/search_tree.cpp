#include "query/search/search_tree.hpp"

#include "common/format/bytes.hpp"
#include "common/index/rank.hpp"
#include "query/search/memory_cap.hpp"

namespace slidetb::core {
namespace {

/// Beside its tiles and link, a node has up to four slots, and A* queues it, perhaps twice.
constexpr std::size_t overhead = 32;
constexpr std::size_t first_slots = 1024;

}  // namespace

SearchTree::SearchTree(const Board& root, Metric metric, unsigned share)
    : shape_(root.shape()),
      metric_(metric),
      runs_(all_runs(metric, shape_)),
      cells_(root.shape().cells()),
      memory_(search_memory_cap) {
    const bool ranked = cells_ <= max_ranked_cells;
    if (!ranked) memory_ = search_memory();
    const std::uint64_t most = ranked ? factorial(root.shape().cells()) / 2 + runs_.size()
                                      : memory_ / share / (cells_ + sizeof(Link) + overhead);
    // Huge pages are also far quicker to give back, once the time is up.
    links_ = Pages<Link>::dense(most + 1);
    tiles_ = Pages<Tile>::dense((most + 1) * cells_);
    slots_ = Pages<Number>(ranked ? 2 * most : first_slots);
    add(root.tiles(), {});
}

SearchTree::Number& SearchTree::slot(std::span<const Tile> tiles) const {
    if (cells_ <= max_ranked_cells) return slots_.data()[rank_of(tiles)];
    for (auto at = static_cast<std::size_t>(checksum(tiles));; ++at) {
        Number& held = slots_[at & (slots_.size() - 1)];
        if (held == 0 || std::ranges::equal(tiles_of(held - 1), tiles)) return held;
    }
}

bool SearchTree::make_room(Deadline& deadline) {
    if (size_ + runs_.size() > links_.size()) {
        deadline.exhaust(memory_);
        return false;
    }
    if (cells_ > max_ranked_cells && size_ >= slots_.size() / 2) {
        slots_ = Pages<Number>::dense(2 * slots_.size());
        for (Number node = 0; node < size_; ++node) {
            if (node % Deadline::nodes_per_check == 0 && deadline.passed()) return false;
            slot(tiles_of(node)) = node + 1;
        }
    }
    return counts_.expanded % Deadline::nodes_per_check != 0 || !deadline.passed();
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

std::optional<SearchTree::Number> SearchTree::reach(const Board& board, Number parent, Run run) {
    const Link link{parent, static_cast<std::uint16_t>(depth(parent) + 1), run};
    const std::optional<Number> known = find(board);
    if (!known) return add(board.tiles(), link);
    if (depth(*known) <= link.depth) return std::nullopt;
    links_[*known] = link;
    return known;
}

Path SearchTree::path(Number node) const {
    Path moves;
    for (; node != 0; node = links_[node].parent) append(moves, links_[node].run);
    std::ranges::reverse(moves);
    return moves;
}

}  // namespace slidetb::core
