#pragma once

#include <cstring>

#include "common/puzzle/board.hpp"
#include "common/system/compiler.hpp"

namespace slidetb::core {

/// The text of a small board, with holes where its symbols were. In a batch, most lines or fields
/// differ from the last only in those holes, so `parse_board` would read them the same way and need
/// not run.
class LineTemplate {
public:
    static constexpr unsigned max_cells = 10;
    using Tiles = std::array<Tile, max_cells>;

    /// Nothing unless each cell is one symbol, and the rest of the text only separates them.
    static std::optional<LineTemplate> cut(std::string_view text, Shape shape);

    Shape shape() const { return shape_; }
    std::size_t length() const { return length_; }

    /// Whether so many bytes from `text` on fit, and their symbols make a board. If so, `tiles`
    /// holds that.
    bool read(const char* text, Tiles& tiles) const {
        std::uint64_t differences = 0;
        for (const Part* part = parts_.data(); part != parts_.data() + part_count_; ++part) {
            differences |= (word_at(text, part->offset) ^ part->bytes) & part->solid;
        }
        // Spare holes repeat the first, which changes nothing.
        Symbol seen = 0;
        SLIDETB_UNROLL
        for (std::size_t cell = 0; cell < tiles.size(); ++cell) {
            const Symbol symbol = symbols[static_cast<std::uint8_t>(text[holes_[cell]])];
            tiles[cell] = static_cast<Tile>(symbol);
            seen |= symbol;
        }
        return differences == 0 && seen >> 8U == all_tiles_;
    }

private:
    static constexpr std::size_t max_length = 64;

    /// A tile in the low byte, and that tile's bit above. Zero for a byte that is no symbol.
    using Symbol = std::uint32_t;

    static constexpr auto symbols = [] {
        std::array<Symbol, 256> all{};
        for (unsigned tile = 0; tile < 10; ++tile) all['0' + tile] = 0x100U << tile | tile;
        for (const char blank : {'x', 'X', '_', '*', '@'}) all[blank & 0xFF] = all['0'];
        return all;
    }();

    /// Eight bytes of the text. The last part may overlap the one before.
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
    unsigned all_tiles_ = 0;
    std::size_t length_ = 0;
    std::size_t part_count_ = 0;
    std::array<std::uint8_t, max_cells> holes_{};
    std::array<Part, max_length / 8> parts_{};
};

}  // namespace slidetb::core
