#include "generator/verify/plain_search.hpp"

#include <cstring>
#include <map>

#include "common/format/catalog.hpp"
#include "common/system/memory.hpp"

namespace slidetb::core {
namespace {

CellSet flood(Shape shape, CellSet tiles, Cell cell, CellSet region = 0) {
    if (contains(tiles | region, cell)) return region;
    region |= only(cell);
    for (const Move move : all_moves) {
        if (const auto next = shape.neighbour(cell, move)) {
            region = flood(shape, tiles, *next, region);
        }
    }
    return region;
}

}  // namespace

Rank PlainSearch::Step::rank_after(std::span<const Tile> order) const {
    std::array<Tile, max_move_table_cells> slid{};
    std::ranges::copy(order, slid.begin());
    for (unsigned place = from; place < to; ++place) std::swap(slid[place], slid[place + 1]);
    for (unsigned place = from; place > to; --place) std::swap(slid[place], slid[place - 1]);
    return rank_of({slid.data(), order.size()});
}

PlainSearch::PlainSearch(const Frame& frame, CellSet tracked, Workers& workers,
                         const StepReport& progress)
    : tiles_(size_of(tracked)),
      orders_(factorial(tiles_)),
      part_orders_(factorial(std::min(tiles_, max_pattern_tiles))) {
    find_spots(frame, tracked);
    require_memory(spots_.size() * orders_);
    marks_ = Pages<std::uint8_t>::dense(spots_.size() * orders_);
    latest_.resize(parts());
    reach(0, 0, 1);

    const auto entries = static_cast<double>(marks_.size()) / (tracked == all_tiles(frame) ? 2 : 1);
    std::uint64_t done = 0;
    for (std::uint8_t mark = 1;; ++mark) {
        progress(concat("depth ", mark - 1), static_cast<double>(done) / entries);
        std::vector<std::size_t> frontier;
        for (std::size_t i = 0; i < parts(); ++i) {
            if (latest_[i] == mark) frontier.push_back(i);
        }
        if (frontier.empty()) return;
        std::atomic<std::uint64_t> count = 0;
        workers.for_each(frontier.size(),
                         [&](std::size_t i) { count += expand(frontier[i], mark); });
        counts_.push_back(count);
        done += count;
    }
}

void PlainSearch::find_spots(const Frame& frame, CellSet tracked) {
    const Shape shape = frame.shape;
    std::map<std::pair<CellSet, CellSet>, std::size_t> numbers;
    const auto number = [&](CellSet tiles, Cell blank) {
        const CellSet region = flood(shape, tiles, blank);
        const auto [known, added] = numbers.try_emplace({tiles, region}, spots_.size());
        if (added) spots_.push_back({tiles, region, {}});
        return known->second;
    };
    for (std::size_t i = number(tracked, frame.blank); i < spots_.size(); ++i) {
        const CellSet tiles = spots_[i].tiles;
        for (CellSet rest = spots_[i].region; rest != 0; rest = without_first(rest)) {
            const Cell blank = first_cell(rest);
            for (const Move move : all_moves) {
                const std::optional<Cell> from = shape.neighbour(blank, move);
                if (!from || !contains(tiles, *from)) continue;
                const CellSet slid = (tiles & ~only(*from)) | only(blank);
                const Step step{move, number(slid, *from), size_of(tiles & cells_before(*from)),
                                size_of(slid & cells_before(blank))};
                spots_[i].steps.push_back(step);
            }
        }
    }
}

PlainSearch::Part PlainSearch::part(std::size_t i) const {
    const Rank begin = i * part_orders_ % orders_;
    return {i * part_orders_ / orders_, begin, begin + part_orders_};
}

/// A slide changes the parity of the depth, so no spot is both read and marked in one level.
std::uint64_t PlainSearch::expand(std::size_t part_number, std::uint8_t mark) {
    const auto [spot, begin, end] = part(part_number);
    const std::uint8_t* const marks = &marks_[spot * orders_];
    std::vector<Tile> order(tiles_);
    std::uint64_t count = 0;
    for (Rank rank = begin;; ++rank, ++count) {
        const void* next = std::memchr(marks + rank, mark, end - rank);
        if (next == nullptr) return count;
        rank = static_cast<Rank>(static_cast<const std::uint8_t*>(next) - marks);
        unrank(rank, order);
        for (const Step& step : spots_[spot].steps) {
            reach(step.spot, step.from == step.to ? rank : step.rank_after(order),
                  static_cast<std::uint8_t>(mark + 1));
        }
    }
}

void PlainSearch::reach(std::size_t spot, Rank rank, std::uint8_t mark) {
    const std::size_t entry = spot * orders_ + rank;
    const std::atomic_ref own(marks_[entry]);
    if (own.load(std::memory_order_relaxed) != 0) return;
    own.store(mark, std::memory_order_relaxed);
    const std::atomic_ref latest(latest_[entry / part_orders_]);
    if (latest.load(std::memory_order_relaxed) != mark) {
        latest.store(mark, std::memory_order_relaxed);
    }
}

}  // namespace slidetb::core
