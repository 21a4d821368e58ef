#include "common/system/file.hpp"
#include "query/bindings/c/lookup/handle.hpp"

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
        return solvable_if(reaches(view_of(puzzle, cells), goal_of(puzzle)), error);
    });
}

slidetb_status slidetb_look_up(const slidetb_tablebase* tablebase, const slidetb_puzzle* puzzle,
                               const uint8_t* cells, slidetb_metric metric, char* moves,
                               size_t size, slidetb_error* error) {
    return guarded(error, [&] {
        const auto found = required(tablebase)->look_up(view_of(puzzle, cells), goal_of(puzzle),
                                                        enum_of(metric, Metric::mtm));
        return found ? write_text(*found, moves, size, error) : solvable_if(false, error);
    });
}

slidetb_status slidetb_random(const slidetb_tablebase* tablebase, const slidetb_puzzle* puzzle,
                              uint64_t seed, const slidetb_distances* distances, uint8_t* cells,
                              slidetb_error* error) {
    return guarded(error, [&] {
        const Settings settings{.goal = goal_of(puzzle)};
        std::optional<Distances> range;
        if (distances != nullptr) range = {distances->least, distances->most};
        write_cells(
            required(tablebase)->random(puzzle->rows, puzzle->columns, seed, range, settings),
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

slidetb_status slidetb_rank(const slidetb_puzzle* puzzle, const uint8_t* cells, uint64_t* rank,
                            slidetb_error* error) {
    return guarded(error, [&] { *required(rank) = slidetb::rank(view_of(puzzle, cells)); });
}

slidetb_status slidetb_unrank(const slidetb_puzzle* puzzle, uint64_t rank, uint8_t* cells,
                              slidetb_error* error) {
    return guarded(error, [&] { write_cells(unrank(rank, shape_of(puzzle)), cells); });
}
