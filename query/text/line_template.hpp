#pragma once

#include <cstring>

#include "common/system/compiler.hpp"
#include "query/text/roles.hpp"
#include "query/text/written_cells.hpp"

namespace slidetb::core {

/// A line that held a small board, with holes where its symbols were. In a batch, most lines differ
/// from the last only in those holes, so the grammar would read them the same way and need not run.
class LineTemplate {
public:
    /// Nothing unless each cell is one symbol, and the rest of the line only parts them.
    static std::optional<LineTemplate> cut(std::string_view text, Shape shape);

    Shape shape() const { return shape_; }

    /// With its line feed.
    std::size_t length() const { return length_; }

    using Tiles = std::array<Tile, max_packed_cells>;

    /// Whether the text starts with a line that fits, and its symbols make a board. If so, `tiles`
    /// holds that.
    bool read(std::string_view text, Tiles& tiles) const {
        if (text.size() < length_) return false;
        std::uint64_t differences = 0;
        for (const Part* part = parts_.data(); part != parts_.data() + part_count_; ++part) {
            differences |= (word_at(text.data(), part->offset) ^ part->bytes) & part->solid;
        }
        // Spare holes are on the line feed, which like any other byte that is no symbol has no bit.
        unsigned seen = 0;
        SLIDETB_UNROLL
        for (std::size_t cell = 0; cell < tiles.size(); ++cell) {
            const auto byte = static_cast<std::uint8_t>(text[holes_[cell]]);
            tiles[cell] = static_cast<Tile>(roles[byte]);
            seen |= tile_bits[byte];
        }
        return differences == 0 && seen == all_tiles_;
    }

private:
    static constexpr std::size_t max_length = 64;

    static constexpr auto tile_bits = [] {
        std::array<std::uint16_t, 256> bits{};
        for (std::size_t byte = 0; byte < bits.size(); ++byte) {
            if (roles[byte] < Role::other) {
                bits[byte] = static_cast<std::uint16_t>(1U << static_cast<unsigned>(roles[byte]));
            }
        }
        return bits;
    }();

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
    unsigned all_tiles_ = 0;
    std::size_t length_ = 0;
    std::size_t part_count_ = 0;
    std::array<std::uint8_t, max_packed_cells> holes_{};
    std::array<Part, max_length / 8> parts_{};
};

}  // namespace slidetb::core
