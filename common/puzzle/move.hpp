#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace slidetb::core {

/// Where the blank goes. The values are those of the file format: the high bit is the axis, the
/// low bit the direction along it.
enum class Move : std::uint8_t { up, down, left, right };

/// The four moves in some order of preference.
using MoveOrder = std::array<Move, 4>;

inline constexpr MoveOrder all_moves{Move::up, Move::down, Move::left, Move::right};

constexpr unsigned code(Move move) {
    return static_cast<unsigned>(move);
}
constexpr Move opposite(Move move) {
    return static_cast<Move>(code(move) ^ 1U);
}
constexpr bool vertical(Move move) {
    return code(move) < 2;
}
constexpr char letter(Move move) {
    return "udlr"[code(move)];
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

}  // namespace slidetb::core
