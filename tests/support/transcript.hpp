#pragma once

#include <string>
#include <vector>

#include "common/error.hpp"
#include "query/text/reader.hpp"

namespace slidetb::test {

/// Each board that a Reader finds in the text, as `1 2/3 0`, and each fault, as `!LINE: cause`.
inline std::vector<std::string> transcript(std::string_view text, const core::Reading& reading = {},
                                           std::size_t piece = std::string_view::npos) {
    struct Writer : core::Sink {
        void board(std::uint64_t /*line*/, core::Shape shape,
                   std::span<const core::Tile> tiles) override {
            found.push_back(to_text(core::Board(shape, tiles)));
        }
        void invalid(std::uint64_t line, const std::string& cause) override {
            found.push_back(core::concat('!', line, ": ", cause));
        }
        void miscounted(std::uint64_t line, const std::string& cause) override {
            invalid(line, cause);
        }
        std::vector<std::string> found;
    } writer;

    core::Reader reader(reading, writer);
    for (; !text.empty(); text.remove_prefix(std::min(piece, text.size()))) {
        reader.feed(text.substr(0, piece));
    }
    reader.finish();
    return writer.found;
}

}  // namespace slidetb::test
