#include "generator/verify/verify.hpp"

#include <set>

#include "generator/verify/plain_search.hpp"
#include "query/tables/move_table.hpp"
#include "query/tables/patterns.hpp"

namespace slidetb::core {
namespace {

/// One table, beside what a plain search says that it should hold.
class Proof {
public:
    Proof(const Database& database, const TableHeader& header, Crew& crew, const Progress& progress)
        : database_(database),
          header_(header),
          crew_(crew),
          progress_([&](const std::string& step, double share) {
              progress(concat(header.frame.shape, ", ", step), share);
          }),
          truth_(header.frame, header.tracked, crew, progress_) {
        if (truth_.counts() != header.counts) throw wrong("counts by distance");
    }

    void check(const MoveTable& table) const {
        for_each_part([&](PlainSearch::Part part) { check_moves(table, part); });
        check_rare_boards(table);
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
            crew_.for_each(std::min(step, parts - first),
                           [&](std::size_t i) { check_part(truth_.part(first + i)); });
        }
    }

    void check_moves(const MoveTable& table, PlainSearch::Part part) const {
        const PlainSearch::Spot& spot = truth_.spots()[part.spot];
        const Cell blank = first_cell(spot.region);
        if (header_.frame.shape.corner(blank)) return;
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
                table.after(entry, move).rank != next) {
                throw wrong("move for ", to_text(table.board(entry)));
            }
        }
    }

    /// A list is whole if it has the right length, no repeats, and only boards at its depth.
    void check_rare_boards(const MoveTable& table) const {
        std::vector<std::size_t> spots(truth_.spots().size());
        for (std::size_t i = 0; i < spots.size(); ++i) {
            spots[first_cell(truth_.spots()[i].region)] = i;
        }
        for (unsigned depth = 0; depth <= header_.max_depth(); ++depth) {
            std::set<std::uint64_t> listed;
            for (std::uint64_t i = 0; table.rare(depth) && i < header_.counts[depth]; ++i) {
                const MoveTable::Entry entry = table.rare_entry(depth, i);
                if (truth_.depth(spots[entry.blank], entry.rank) != depth ||
                    !listed.insert(table.number(entry)).second) {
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
    Crew& crew_;
    Progress progress_;
    PlainSearch truth_;
};

}  // namespace

std::uint64_t verify(const std::filesystem::path& path, Crew& crew, const Progress& progress) {
    const Database database(path);
    progress("checksum", 0);
    database.check_body();
    std::uint64_t entries = 0;
    std::set<Frame> with_patterns;
    for (const TableHeader& header : database.tables()) {
        BlockCache cache;
        if (header.kind == TableKind::moves) {
            const MoveTable table(database, header, cache);
            Proof(database, header, crew, progress).check(table);
        } else if (with_patterns.insert(header.frame).second) {
            const Patterns patterns(database, header.frame, cache);
            for (const PatternTable& table : patterns.tables()) {
                Proof(database, table.header(), crew, progress).check(table);
            }
        }
        entries += header.total();
    }
    return entries;
}

}  // namespace slidetb::core
