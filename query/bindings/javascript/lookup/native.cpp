// What index.ts calls: the look-up library, with no glue. JavaScript writes into its memory, and an
// instance holds one Tablebase.

#include <emscripten/em_macros.h>

#include <list>

#include "slidetb/tablebase.hpp"

namespace {

using slidetb::Error;

std::list<std::vector<std::byte>> databases;
std::optional<slidetb::Tablebase> tablebase;
std::array<std::uint8_t, std::size_t{2} * slidetb::Shape::max_cells> boards;
std::string reply;

/// Lines: a status and the moves, or else an error's code, its remedy and its message.
template <class Work>
const char* replying(Work work) {
    try {
        reply = work();
    } catch (const Error& error) {
        reply = std::string(name(error.code()))
                    .append("\n")
                    .append(name(error.remedy()))
                    .append("\n")
                    .append(error.what());
    } catch (const std::exception&) {
        reply = "gave_up\nnone\nout of memory";
    }
    return reply.c_str();
}

slidetb::BoardView board_at(std::size_t place, slidetb::Shape shape) {
    const std::size_t cells = shape.valid() ? shape.cells() : 0;
    return {shape, {&boards[place * cells], cells}};
}

/// `goal` is a NamedGoal's number, or −1 for cells.
slidetb::Settings settings_of(slidetb::Shape shape, int goal, bool has_runs) {
    return {.goal = goal < 0 ? slidetb::Goal(copy_of(board_at(1, shape)))
                             : static_cast<slidetb::NamedGoal>(goal),
            .metric = has_runs ? slidetb::Metric::mtm : slidetb::Metric::stm};
}

}  // namespace

extern "C" {

/// Null if there is no memory for it.
EMSCRIPTEN_KEEPALIVE std::byte* room_for_database(std::size_t size) try {
    return databases.emplace_back(size + 1).data();
} catch (const std::exception&) {
    return nullptr;
}

EMSCRIPTEN_KEEPALIVE const char* open_databases() {
    return replying([] {
        std::vector<std::span<const std::byte>> views;
        for (const std::vector<std::byte>& bytes : databases) {
            views.emplace_back(bytes.data(), bytes.size() - 1);
        }
        tablebase = slidetb::Tablebase::from_bytes(views);
        return "open";
    });
}

/// For a board's cells, and straight after them its goal's.
EMSCRIPTEN_KEEPALIVE std::uint8_t* room_for_boards() {
    return boards.data();
}

EMSCRIPTEN_KEEPALIVE const char* look_up(unsigned rows, unsigned columns, int goal, bool has_runs) {
    return replying([&]() -> std::string {
        const slidetb::Settings settings = settings_of({rows, columns}, goal, has_runs);
        const auto moves =
            tablebase.value().look_up(board_at(0, {rows, columns}), settings.goal, settings.metric);
        return moves ? "solved\n" + *moves : "unsolvable";
    });
}

/// Puts a board in its room. `least` is −1 for any distance.
EMSCRIPTEN_KEEPALIVE const char* draw(unsigned rows, unsigned columns, int goal, bool has_runs,
                                      std::uint64_t seed, int least, unsigned most) {
    return replying([&] {
        const auto distances =
            least < 0 ? std::nullopt
                      : std::optional(slidetb::Distances{static_cast<unsigned>(least), most});
        const slidetb::Settings settings = settings_of({rows, columns}, goal, has_runs);
        std::ranges::copy(tablebase.value().random(rows, columns, seed, distances, settings).cells,
                          boards.begin());
        return "drawn";
    });
}
}
