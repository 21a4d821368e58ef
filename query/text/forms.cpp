#include "query/text/forms.hpp"

#include <iomanip>

#include "common/error.hpp"
#include "query/text/characters.hpp"

namespace slidetb::core {
namespace {

std::string grid(const Board& board, std::optional<Cell> highlighted) {
    const Shape shape = board.shape();
    const std::size_t width = std::to_string(shape.cells() - 1).size();
    std::string text;
    for (Cell cell = 0; cell < shape.cells(); ++cell) {
        if (cell > 0) text += shape.column(cell) == 0 ? '\n' : ' ';
        const std::string tile = cell == board.blank() ? "." : std::to_string(board[cell]);
        text.append(width - tile.size(), ' ');
        text += cell == highlighted ? "\033[1;7m" + tile + "\033[0m" : tile;
    }
    return text;
}

}  // namespace

std::string tiles_text(Board board, const Moves& moves) {
    std::string text;
    for (unsigned i = 0; i < moves.size(); ++i) {
        const Cell filled = board.blank();
        board.play(moves[i]);
        if (i > 0) text += ' ';
        text += std::to_string(board[filled]);
    }
    return text;
}

std::string slidy_text(const Moves& moves) {
    std::string text;
    for (unsigned start = 0, end = 0; start < moves.size(); start = end) {
        while (end < moves.size() && moves[end] == moves[start]) ++end;
        text += capital(opposite(moves[start]));
        if (end - start > 1) text += std::to_string(end - start);
    }
    return text;
}

std::string drawing(Board board, const Moves& moves, bool colour) {
    std::string text = grid(board, std::nullopt);
    for (unsigned i = 0; i < moves.size(); ++i) {
        const Cell filled = board.blank();
        board.play(moves[i]);
        text += "\n\n";
        text += grid(board, colour ? std::optional(filled) : std::nullopt);
    }
    return text;
}

std::string json_rows(const Board& board) {
    std::string text = "[[";
    for (Cell cell = 0; cell < board.shape().cells(); ++cell) {
        if (cell > 0) text += board.shape().column(cell) == 0 ? "],[" : ",";
        text += std::to_string(board[cell]);
    }
    return text + "]]";
}

std::string json_string(std::string_view text) {
    return concat(std::quoted(inert(text)));
}

}  // namespace slidetb::core
