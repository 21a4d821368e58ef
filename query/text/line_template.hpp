#pragma once

#include <cstring>

#include "query/text/roles.hpp"
#include "query/text/written_cells.hpp"

namespace slidetb::core {

/// A line that held a small board, with holes where its symbols were. In a batch, most lines differ
/// from the last only in those holes, so the grammar would read them the same way and need not run.
class LineTemplate {
public:
    /// Nothing unless each cell is one symbol, and the rest of the line only parts them.
    static std::optional<LineTemplate> cut(std::string_view line, Shape shape);

    Shape shape() const { return shape_; }

    /// Whether the line fits, and its symbols make a board. If so, `tiles` holds that.
    bool read(std::string_view line, Tile* tiles) const {
        if (line.size() != length_) return false;
        std::uint64_t differences = 0;
        for (const Part& part : std::span(parts_.data(), (length_ + 7) / 8)) {
            differences |= (word_at(line.data(), part.offset) ^ part.bytes) & part.solid;
        }
        // A byte that is no symbol has a role of ten or more, which spoils the set.
        unsigned seen = 0;
        const unsigned cells = shape_.cells();
        for (Cell cell = 0; cell < cells; ++cell) {
            const auto tile = static_cast<Tile>(role_of(line[holes_[cell]]));
            tiles[cell] = tile;
            seen |= 1U << tile;
        }
        return differences == 0 && seen + 1 == 1U << cells;
    }

private:
    static constexpr std::size_t max_length = 64;

    /// Eight bytes of the line. The last part may overlap the one before.
    struct Part {
        std::size_t offset = 0;
        std::uint64_t bytes = 0;
        std::uint64_t solid = 0;  // ones where there is no hole
    };

    static std::uint64_t word_at(const char* text, std::size_t offset) {
        std::uint64_t word = 0;
        std::memcpy(&word, text + offset, sizeof word);
        return word;
    }

    Shape shape_;
    std::size_t length_ = 0;
    std::array<std::uint8_t, max_packed_cells> holes_{};
    std::array<Part, max_length / 8> parts_{};
};

}  // namespace slidetb::core
