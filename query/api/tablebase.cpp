#include "query/solve/context.hpp"
#include "query/tables/places.hpp"
#include "slidetb/sampler.hpp"

namespace slidetb {
namespace {

Settings settings_for(const Options& options) {
    Settings settings{.time_limit = options.time_limit};
    if (options.goal) settings.goal = *options.goal;
    if (options.cancelled) {
        settings.cancelled = [&](const Progress&) { return options.cancelled(); };
    }
    return settings;
}

std::vector<NamedGoal> goals_served(const core::Frame& frame) {
    const auto serves = [&](NamedGoal goal, Shape shape) {
        return core::Frame::of(shape, core::goal_board(goal, shape).blank(), frame.metric) == frame;
    };
    std::vector<NamedGoal> goals;
    for (const NamedGoal goal : named_goals) {
        if (serves(goal, frame.shape) && serves(goal, {frame.shape.columns, frame.shape.rows})) {
            goals.push_back(goal);
        }
    }
    return goals;
}

TableInfo describe(const core::Database& database, const core::TableHeader& table) {
    std::vector<unsigned> tiles;
    std::vector<unsigned> colours;
    for (core::CellSet rest = table.is_coloured() ? all_tiles(table.frame) : table.tracked;
         rest != 0; rest = core::without_first(rest)) {
        if (table.is_coloured()) {
            colours.push_back(core::colour_at(table.tracked, core::first_cell(rest)));
        }
        tiles.push_back(table.frame.goal_tile(core::first_cell(rest)));
    }
    std::vector<unsigned> partitions;
    const std::vector<core::Partition> all = partitions_of(database.tables(), table.frame);
    for (unsigned i = 0; i < all.size(); ++i) {
        if (std::ranges::count(all[i], &table) > 0) partitions.push_back(i + 1);
    }
    return {table.kind,
            copy_of(table.frame.goal()),
            goals_served(table.frame),
            tiles,
            database.stored_size(table),
            table.total(),
            table.counts,
            partitions,
            table.frame.metric,
            colours};
}

}  // namespace

bool solvable(const Board& board, const Options& options) {
    return options.goal ? reaches(board, *options.goal) : reaches(board, NamedGoal::last);
}

std::vector<std::span<const std::byte>> built_in_databases() {
    std::vector<std::span<const std::byte>> all;
    for (const core::ByteView bytes : core::built_in_databases()) all.push_back(as_bytes(bytes));
    return all;
}

Tablebase::Tablebase(const std::vector<std::filesystem::path>& paths)
    : engine_(std::make_shared<core::Engine>(paths)) {}

Tablebase Tablebase::from_bytes(std::span<const std::span<const std::byte>> databases) {
    std::vector<core::ByteView> views;
    for (const auto bytes : databases) {
        views.emplace_back(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
    }
    return Tablebase(std::make_shared<core::Engine>(views), std::in_place);
}

std::optional<std::string> Tablebase::solve(const Board& board, const Options& options) const {
    // Making a Solver would take longer than the walk.
    const Shape shape = board.shape();
    if (!options.goal && options.time_limit.count() >= 0 && shape.valid() &&
        board.cells.size() == shape.cells()) {
        if (const core::Puzzle& puzzle = engine_->puzzle(NamedGoal::last, shape, Metric::stm);
            puzzle.known_to_walk()) {
            core::Walker walker(puzzle);
            const core::Ranker::Lookup lookup = walker.look_up(board.cells);
            if (lookup.is_board && !lookup.solvable) return std::nullopt;
            if (lookup.is_board) {
                return std::optional<std::string>(std::in_place, walker.walk(lookup.entry));
            }
        }
    }
    Solution solution = Solver(*this, settings_for(options)).solve(board);
    if (solution.status == Status::gave_up) throw Error(Error::Code::gave_up, solution.cause);
    if (solution.status == Status::unsolvable) return std::nullopt;
    return std::move(solution.moves);
}

std::optional<unsigned> Tablebase::distance(const Board& board, const Options& options) const {
    const std::optional<std::string> moves = solve(board, options);
    return moves ? std::optional(static_cast<unsigned>(moves->size())) : std::nullopt;
}

std::optional<char> Tablebase::next_move(const Board& board, const Options& options) const {
    const std::optional<std::string> moves = solve(board, options);
    return moves && !moves->empty() ? std::optional(moves->front()) : std::nullopt;
}

Board Tablebase::random(unsigned rows, unsigned columns, std::uint64_t seed,
                        std::optional<Distances> distances, const Options& options) const {
    const Solver solver(*this, settings_for({.goal = options.goal}));
    // Unlike a Sampler, this call promises a uniform draw.
    if (distances) solver.context_->puzzle({rows, columns}).move_table();
    return Sampler(solver, {{rows, columns}, seed, distances}).next();
}

std::vector<DatabaseInfo> Tablebase::info() const {
    std::vector<DatabaseInfo> all;
    std::vector<std::uint64_t> digests;
    for (const core::Database* database : engine_->databases.databases()) {
        // The default places overlap, and an install has a copy of the built-in tables.
        const bool seen = std::ranges::count(digests, database->digest()) > 0;
        if (seen && !engine_->databases.chosen()) continue;
        digests.push_back(database->digest());
        all.push_back({database->name(), database->size(), database->format()});
        for (const core::TableHeader& table : database->tables()) {
            all.back().tables.push_back(describe(*database, table));
        }
    }
    return all;
}

std::vector<std::string> Tablebase::warnings() const {
    return engine_->databases.warnings();
}

}  // namespace slidetb
