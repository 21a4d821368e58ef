#include "common/system/file.hpp"
#include "query/c/translation.hpp"

namespace slidetb::c {
namespace {

Options options_of(const slidetb_puzzle* puzzle, const slidetb_limits* limits) {
    Options options;
    if (required(puzzle)->goal != nullptr) options.goal = copy_of(view_of(puzzle, puzzle->goal));
    if (limits == nullptr) return options;
    options.time_limit = Seconds(limits->seconds);
    if (limits->cancelled != nullptr) {
        options.cancelled = [limits] { return limits->cancelled(limits->context) != 0; };
    }
    return options;
}

/// Solves the board, and has `deliver` put some of the solution into `out`.
template <class Out, class Deliver>
slidetb_status solve_into(const slidetb_tablebase* tablebase, const slidetb_puzzle* puzzle,
                          const uint8_t* cells, const slidetb_limits* limits, Out* out,
                          slidetb_error* error, Deliver deliver) {
    return guarded(error, [&] {
        required(out);
        const auto moves =
            required(tablebase)->solve(copy_of(view_of(puzzle, cells)), options_of(puzzle, limits));
        return moves ? deliver(*moves) : conclude({Status::unsolvable}, error);
    });
}

}  // namespace
}  // namespace slidetb::c

using namespace slidetb;
using namespace slidetb::c;

slidetb_status slidetb_open(const char* const* paths, size_t count, slidetb_tablebase** tablebase,
                            slidetb_error* error) {
    return guarded(error, [&] {
        *required(tablebase) = nullptr;
        std::vector<std::filesystem::path> places;
        for (size_t i = 0; i < count; ++i) {
            places.push_back(core::path_of(required(required(paths)[i])));
        }
        *tablebase = new slidetb_tablebase{Tablebase(places)};
    });
}

slidetb_status slidetb_open_bytes(const slidetb_bytes* databases, size_t count,
                                  slidetb_tablebase** tablebase, slidetb_error* error) {
    return guarded(error, [&] {
        *required(tablebase) = nullptr;
        std::vector<std::span<const std::byte>> spans;
        for (size_t i = 0; i < count; ++i) {
            spans.emplace_back(static_cast<const std::byte*>(required(required(databases)[i].data)),
                               databases[i].size);
        }
        *tablebase = new slidetb_tablebase{Tablebase::from_bytes(spans)};
    });
}

void slidetb_close(slidetb_tablebase* tablebase) {
    delete tablebase;
}

slidetb_status slidetb_solvable(const slidetb_puzzle* puzzle, const uint8_t* cells,
                                slidetb_error* error) {
    return guarded(error, [&] {
        const bool solvable = reaches(view_of(puzzle, cells), goal_of(puzzle));
        return conclude({solvable ? Status::solved : Status::unsolvable}, error);
    });
}

slidetb_status slidetb_solve(const slidetb_tablebase* tablebase, const slidetb_puzzle* puzzle,
                             const uint8_t* cells, const slidetb_limits* limits, char* moves,
                             size_t size, slidetb_error* error) {
    return solve_into(
        tablebase, puzzle, cells, limits, moves, error,
        [&](const std::string& found) { return write_text(found, moves, size, error); });
}

slidetb_status slidetb_distance(const slidetb_tablebase* tablebase, const slidetb_puzzle* puzzle,
                                const uint8_t* cells, const slidetb_limits* limits,
                                unsigned* distance, slidetb_error* error) {
    return solve_into(tablebase, puzzle, cells, limits, distance, error,
                      [&](const std::string& found) {
                          *distance = static_cast<unsigned>(found.size());
                          return SLIDETB_OK;
                      });
}

slidetb_status slidetb_next_move(const slidetb_tablebase* tablebase, const slidetb_puzzle* puzzle,
                                 const uint8_t* cells, const slidetb_limits* limits, char* move,
                                 slidetb_error* error) {
    return solve_into(tablebase, puzzle, cells, limits, move, error, [&](const std::string& found) {
        *move = found.empty() ? '\0' : found.front();
        return SLIDETB_OK;
    });
}

slidetb_status slidetb_random(const slidetb_tablebase* tablebase, const slidetb_puzzle* puzzle,
                              uint64_t seed, const slidetb_distances* distances, uint8_t* cells,
                              slidetb_error* error) {
    return guarded(error, [&] {
        const Options options = options_of(puzzle, nullptr);
        std::optional<Distances> range;
        if (distances != nullptr) range = {distances->least, distances->most};
        write_cells(
            required(tablebase)->random(puzzle->rows, puzzle->columns, seed, range, options),
            cells);
    });
}

slidetb_status slidetb_info(const slidetb_tablebase* tablebase,
                            void (*visit)(void* context, const slidetb_table* table), void* context,
                            slidetb_error* error) {
    return guarded(error, [&] {
        for (const DatabaseInfo& database : required(tablebase)->info()) {
            for (const TableInfo& table : database.tables) {
                const slidetb_table described{
                    sizeof described,
                    database.path.c_str(),
                    {table.goal.rows, table.goal.columns, table.goal.cells.data()},
                    table.kind == TableKind::moves ? 1 : 0,
                    table.bytes,
                    table.counts.data(),
                    table.counts.size(),
                    static_cast<slidetb_metric>(table.metric)};
                required(visit)(context, &described);
            }
        }
    });
}

slidetb_status slidetb_warnings(const slidetb_tablebase* tablebase,
                                void (*visit)(void* context, const char* warning), void* context,
                                slidetb_error* error) {
    return guarded(error, [&] {
        for (const std::string& warning : required(tablebase)->warnings()) {
            required(visit)(context, warning.c_str());
        }
    });
}
