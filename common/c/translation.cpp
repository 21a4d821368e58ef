#include "common/c/translation.hpp"

#include "common/puzzle/shape.hpp"

namespace slidetb::c {

slidetb_status fail(slidetb_error* error, slidetb_status status, std::string_view message) {
    if (error == nullptr) return status;
    std::size_t length = std::min(message.size(), sizeof error->message - 1);
    // Cut between characters, not before one of UTF-8's continuation bytes.
    while (0 < length && length < message.size() && (message[length] & 0xC0) == 0x80) --length;
    *error = {};
    message.copy(error->message, length);
    return status;
}

slidetb_status fail(slidetb_error* error, const Error& thrown) {
    constexpr std::array statuses{SLIDETB_INVALID,     SLIDETB_MISSING, SLIDETB_DAMAGED,
                                  SLIDETB_UNSUPPORTED, SLIDETB_GAVE_UP, SLIDETB_UNWRITABLE};
    const slidetb_status status =
        fail(error, statuses[static_cast<std::size_t>(thrown.code())], thrown.what());
    if (error != nullptr) {
        error->remedy = static_cast<slidetb_remedy>(thrown.remedy());
        error->lower_bound = thrown.lower_bound();
    }
    return status;
}

slidetb_status solvable_if(bool solvable, slidetb_error* error) {
    return solvable ? SLIDETB_OK : fail(error, SLIDETB_UNSOLVABLE, "no moves lead to the goal");
}

void require(bool holds, const char* otherwise) {
    if (!holds) throw Error(Error::Code::invalid, otherwise);
}

Shape shape_of(const slidetb_puzzle* puzzle) {
    const Shape shape{required(puzzle)->rows, puzzle->columns};
    core::require_valid(shape);  // or there is no knowing how many cells may be read
    return shape;
}

BoardView view_of(const slidetb_puzzle* puzzle, const uint8_t* cells) {
    const Shape shape = shape_of(puzzle);
    return {shape, {required(cells), shape.cells()}};
}

Goal goal_of(const slidetb_puzzle* puzzle) {
    if (required(puzzle)->goal == nullptr) return NamedGoal::last;
    return copy_of(view_of(puzzle, puzzle->goal));
}

unsigned threads_of(unsigned threads) {
    return threads == SLIDETB_ALL_CORES ? 0 : std::max(threads, 1U);
}

slidetb_status write_text(const std::string& text, char* buffer, std::size_t size,
                          slidetb_error* error) {
    if (text.size() >= size) {
        return fail(error, SLIDETB_NO_ROOM,
                    "the answer needs " + std::to_string(text.size() + 1) + " bytes");
    }
    std::memcpy(required(buffer), text.c_str(), text.size() + 1);
    return SLIDETB_OK;
}

void write_cells(const Board& board, uint8_t* cells) {
    std::ranges::copy(board.cells, required(cells));
}

}  // namespace slidetb::c
