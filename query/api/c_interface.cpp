#include <algorithm>
#include <cstring>

#include "common/puzzle/moves.hpp"
#include "common/puzzle/shape.hpp"
#include "slidetb/slidetb.h"
#include "slidetb/slidetb.hpp"

struct slidetb_tablebase : slidetb::Tablebase {  // NOLINT(readability-identifier-naming)
    using Tablebase::Tablebase;
};

namespace {

using slidetb::Error;

static_assert(SLIDETB_MOVES_SIZE == slidetb::core::Moves::capacity + 1);

slidetb_status fail(slidetb_error* error, slidetb_status status, std::string_view message) {
    if (error == nullptr) return status;
    std::size_t length = std::min(message.size(), sizeof error->message - 1);
    // Cut between characters, not before one of UTF-8's continuation bytes.
    while (0 < length && length < message.size() && (message[length] & 0xC0) == 0x80) --length;
    error->message[message.copy(error->message, length)] = '\0';
    return status;
}

slidetb_status status_for(Error::Code code) {
    switch (code) {
        case Error::Code::invalid: return SLIDETB_INVALID;
        case Error::Code::missing: return SLIDETB_MISSING;
        case Error::Code::damaged: return SLIDETB_DAMAGED;
        case Error::Code::unsupported: return SLIDETB_UNSUPPORTED;
        default: return SLIDETB_GAVE_UP;
    }
}

/// Runs `work`, and lets no exception out.
template <class Work>
slidetb_status guarded(slidetb_error* error, Work work) noexcept try {
    const slidetb_status status = work();
    if (status == SLIDETB_UNSOLVABLE) return fail(error, status, "no moves lead to the goal");
    if (status == SLIDETB_NO_ROOM) return fail(error, status, "the solution does not fit");
    return status;
} catch (const Error& thrown) {
    return fail(error, status_for(thrown.code()), thrown.what());
} catch (const std::bad_alloc&) {
    return fail(error, SLIDETB_GAVE_UP, "out of memory");
} catch (...) {
    return fail(error, SLIDETB_GAVE_UP, "an unexpected exception");
}

template <class T>
T* required(T* pointer) {
    if (pointer == nullptr) throw Error(Error::Code::invalid, "a required pointer is null");
    return pointer;
}

slidetb::Board board_of(const slidetb_puzzle* puzzle, const uint8_t* cells) {
    const slidetb::core::Shape shape{required(puzzle)->rows, puzzle->columns};
    // Without a valid shape, there is no knowing how many cells may be read.
    if (!shape.valid()) throw Error(Error::Code::invalid, shape_fault(shape));
    const uint8_t* first = required(cells);
    return {shape.rows, shape.columns, {first, first + shape.cells()}};
}

slidetb::Options options_of(const slidetb_puzzle* puzzle, const slidetb_limits* limits) {
    slidetb::Options options;
    if (required(puzzle)->goal != nullptr) options.goal = board_of(puzzle, puzzle->goal);
    if (limits == nullptr) return options;
    options.time_limit = std::chrono::duration<double>(limits->seconds);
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
            required(tablebase)->solve(board_of(puzzle, cells), options_of(puzzle, limits));
        return moves ? deliver(*moves) : SLIDETB_UNSOLVABLE;
    });
}

}  // namespace

slidetb_status slidetb_open(const char* const* paths, size_t count, slidetb_tablebase** tablebase,
                            slidetb_error* error) {
    return guarded(error, [&] {
        *required(tablebase) = nullptr;
        std::vector<std::filesystem::path> places;
        for (size_t i = 0; i < count; ++i) places.emplace_back(required(required(paths)[i]));
        *tablebase = std::make_unique<slidetb_tablebase>(places).release();
        return SLIDETB_OK;
    });
}

void slidetb_close(slidetb_tablebase* tablebase) {
    delete tablebase;
}

slidetb_status slidetb_solvable(const slidetb_puzzle* puzzle, const uint8_t* cells,
                                slidetb_error* error) {
    return guarded(error, [&] {
        const bool solvable =
            slidetb::solvable(board_of(puzzle, cells), options_of(puzzle, nullptr));
        return solvable ? SLIDETB_OK : SLIDETB_UNSOLVABLE;
    });
}

slidetb_status slidetb_solve(const slidetb_tablebase* tablebase, const slidetb_puzzle* puzzle,
                             const uint8_t* cells, const slidetb_limits* limits, char* moves,
                             size_t size, slidetb_error* error) {
    return solve_into(tablebase, puzzle, cells, limits, moves, error,
                      [&](const std::string& found) {
                          if (found.size() >= size) return SLIDETB_NO_ROOM;
                          std::memcpy(moves, found.c_str(), found.size() + 1);
                          return SLIDETB_OK;
                      });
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
        const slidetb::Options options = options_of(puzzle, nullptr);
        std::optional<slidetb::Distances> range;
        if (distances != nullptr) range = {distances->least, distances->most};
        const slidetb::Board drawn =
            required(tablebase)->random(puzzle->rows, puzzle->columns, seed, range, options);
        std::ranges::copy(drawn.cells, required(cells));
        return SLIDETB_OK;
    });
}
