#include "generator/verify/verify.hpp"

#include <set>

#include "generator/verify/plain_search.hpp"
#include "generator/write/lmdb.hpp"
#include "query/tables/move_table.hpp"
#include "query/tables/patterns.hpp"
#include "query/tables/rare_boards.hpp"

namespace slidetb::core {
namespace {

/// One table, beside what a plain search says that it should hold.
class Proof {
public:
    Proof(const Database& database, const TableHeader& header, Workers& workers,
          const StepReport& progress)
        : database_(database),
          header_(header),
          workers_(workers),
          progress_([&](const std::string& step, double share) {
              progress(concat(header.frame.shape, ", ", step), share);
          }),
          truth_(header.frame, header.tracked, workers, progress_) {
        if (truth_.counts() != header.counts) throw wrong("counts by distance");
    }

    void check(const MoveTable& table, const RareBoards& rare) const {
        for_each_part([&](PlainSearch::Part part) { check_moves(table, part); });
        check_rare_boards(table.index(), rare);
    }

    void check(const PatternTable& table) const {
        if (table.index().size() != header_.total()) throw wrong("number of entries");
        std::vector<std::uint16_t> odd;
        for (Rank rank = 0; rank < truth_.part(0).end; ++rank) odd.push_back(is_odd(rank) ? 1 : 0);
        for_each_part([&](PlainSearch::Part part) { check_bits(table, part, odd); });
    }

private:
    template <class... Parts>
    Error wrong(const Parts&... what) const {
        return database_.damaged("its ", header_.frame.shape, " table has the wrong ", what...);
    }

    void for_each_part(const std::function<void(PlainSearch::Part)>& check_part) const {
        const std::size_t parts = truth_.parts();
        const std::size_t step = parts / 100 + 1;
        for (std::size_t first = 0; first < parts; first += step) {
            progress_("checking", static_cast<double>(first) / static_cast<double>(parts));
            workers_.for_each(std::min(step, parts - first),
                              [&](std::size_t i) { check_part(truth_.part(first + i)); });
        }
    }

    void check_moves(const MoveTable& table, PlainSearch::Part part) const {
        const PlainSearch::Spot& spot = truth_.spots()[part.spot];
        const Cell blank = first_cell(spot.region);
        if (is_corner(header_.frame.shape, blank)) return;
        std::vector<Tile> order(size_of(spot.tiles));
        unrank(part.begin, order);
        for (Rank rank = part.begin; rank < part.end;
             ++rank, std::ranges::next_permutation(order)) {
            const unsigned depth = truth_.depth(part.spot, rank).value_or(0);
            if (depth == 0) continue;
            const MoveTable::Entry entry{blank, rank};
            const Move move = table.stored_move(entry);
            const auto step = std::ranges::find(spot.steps, move, &PlainSearch::Step::move);
            const Rank next = step == spot.steps.end() ? 0 : step->rank_after(order);
            if (step == spot.steps.end() || truth_.depth(step->spot, next) != depth - 1 ||
                table.index().after(entry, move).rank != next) {
                throw wrong("move for ", to_text(table.index().board(entry)));
            }
        }
    }

    /// A list is whole if it has the right length, no repeats, and only boards at its depth.
    void check_rare_boards(const MoveIndex& index, const RareBoards& rare) const {
        std::vector<std::size_t> spots(truth_.spots().size());
        for (std::size_t i = 0; i < spots.size(); ++i) {
            spots[first_cell(truth_.spots()[i].region)] = i;
        }
        for (unsigned depth = 0; depth <= header_.max_depth(); ++depth) {
            std::set<std::uint64_t> listed;
            for (std::uint64_t i = 0; rare.lists(depth) && i < header_.counts[depth]; ++i) {
                const MoveTable::Entry entry = index.entry(rare.number(depth, i));
                if (truth_.depth(spots[entry.blank], entry.rank) != depth ||
                    !listed.insert(index.number(entry)).second) {
                    throw wrong("list of boards at distance ", depth);
                }
            }
        }
    }

    void check_bits(const PatternTable& table, PlainSearch::Part part,
                    const std::vector<std::uint16_t>& odd) const {
        const PlainSearch::Spot& spot = truth_.spots()[part.spot];
        for (Rank rank = part.begin; rank < part.end; ++rank) {
            const Arrangement at{spot.tiles, static_cast<std::uint16_t>(rank), odd[rank]};
            const std::uint64_t entry = table.index().number(at, first_cell(spot.region));
            const std::optional<unsigned> depth = truth_.depth(part.spot, rank);
            if (!depth || table.bit(entry).set() != ((*depth & 2U) != 0)) {
                throw wrong("bit for pattern entry ", entry);
            }
        }
    }

    const Database& database_;
    const TableHeader& header_;
    Workers& workers_;
    StepReport progress_;
    PlainSearch truth_;
};

/// Only once the reader has walked the tree, since liblmdb trusts it.
void check_against_liblmdb(const Database& database, const std::filesystem::path& path) {
    // LMDB rounds this up to the file's size. Left unset, it would reserve the writer's map.
    constexpr std::size_t smallest_map = 1;
    const auto same = [](const auto& ours, const auto& theirs) {
        return ours.first == theirs.first && std::ranges::equal(ours.second, theirs.second);
    };
    try {
        const lmdb::Environment environment =
            lmdb::open(path, MDB_RDONLY, smallest_map, Code::damaged);
        const lmdb::MainTable table = lmdb::begin(environment.get(), MDB_RDONLY, Code::damaged);
        if (std::ranges::equal(database.records(), lmdb::all_values(table), same)) return;
    } catch (const Error& error) {
        if (error.code() != Code::damaged) throw;
        throw database.damaged("liblmdb cannot read it: ", error.what());
    }
    throw database.damaged("liblmdb finds other records in it");
}

}  // namespace

std::uint64_t verify(const std::filesystem::path& path, Workers& workers,
                     const StepReport& progress) {
    const Database database(path);
    progress("checksum", 0);
    database.check_body();
    check_against_liblmdb(database, path);
    std::uint64_t entries = 0;
    std::set<Frame> with_patterns;
    for (const TableHeader& header : database.tables()) {
        BlockCache cache;
        if (header.kind == TableKind::moves) {
            const MoveTable table(database, header, cache);
            Proof(database, header, workers, progress)
                .check(table, RareBoards(database, header, cache));
        } else if (with_patterns.insert(header.frame).second) {
            const Patterns patterns(database, header.frame, cache);
            for (const PatternTable& table : patterns.tables()) {
                Proof(database, table.header(), workers, progress).check(table);
            }
        }
        entries += header.total();
    }
    return entries;
}

}  // namespace slidetb::core
