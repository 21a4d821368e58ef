#include "query/io/reader/number_template.hpp"

#include "common/text/characters.hpp"

namespace slidetb::core {
namespace {

/// Takes `x`, or a number with no leading zero. For anything else, it gives one too high for any
/// board. Whether a second digit follows cannot be foreseen, so no branch depends on that.
unsigned take_tile(const char*& text) {
    const auto digit_of = [](char byte) { return static_cast<unsigned>(byte - '0'); };
    const unsigned first = digit_of(*text);
    if (first > 9) return *text == 'x' && !is_digit(*++text) && *text != 'x' ? 0 : Shape::max_cells;
    const unsigned has_second = digit_of(text[1]) <= 9 ? 1 : 0;
    unsigned tile = first + has_second * (9 * first + digit_of(text[1]));
    text += 1 + has_second;
    if (is_digit(*text)) tile = 10 * tile + digit_of(*text++);
    const bool is_padded = has_second > first;
    return is_padded || is_digit(*text) || *text == 'x' ? Shape::max_cells : tile;
}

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

bool NumberTemplate::read(std::string_view& text, Tiles& tiles) const {
    Tile* tile = tiles.data();
    const char* at = text.data();
    const char* const end = at + text.size();
    for (const char mark : marks_) {
        if (at == end) return false;
        while (*at == ' ') ++at;
        if (mark == hole) {
            const unsigned number = take_tile(at);
            if (number >= tiles.size()) return false;
            *tile++ = static_cast<Tile>(number);
            continue;
        }
        if (mark == '\n' && *at == '\r') ++at;
        if (*at++ != mark) return false;
    }
    if (!is_arrangement<Tile>({tiles.data(), tile})) return false;
    text = {at, end};
    return true;
}

}  // namespace slidetb::core
