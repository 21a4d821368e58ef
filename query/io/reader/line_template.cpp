#include "query/io/reader/line_template.hpp"

namespace slidetb::core {

std::optional<LineTemplate> LineTemplate::cut(std::string_view text, Shape shape) {
    if (shape.cells() > max_cells || text.size() < 8 || text.size() > max_length) return {};
    LineTemplate pattern;
    pattern.shape_ = shape;
    pattern.all_tiles_ = (1U << shape.cells()) - 1;
    pattern.length_ = text.size();
    pattern.part_count_ = (text.size() + 7) / 8;

    std::array<char, max_length> solid{};
    unsigned holes = 0;
    unsigned words = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (symbols[text[at] & 0xFF] == 0) {
            if (std::string_view(" \t,;|/[](){}\"'").find(text[at]) == std::string_view::npos) {
                return {};
            }
            solid[at] = '\xFF';
            continue;
        }
        if (holes == shape.cells()) return {};
        if (holes == 0) pattern.holes_.fill(static_cast<std::uint8_t>(at));
        pattern.holes_[holes++] = static_cast<std::uint8_t>(at);
        if (at == 0 || solid[at - 1] != 0) ++words;
    }
    // Among cells that are words of their own, one such as `01` is not two symbols.
    if (holes != shape.cells() || (words != holes && words > shape.rows)) return {};

    for (std::size_t i = 0; i < pattern.part_count_; ++i) {
        const std::size_t offset = std::min(8 * i, text.size() - 8);
        pattern.parts_[i] = {offset, word_at(text.data(), offset), word_at(solid.data(), offset)};
    }
    return pattern;
}

}  // namespace slidetb::core
