#include "generator/verify/distance_proof.hpp"

#include <mutex>
#include <numeric>

#include "common/text/formatted.hpp"
#include "generator/memory.hpp"

namespace slidetb::core {
namespace {

class DistanceProof {
public:
    DistanceProof(const DistanceTable& table, Metric metric)
        : table_(table),
          goal_(table.goal().colouring()),
          runs_(all_runs(metric, goal_.shape())),
          known_(table.index().size(), Paging::dense) {
        std::iota(own_.begin(), own_.end(), Tile{0});
    }

    /// Checks the boards that have their blank in one cell, and counts them by distance.
    void check(Cell blank, std::vector<std::uint64_t>& counts) const {
        const Shape shape = goal_.shape();
        std::vector<Tile> order(goal_.example().tiles().begin(), goal_.example().tiles().end());
        std::erase(order, 0);
        std::ranges::sort(order);
        std::uint64_t entry = blank;
        Board board;
        do {
            board.assign(shape, [&](Cell cell) {
                return cell == blank ? Tile{0} : order[cell - (cell > blank ? 1 : 0)];
            });
            if (entry_of(board) != entry) throw table_.damaged("its boards are misnumbered");
            const unsigned length = walk(board, entry, 0);
            if (length != unsolvable) ++counts[length];
            for (const Run run : runs_) {
                if (!board.play(run)) continue;
                const unsigned other = walk(board, entry_of(board), 0);
                if (other > length + 1) throw wrong(board);
                board.play(run.undone());
            }
            entry += shape.cells();
        } while (std::ranges::next_permutation(order).found);
    }

private:
    static constexpr unsigned unsolvable = 1000;
    static constexpr unsigned longest = 254;

    std::uint64_t entry_of(const Board& board) const {
        return table_.index().entry(board.tiles().data(), own_.data());
    }

    Error wrong(const Board& board) const {
        return table_.damaged(
            formatted("its {} table has the wrong distance for {}", goal_.shape(), to_text(board)));
    }

    /// The length of the board's walk, which so many steps have led to.
    unsigned walk(Board& board, std::uint64_t entry, unsigned steps) const {
        // Threads that race here write the same value.
        const std::atomic_ref known(known_[static_cast<std::size_t>(entry)]);
        if (const unsigned held = known.load(std::memory_order_relaxed)) return held - 1;

        const unsigned code = table_.code(entry);
        const bool is_goal = goal_.is_met_by(board);
        if (code == 0 && !is_goal) return unsolvable;
        unsigned length = is_goal ? 0 : unsolvable;
        for (const Run run : runs_) {
            if (length != unsolvable || steps == longest || !board.play(run)) continue;
            const std::uint64_t next = entry_of(board);
            if (table_.code(next) == (code + 1) % 3 + 1) length = walk(board, next, steps + 1) + 1;
            board.play(run.undone());
        }
        if (length > longest || code != length % 3 + 1) throw wrong(board);
        known.store(static_cast<std::uint8_t>(length + 1), std::memory_order_relaxed);
        return length;
    }

    const DistanceTable& table_;
    Colouring goal_;
    std::vector<Run> runs_;
    std::array<Tile, max_table_cells> own_{};
    Pages<std::uint8_t> known_;  // one more than the length
};

}  // namespace

void prove(const DistanceTable& table, Metric metric, Workers& workers,
           const StepReport& progress) {
    const Shape shape = table.goal().shape;
    require_memory(table.index().size() + DistanceTable::bytes_for(table.index().size()));
    const DistanceProof proof(table, metric);
    std::vector<std::uint64_t> counts(256);
    std::mutex counting;
    for (Cell first = 0; first < shape.cells(); first += workers.threads()) {
        progress(formatted("{}, checking", shape), static_cast<double>(first) / shape.cells());
        workers.for_each(std::min(workers.threads(), shape.cells() - first), [&](std::size_t i) {
            std::vector<std::uint64_t> own(counts.size());
            proof.check(first + static_cast<Cell>(i), own);
            const std::scoped_lock lock(counting);
            std::ranges::transform(counts, own, counts.begin(), std::plus());
        });
    }
    std::erase(counts, 0);
    if (counts != table.counts()) {
        throw table.damaged(formatted("its {} table has the wrong counts by distance", shape));
    }
}

}  // namespace slidetb::core
