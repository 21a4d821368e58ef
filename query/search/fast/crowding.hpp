#pragma once

#include <bit>

#include "query/search/fast/score.hpp"

namespace slidetb::core {

/// Makes a Front cost more the more often a beam has kept it. A line's last tiles have to get worse
/// before they get better, and without this the beam would fill with ways of putting that off.
class Crowding {
public:
    explicit Crowding(const Weights& weights) : whole_beam_(weights.crowding * weights.crowding) {}

    void set_width(std::size_t width) { each_ = whole_beam_ / static_cast<float>(width); }

    float cost(Score::Front front) const {
        const Entry& entry = entries_[slot(key(front))];
        const std::array<float, 2> costs{0, entry.cost};  // a branch would be mispredicted
        return costs[entry.key == key(front) ? 1 : 0];
    }

    /// It may take the place of another front, which is most likely an old one.
    void count(Score::Front front) {
        entries_[slot(key(front))] = {key(front), cost(front) + each_};
    }

private:
    struct Entry {
        std::uint32_t key;
        float cost;
    };
    static constexpr unsigned slot_bits = 12;

    static std::uint32_t key(Score::Front front) { return std::bit_cast<std::uint32_t>(front); }
    static std::size_t slot(std::uint32_t key) { return key * 0x9E37'79B1 >> (32 - slot_bits); }

    float whole_beam_;
    float each_ = 0;
    std::vector<Entry> entries_ = std::vector<Entry>(1U << slot_bits);
};

}  // namespace slidetb::core
