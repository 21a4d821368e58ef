#include "query/text/line_template.hpp"

namespace slidetb::core {

std::optional<LineTemplate> LineTemplate::cut(std::string_view text, Shape shape) {
    if (shape.cells() > max_packed_cells || text.size() < 7 || text.size() >= max_length) return {};
    const std::string line = std::string(text) + '\n';
    LineTemplate pattern;
    pattern.shape_ = shape;
    pattern.all_tiles_ = (1U << shape.cells()) - 1;
    pattern.length_ = line.size();
    pattern.part_count_ = (line.size() + 7) / 8;
    pattern.holes_.fill(static_cast<std::uint8_t>(text.size()));

    std::array<char, max_length> solid{};
    unsigned symbols = 0;
    unsigned words = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const bool strange =
            role_of(line[at]) == Role::other || role_of(line[at]) == Role::hash || line[at] == '\n';
        if (strange && at < text.size()) return {};
        if (is_symbol(line[at])) {
            if (symbols == shape.cells()) return {};
            pattern.holes_[symbols++] = static_cast<std::uint8_t>(at);
            if (at == 0 || !is_symbol(line[at - 1])) ++words;
        } else {
            solid[at] = '\xFF';
        }
    }
    // With one word short, an empty field is the blank, and some word such as `01` is no symbol.
    if (symbols != shape.cells() || words + 1 == symbols) return {};

    for (std::size_t i = 0; 8 * i < line.size(); ++i) {
        const std::size_t offset = std::min(8 * i, line.size() - 8);
        pattern.parts_[i] = {offset, word_at(line.data(), offset), word_at(solid.data(), offset)};
    }
    return pattern;
}

}  // namespace slidetb::core
