#pragma once

#include <algorithm>

#include "slidetb/puzzle.hpp"

namespace slidetb::core {

using Path = std::vector<Move>;

/// As the file format stores it.
constexpr unsigned code(Move move) {
    return static_cast<unsigned>(move);
}

/// Some of the four moves, a bit each.
using MoveSet = std::uint8_t;

constexpr MoveSet only(Move move) {
    return static_cast<MoveSet>(1U << code(move));
}

constexpr Move opposite(Move move) {
    return static_cast<Move>(code(move) ^ 1U);
}
constexpr bool vertical(Move move) {
    return code(move) < 2;
}
/// Towards the first cell.
constexpr bool is_backward(Move move) {
    return code(move) % 2 == 0;
}
constexpr char capital(Move move) {
    return "UDLR"[code(move)];
}

/// The move that a letter of either case names.
constexpr std::optional<Move> move_named(char name) {
    for (const Move move : all_moves) {
        if (name == letter(move) || name == capital(move)) return move;
    }
    return std::nullopt;
}

inline std::string letters_of(const Path& path) {
    std::string letters(path.size(), ' ');
    std::ranges::transform(path, letters.begin(), letter);
    return letters;
}

/// The letters must all be moves.
inline Path path_of_letters(std::string_view letters) {
    Path path(letters.size());
    std::ranges::transform(letters, path.begin(),
                           [](char name) { return move_named(name).value_or(Move::up); });
    return path;
}

/// The moves that undo these.
inline Path reversed(Path path) {
    std::ranges::reverse(path);
    std::ranges::transform(path, path.begin(), opposite);
    return path;
}

}  // namespace slidetb::core
