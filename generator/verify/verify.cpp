#include "generator/verify/verify.hpp"

#include <utility>

#include "common/format/partitions.hpp"
#include "common/tables/move_table.hpp"
#include "common/tables/pattern_table.hpp"
#include "common/tables/rare_boards.hpp"
#include "common/text/formatted.hpp"
#include "generator/verify/distance_proof.hpp"
#include "generator/verify/line_proof.hpp"
#include "generator/verify/plain_run_search.hpp"
#include "generator/verify/plain_search.hpp"

namespace slidetb::core {
namespace {

/// One table, beside what a plain search says that it should hold.
template <class Search>
class Proof {
public:
    Proof(const Database& database, const TableHeader& header, Workers& workers,
          const StepReport& progress)
        : database_(database),
          header_(header),
          workers_(workers),
          progress_(progress),
          graph_(header.frame, header.tiles()),
          truth_(graph_) {}

    void check_moves() {
        const MoveIndex index(header_.frame);
        search([&](unsigned depth) { check_rare_boards(index, depth); });
        for_each_range([&](std::size_t begin, std::size_t end) {
            BlockCache own;  // A shared one would fill up, and then decode a block for each move.
            const MoveTable table(database_, header_, own);
            for (std::size_t part = begin; part < end; ++part) check_moves(truth_, table, part);
        });
    }

    void check_pattern() {
        BlockCache cache;
        const PatternIndex index(header_.frame.shape, size_of(header_.tiles()));
        const PatternTable table(database_, header_, index, cache);
        if (index.size() != header_.total()) throw wrong("number of entries");
        search([](unsigned /*depth*/) {});
        for_each_range([&](std::size_t begin, std::size_t end) {
            for (std::size_t part = begin; part < end; ++part) check_bits(table, part);
        });
    }

private:
    Error wrong(std::string_view what) const {
        return database_.damaged(
            formatted("its {} table has the wrong {}", header_.frame.shape, what));
    }

    void report(const std::string& step, std::uint64_t done, std::uint64_t all) const {
        progress_(formatted("{}, {}", header_.frame.shape, step),
                  static_cast<double>(done) / static_cast<double>(all));
    }

    void search(const std::function<void(unsigned)>& before_depth) {
        std::uint64_t done = 0;
        for (unsigned depth = 0; depth <= header_.max_depth(); done += header_.counts[depth++]) {
            report(formatted("depth {}", depth), done, header_.total());
            before_depth(depth);
            if (truth_.advance(workers_) != header_.counts[depth]) {
                throw wrong("counts by distance");
            }
        }
        if (truth_.advance(workers_) != 0) throw wrong("counts by distance");
    }

    /// Shares out the parts, in ranges of a few million entries.
    void for_each_range(const std::function<void(std::size_t, std::size_t)>& check) const {
        const std::size_t parts = graph_.parts();
        const std::size_t range = 4'000'000 / graph_.part_size();
        const std::size_t ranges = (parts + range - 1) / range;
        const std::size_t step = ranges / 100 + workers_.threads();
        for (std::size_t first = 0; first < ranges; first += step) {
            report("checking", first, ranges);
            workers_.for_each(std::min(step, ranges - first), [&](std::size_t i) {
                check((first + i) * range, std::min(parts, (first + i + 1) * range));
            });
        }
    }

    void check_moves(const PlainSearch& truth, const MoveTable& table, std::size_t number) const {
        const PlainGraph::Part part(graph_, number);
        const std::vector<PlainGraph::Step>& steps = part.spot().steps;
        const Cell blank = first_cell(part.spot().region);
        if (is_corner(header_.frame.shape, blank)) return;
        std::array<std::size_t, 4> by_move{};
        for (const Move move : all_moves) {
            by_move[code(move)] = static_cast<std::size_t>(
                std::ranges::find(steps, move, &PlainGraph::Step::move) - steps.begin());
        }
        const std::size_t spot = number / graph_.spot_parts();
        for (std::size_t i = number == 0 ? 1 : 0; i < graph_.part_size(); ++i) {
            const MoveTable::Entry entry{blank, part.rank(i)};
            const Move move = table.parent_move(entry);
            const std::size_t step = by_move[code(move)];
            const Rank next = step < steps.size() ? part.rank_after(i, step) : 0;
            if (step == steps.size() || !truth.closer(spot, entry.rank, steps[step].spot, next) ||
                table.index().after(entry, move).rank != next) {
                throw wrong("move for " + to_text(table.index().board(entry)));
            }
        }
    }

    /// From every board of each line that starts in this part, the stored stop must be a nearest
    /// one.
    void check_moves(const PlainRunSearch& truth, const MoveTable& table,
                     std::size_t number) const {
        const PlainGraph::Part part(graph_, number);
        const std::size_t spot = number / graph_.spot_parts();
        const Cell blank = first_cell(part.spot().region);
        for (const Axis axis : both_axes) {
            if (header_.frame.shape.neighbour(blank, opposite(forwards(axis)))) continue;
            for (std::size_t i = 0; i < graph_.part_size(); ++i) {
                const MoveTable::Entry first{blank, part.rank(i)};
                const unsigned stop = table.best_stop(first, axis);
                std::array<unsigned, Shape::max_side> depths;
                depths.fill(UINT32_MAX);
                depths[0] = truth.depth(spot, first.rank);
                MoveTable::Entry entry = first;
                bool follows = true;
                truth.along(spot, first.rank, forwards(axis),
                            [&, place = 0U](std::size_t next, Rank rank) mutable {
                                depths[++place] = truth.depth(next, rank);
                                const MoveTable::Entry before = std::exchange(
                                    entry, table.index().after(entry, forwards(axis)));
                                follows =
                                    follows && entry.rank == rank &&
                                    table.index().after(entry, opposite(forwards(axis))) == before;
                            });
                if (!follows || depths[stop] != std::ranges::min(depths)) {
                    throw wrong("move for " + to_text(table.index().board(first)));
                }
            }
        }
    }

    /// A list is whole if it has the right length, ascends, and has only boards at its depth.
    void check_rare_boards(const MoveIndex& index, unsigned depth) const {
        std::vector<std::size_t> spots(graph_.spots().size());
        for (std::size_t i = 0; i < spots.size(); ++i) {
            spots[first_cell(graph_.spots()[i].region)] = i;
        }
        BlockCache cache;
        const RareBoards rare(database_, header_, cache);
        for (std::uint64_t i = 0, least = 0; rare.lists(depth) && i < header_.counts[depth]; ++i) {
            const std::uint64_t number = rare.number(depth, i);
            const MoveTable::Entry entry = index.entry(number);
            if (number < least || !truth_.waiting(spots[entry.blank], entry.rank)) {
                throw wrong("list of boards at distance " + std::to_string(depth));
            }
            least = number + 1;
        }
    }

    void check_bits(const PatternTable& table, std::size_t number) const {
        const PlainGraph::Part part(graph_, number);
        const PlainGraph::Spot& spot = part.spot();
        const PatternIndex& index = table.index();
        const std::uint32_t placement = index.layout().number(spot.tiles, first_cell(spot.region));
        for (std::size_t i = 0, on = number / graph_.spot_parts(); i < graph_.part_size(); ++i) {
            const Rank rank = part.rank(i);
            const std::uint64_t entry =
                index.number(placement, index.arrangement(spot.tiles, rank, spot.odd).order);
            if (table.bit(entry) != truth_.depth_bit(on, rank)) {
                throw wrong("bit for pattern entry " + std::to_string(entry));
            }
        }
    }

    const Database& database_;
    const TableHeader& header_;
    Workers& workers_;
    const StepReport& progress_;
    PlainGraph graph_;
    Search truth_;
};

}  // namespace

std::uint64_t verify(const std::filesystem::path& path, Workers& workers,
                     const StepReport& progress) {
    const Database database(path);
    progress("checksum", 0);
    database.check_body();
    std::uint64_t entries = 0;
    for (const TableHeader& header : database.tables()) {
        if (header.kind() == TableKind::moves && has_runs(header.frame.metric)) {
            Proof<PlainRunSearch>(database, header, workers, progress).check_moves();
        } else if (header.kind() == TableKind::moves) {
            Proof<PlainSearch>(database, header, workers, progress).check_moves();
        } else if (header.kind() == TableKind::distances) {
            BlockCache cache(SIZE_MAX);
            prove(DistanceTable(database, header, cache), header.frame.metric, workers, progress);
        } else if (header.is_coloured()) {
            BlockCache cache;
            prove(LineTable(database, header, cache), workers, progress);
        } else if (partitions_of(patterns_of(database.tables(), header.frame), header.frame)
                       .covers.empty()) {
            throw database.damaged("its patterns leave out a tile");
        } else {
            Proof<PlainSearch>(database, header, workers, progress).check_pattern();
        }
        entries += header.total();
    }
    database.require_unchanged();
    return entries;
}

}  // namespace slidetb::core
