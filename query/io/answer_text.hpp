#pragma once

#include "query/io/move_text.hpp"

// Finds the answer in a text. docs/input.md has the rules.

namespace slidetb::core {

/// Its moves, or nothing if it claims that there is no solution. Throws unless it has just one
/// reading.
std::optional<Replay> read_answer(const Board& board, std::string_view text, Notation notation,
                                  Metric metric);

/// An answer's moves. Throws as `read_answer` does, and at a claim that there is no solution.
Replay replay(const Board& board, std::string_view text, Notation notation, Metric metric);

/// For a second try: whether that reading, if there is one, reaches the goal.
bool solves_in(Notation notation, const Board& board, const Colouring& goal, std::string_view text,
               Metric metric);

/// As `replay`, but it also throws if a move is illegal.
Path legal_path(const Board& board, std::string_view text, Notation notation, Metric metric);

}  // namespace slidetb::core
