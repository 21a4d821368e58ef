#pragma once

#include "query/cli/context.hpp"

namespace slidetb::cli {

/// A board as the reader hands it over, which is cheaper than a Board.
struct BoardView {
    core::Shape shape;
    std::span<const core::Tile> tiles;

    core::Board board() const { return {shape, tiles}; }
};

/// Writes answers in the form that the options ask for.
class Printer {
public:
    explicit Printer(Context& context);

    void solved(BoardView board, const core::Solution& solution) {
        if (form_ != Form::moves) return solved_otherwise(board, solution);
        char* end = solution.moves.spell(out_.room(solution.moves.spelling_room()));
        *end++ = '\n';
        out_.advance(end);
    }

    void unsolvable(BoardView board, const core::Board& goal);
    void gave_up(BoardView board, std::string_view cause);
    void invalid(std::string_view cause);

private:
    void solved_otherwise(BoardView board, const core::Solution& solution);
    void word(std::string_view text);

    Context& context_;
    Output& out_;
    Form form_;
    bool colour_;
    bool drawn_ = false;
};

}  // namespace slidetb::cli
