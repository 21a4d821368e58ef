#include "common/text/tiles.hpp"

#include <vector>

#include "common/text/characters.hpp"
#include "common/text/formatted.hpp"

namespace slidetb::core {
namespace {

/// Among 16 cells, the letters A to F are tiles, unless some of those are written in decimal.
template <class Cells, class TextOf>
bool is_hexadecimal(const Cells& cells, TextOf text_of) {
    return cells.size() >= 15 && cells.size() <= 17 &&
           std::ranges::count_if(
               cells,
               [](std::string_view text) { return text.size() == 1 && is_hex_letter(text[0]); },
               text_of) > 2;
}

std::optional<unsigned> number_of(std::string_view cell, bool hexadecimal) {
    if (hexadecimal && cell.size() == 1 && is_hex_letter(cell[0])) return lower(cell[0]) - 'a' + 10;
    return number_in(cell);
}

/// Whether a cell that is no tile could be the blank.
bool may_be_blank(std::string_view cell, std::optional<unsigned> number, std::size_t cells) {
    if (number) return *number == 0 || *number == cells;
    const auto is_sign = [](char byte) { return !is_digit(byte) && !is_letter(byte); };
    // A character beyond ASCII may be a sign, or a letter.
    const bool is_mark =
        std::ranges::all_of(cell, is_sign) || (is_letter(cell[0]) && first_character(cell) == cell);
    return is_mark || cell == "-1" || cell == "-1.0" || is_blank_word(cell);
}

bool is_usual_blank(std::string_view cell) {
    return cell.find_first_not_of("0xX_.*@-") == std::string_view::npos;
}

}  // namespace

bool read_tiles(std::span<const std::string_view> cells, Shape shape, Board& board) {
    const bool hexadecimal = is_hexadecimal(cells, std::identity());
    bool sound = true;
    board.assign(shape, [&](Cell cell) {
        const std::optional<unsigned> number = number_of(cells[cell], hexadecimal);
        if (number > 0U && number < cells.size()) return *number;
        sound = sound && may_be_blank(cells[cell], number, cells.size());
        return 0U;
    });
    return sound && is_arrangement(board.tiles());
}

std::optional<Goal> read_looser_goal(std::span<const std::string_view> cells, Shape shape) {
    const bool hexadecimal = is_hexadecimal(cells, std::identity());
    PartialBoard partial{shape};
    for (const std::string_view cell : cells) {
        const std::optional<unsigned> number = number_of(cell, hexadecimal);
        const bool is_tile = number > 0U && number < cells.size();
        if (cell != "?" && !is_tile && !may_be_blank(cell, number, cells.size())) {
            return std::nullopt;
        }
        partial.cells.push_back(
            cell == "?" ? std::nullopt : std::optional(static_cast<Tile>(is_tile ? *number : 0)));
    }
    if (std::ranges::count(cells, "?") > 0) return partial;

    slidetb::Board alike{shape.rows, shape.columns};
    for (const std::optional<Tile> tile : partial.cells) alike.cells.push_back(tile.value_or(0));
    return std::ranges::count(alike.cells, 0) == 1 ? std::optional<Goal>(alike) : std::nullopt;
}

std::optional<Board> read_any_tiles(std::span<const std::string_view> cells, Shape shape) {
    if (Board board; read_tiles(cells, shape, board)) return board;
    const std::optional<Goal> looser = read_looser_goal(cells, shape);
    const auto* alike = looser ? std::get_if<slidetb::Board>(&*looser) : nullptr;
    return alike != nullptr ? std::optional(Board::with_alike(*alike)) : std::nullopt;
}

std::string tile_fault(std::span<const std::string_view> cells, std::size_t board_cells) {
    const bool hexadecimal = is_hexadecimal(cells, std::identity());
    std::vector<unsigned> uses(board_cells);
    std::string extra;
    std::string odd_blank;
    for (const std::string_view cell : cells) {
        const std::optional<unsigned> number = number_of(cell, hexadecimal);
        const bool is_tile = number > 0U && number < board_cells;
        if (++uses[is_tile ? *number : 0] > 1 && is_tile) {
            extra = formatted("tile {} is repeated", *number);
        }
        const bool is_blank = may_be_blank(cell, number, board_cells);
        if (is_tile || (is_blank && is_usual_blank(cell))) continue;
        (is_blank ? odd_blank : extra) =
            number ? formatted("tile {} is too high for {} cells", cell.substr(0, 20), board_cells)
                   : excerpt(cell) + " is not a tile";
    }
    if (extra.empty() && uses[0] > 1) {
        extra = odd_blank.empty() ? "the blank is repeated" : odd_blank;
    }

    const auto absent = std::find(uses.begin() + 1, uses.end(), 0U);
    const std::string lack = absent != uses.end()
                                 ? formatted("tile {} is missing", absent - uses.begin())
                             : uses[0] == 0 ? "there is no blank"
                                            : "";
    return extra + (extra.empty() || lack.empty() ? "" : ", and ") + lack;
}

bool is_near_board(std::span<const WrittenCell> cells) {
    const bool hexadecimal = is_hexadecimal(cells, &WrittenCell::text);
    std::vector<bool> tiles(cells.size() + 1);
    for (const WrittenCell& cell : cells) {
        const unsigned number = number_of(cell.text, hexadecimal).value_or(0);
        if (number > 0 && number <= cells.size()) tiles[number] = true;
    }
    return cells.size() >= 4 && std::ranges::count(tiles, false) <= 3;
}

}  // namespace slidetb::core
