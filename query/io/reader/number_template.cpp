#include "query/io/reader/number_template.hpp"

#include <bitset>

#include "common/text/characters.hpp"

namespace slidetb::core {
namespace {

struct Cursor {
    std::string_view text;
    std::size_t at = 0;

    char next() const { return at < text.size() ? text[at] : '\0'; }

    bool take(char byte) {
        if (next() != byte) return false;
        ++at;
        return true;
    }

    /// Too high for any board, unless it is `x` or a number with no leading zero.
    unsigned take_tile() {
        unsigned tile = 0;
        if (!take('0') && !take('x')) {
            for (; is_digit(next()) && tile < Shape::max_cells; ++at) {
                tile = 10 * tile + static_cast<unsigned>(next() - '0');
            }
            if (tile == 0) return Shape::max_cells;
        }
        return is_digit(next()) || next() == 'x' ? Shape::max_cells : tile;
    }
};

}  // namespace

std::optional<NumberTemplate> NumberTemplate::cut(std::string_view text, Shape shape) {
    NumberTemplate pattern;
    pattern.shape_ = shape;
    unsigned holes = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char byte = text[at];
        if (is_digit(byte) || byte == 'x') {
            if (at > 0 && is_digit(text[at - 1])) continue;
            pattern.marks_ += hole;
            ++holes;
        } else if (std::string_view("\t\n,;|/[](){}\"'").find(byte) != std::string_view::npos) {
            pattern.marks_ += byte;
            pattern.lines_ += byte == '\n' ? 1 : 0;
        } else if (byte != ' ') {
            return {};
        }
    }
    return holes == shape.cells() ? std::optional(pattern) : std::nullopt;
}

bool NumberTemplate::read(std::string_view& text, Board& board) const {
    // With all its spaces, a board that fits is still no longer than a record may be.
    Cursor cursor{text.substr(0, 4096)};
    std::array<Tile, Shape::max_cells> tiles;
    std::bitset<Shape::max_cells> seen;
    std::size_t count = 0;
    for (const char mark : marks_) {
        while (cursor.take(' ')) {
        }
        if (mark == '\n') cursor.take('\r');
        if (mark != hole) {
            if (cursor.take(mark)) continue;
            return false;
        }
        const unsigned tile = cursor.take_tile();
        if (tile >= shape_.cells() || seen[tile]) return false;
        seen[tile] = true;
        tiles[count++] = static_cast<Tile>(tile);
    }
    board.assign(shape_, [&](Cell cell) { return tiles[cell]; });
    text.remove_prefix(cursor.at);
    return true;
}

}  // namespace slidetb::core
