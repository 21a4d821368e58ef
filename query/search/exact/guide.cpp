#include "query/search/exact/guide.hpp"

#include "query/search/exact/distance_guide.hpp"
#include "query/search/exact/estimate_guide.hpp"
#include "query/search/exact/line_bound.hpp"
#include "query/search/exact/numbering_guide.hpp"
#include "query/search/exact/pattern_guide.hpp"

namespace slidetb::core {
namespace {

class TileGuide final : public EstimateGuide<TileDistance> {
public:
    explicit TileGuide(Remedy remedy) : remedy_(remedy) {}

    bool has_tables() const override { return false; }
    Remedy remedy() const override { return remedy_; }

private:
    TileDistance estimate(const Search& search, const Board& board) const override {
        if (search.settings().method == Method::ids) {
            return TileDistance::blind(search.goal(), search.metric(), board);
        }
        return {search.goal(), search.metric(), board, search.settings().heuristic};
    }

    Remedy remedy_;
};

/// The perfect Estimate: a move table's own distance.
class ExactDistance {
public:
    using State = MoveTable::Entry;
    static constexpr std::size_t batch = 1;
    static constexpr unsigned run_slack = 1;

    /// The board must be solvable.
    ExactDistance(const Walker& walker, const Board& board)
        : walker_(walker), index_(walker.table().index()), root_(index_.entry(board)) {}

    unsigned value() const { return walker_.distance(root_); }
    static std::size_t state_bytes() { return sizeof(State); }
    State start(unsigned /*bound*/) const { return root_; }

    void slide(Children<State> children) const {
        for (std::size_t i = 0; i < children.size(); ++i) {
            children.state(i) = index_.after(children.state(i), children.edge(i).move());
        }
    }
    bool admits(const State& state, unsigned left, unsigned spare) const {
        return walker_.distance(state) + spare <= left;
    }

private:
    const Walker& walker_;
    const MoveIndex& index_;
    MoveTable::Entry root_;
};

/// For an Estimate that needs nothing but its tables and the board.
template <class Estimate, class Tables>
class TableGuide final : public EstimateGuide<Estimate> {
public:
    explicit TableGuide(const Tables& tables) : tables_(tables) {}

private:
    Estimate estimate(const Search& /*search*/, const Board& board) const override {
        return {tables_, board};
    }

    const Tables& tables_;
};

using MoveTableGuide = TableGuide<ExactDistance, Walker>;
using LineGuide = TableGuide<LineBound, LineTables>;

/// Null if the databases have no such tables.
template <class Kind, class Tables>
GuidePointer guide_over(DatabaseSet& databases, const Frame& frame) {
    if (frame.shape.cells() > most_cells(Tables::kind, frame.metric)) return nullptr;
    const auto* tables = databases.tables<Tables>(frame);
    return tables != nullptr ? std::make_shared<Kind>(*tables) : nullptr;
}

GuidePointer ordinary_guide(DatabaseSet& databases, const Frame& frame) {
    if (auto perfect = guide_over<MoveTableGuide, Walker>(databases, frame)) return perfect;
    return has_runs(frame.metric) ? guide_over<LineGuide, LineTables>(databases, frame)
                                  : guide_over<PatternGuide, PatternTables>(databases, frame);
}

bool has_guided_numberings(const GoalTables& tables) {
    const Colouring& goal = tables.goal();
    if (count_numberings(goal) > few_numberings) return false;
    for (Cell cell = 0; cell < goal.shape().cells(); ++cell) {
        if (goal.blank_may_end_in(cell) &&
            !ordinary_guide(tables.databases(), Frame::of(goal.shape(), cell, tables.metric()))) {
            return false;
        }
    }
    return true;
}

GuidePointer coloured_guide(const GoalTables& goal, Method method) {
    if (goal.frame().shape.cells() > max_table_cells) return nullptr;
    const GoalColours colours = GoalColours::of(goal.map().target());
    const auto& tables = goal.databases().cache<DistanceTables>(goal.frame());
    // As for ordinary goals, a small board always has a table, and opens no file.
    if (colours.shape.cells() <= most_cells_built_in) {
        return std::make_shared<DistanceGuide>(tables, Remedy::none);
    }
    const DistanceTables::Some stored = tables.open(goal.databases(), goal.frame(), colours);
    const bool was_generated = std::ranges::any_of(stored, &DistanceTable::is_from_database);
    GuidePointer by_distances = std::make_shared<DistanceGuide>(
        tables, was_generated ? Remedy::none : Remedy::generate_table);
    const bool may_make = method != Method::table;
    if (tables.own(colours) || (may_make && colours.boards() <= DistanceTables::quick_boards)) {
        return by_distances;
    }
    if (has_guided_numberings(goal)) return std::make_shared<NumberingGuide>();
    return may_make || !stored.empty() ? by_distances : nullptr;
}

}  // namespace

GuidePointer guide_for(const GoalTables& goal, Method method) {
    if (!uses_tables(method)) return std::make_shared<TileGuide>(Remedy::none);
    const bool ordinary = goal.goal().is_ordinary();
    GuidePointer guide =
        ordinary ? ordinary_guide(goal.databases(), goal.frame()) : coloured_guide(goal, method);
    if (guide) return guide;
    const Error missing = goal.missing(ordinary ? TableKind::pattern : TableKind::distances);
    if (method == Method::table) throw Error(missing);
    return std::make_shared<TileGuide>(missing.remedy());
}

}  // namespace slidetb::core
