#include "query/search/fast/surroundings.hpp"

#include <cstring>
#include <span>

namespace slidetb::core {

Surroundings::Surroundings(const Fitted<std::int8_t>& fitted) {
    bearing_by_code_.fill(no_tile);
    std::ranges::fill(std::span(bearing_by_code_).subspan(spare_code), spare_tile);
    for (int ahead = -15; ahead <= 15; ++ahead) {
        for (int aside = -15; aside <= 15; ++aside) {
            const int index = farthest + code_of({ahead, aside});
            bearing_by_code_[static_cast<std::size_t>(index)] = bearing_of({ahead, aside});
        }
    }
    const auto mirrored = turned_bearings([](Offset offset) { return offset.mirrored(); });
    for (std::size_t i = 0; i < window.size(); ++i) {
        const auto& image = fitted.units[place_in_window(window[i].mirrored())];
        for (std::size_t bearing = 0; bearing < bearings; ++bearing) {
            const std::span<std::int16_t> units = units_[i][bearing];
            std::ranges::copy(fitted.units[i][bearing], units.begin());
            std::ranges::copy(image[mirrored[bearing]], units.last(units.size() / 2).begin());
        }
    }
    for (std::size_t i = 0; i < pairs_[0].size(); ++i) {
        const Offset side = window[i];
        const auto turned = turned_bearings([&](Offset offset) { return offset.facing(side); });
        const auto& table = fitted.pairs[side.is_diagonal() ? 1 : 0];
        for (std::size_t first = 0; first < bearings; ++first) {
            for (std::size_t second = 0; second < bearings; ++second) {
                pairs_[first][i][second] = table[turned[first]][turned[second]];
            }
        }
    }
}

Surroundings::Fitted<std::int8_t> Surroundings::fitted() {
    static constexpr std::array<std::uint8_t, sizeof(Fitted<std::int8_t>)> bytes{
#include "surroundings.bin.inc"
    };
    Fitted<std::int8_t> weights;
    std::memcpy(&weights, bytes.data(), bytes.size());
    return weights;
}

const Surroundings& Surroundings::built_in() {
    static const Surroundings surroundings(fitted());
    return surroundings;
}

}  // namespace slidetb::core
