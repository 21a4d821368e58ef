#pragma once

#include "query/fast/weights.hpp"
#include "query/search/pattern_sum.hpp"

// A Guide adds to a beam's Score, from some Parts that it keeps with each board.
namespace slidetb::core {

/// For a board with no tables.
struct NoGuide {
    using Part = char;

    static constexpr std::size_t parts() { return 0; }
    static void start(Part* /*parts*/) {}
    static unsigned bound(const Part* /*parts*/) { return 0; }
    static void make_room(std::size_t /*candidates*/) {}
    static void plan(const Part* /*parts*/, Tile /*tile*/, Cell /*from*/, Cell /*to*/) {}
    static std::size_t judge(auto candidates, std::size_t /*first*/, unsigned /*moves_left*/) {
        return candidates.size();
    }
    static void keep(std::size_t /*candidate*/, const Part* /*parent*/, Tile /*tile*/,
                     Cell /*from*/, Cell /*to*/, Part* /*child*/) {}
};

/// The sums of pattern tables. They are also a bound, which rules out what cannot beat the best.
class PatternGuide {
public:
    /// Each view's groups, and then one that only holds their sum.
    struct Part {
        Arrangement arrangement;
        unsigned value;
    };

    PatternGuide(const PatternSum& root, const Weights& weights)
        : root_(root),
          groups_(root.tables().size()),
          views_(root.views().size()),
          higher_(weights.higher_sum),
          lower_(weights.lower_sum) {}

    std::size_t parts() const { return views_ * (groups_ + 1); }

    void start(Part* parts) const {
        for (const PatternSum::View& view : root_.views()) {
            for (std::size_t i = 0; i < groups_; ++i)
                *parts++ = {view.groups[i].arrangement, view.groups[i].value};
            *parts++ = {{}, view.sum};
        }
    }

    unsigned bound(const Part* parts) const {
        return std::max(parts[groups_].value, parts[this->parts() - 1].value);
    }

    void make_room(std::size_t candidates) { closer_.resize(candidates); }

    /// Asks memory for the next candidate's entries.
    void plan(const Part* parts, Tile tile, Cell from, Cell to) {
        for (std::size_t i = 0; i < views_; ++i, parts += groups_ + 1) {
            const PatternSum::View& view = root_.views()[i];
            const unsigned number = view.group_of[tile];
            const PatternTable& table = root_.tables()[number];
            const Arrangement next =
                table.index().after(parts[number].arrangement, view.cell[from], view.cell[to]);
            const PatternTable::Bit bit = table.bit(table.index().number(next, view.cell[from]));
            prefetch(bit.byte);
            planned_[planned_count_++] = {bit, parts[number].value, parts[groups_].value};
        }
    }

    /// Adds to the scores of those planned, from `first` on, and drops any that need more moves
    /// than are left. Returns how many candidates there are now.
    std::size_t judge(auto candidates, std::size_t first, unsigned moves_left) {
        const Planned* planned = planned_.data();
        std::size_t count = first;
        for (auto candidate : candidates.subspan(first)) {
            unsigned closer = 0;
            unsigned higher = 0;
            unsigned lower = UINT32_MAX;
            for (std::size_t i = 0; i < views_; ++i, ++planned) {
                const unsigned below = planned->bit.below(planned->value) ? 1 : 0;
                closer |= below << i;
                higher = std::max(higher, planned->sum + 1 - 2 * below);
                lower = std::min(lower, planned->sum + 1 - 2 * below);
            }
            candidate.score +=
                higher_ * static_cast<float>(higher) + lower_ * static_cast<float>(lower);
            candidates[count] = candidate;
            closer_[count] = static_cast<std::uint8_t>(closer);
            count += higher <= moves_left ? 1 : 0;
        }
        planned_count_ = 0;
        return count;
    }

    void keep(std::size_t candidate, const Part* parent, Tile tile, Cell from, Cell to,
              Part* child) const {
        std::copy_n(parent, parts(), child);
        for (std::size_t i = 0; i < views_; ++i, parent += groups_ + 1, child += groups_ + 1) {
            const PatternSum::View& view = root_.views()[i];
            const unsigned number = view.group_of[tile];
            const unsigned change = 1 - 2 * (closer_[candidate] >> i & 1U);
            child[number] = {root_.tables()[number].index().after(parent[number].arrangement,
                                                                  view.cell[from], view.cell[to]),
                             parent[number].value + change};
            child[groups_].value = parent[groups_].value + change;
        }
    }

private:
    struct Planned {
        PatternTable::Bit bit;
        unsigned value;  // the parent's
        unsigned sum;
    };

    const PatternSum& root_;
    std::size_t groups_;
    std::size_t views_;
    float higher_;
    float lower_;
    std::array<Planned, 128> planned_{};
    std::size_t planned_count_ = 0;
    std::vector<std::uint8_t> closer_;  // by candidate: a bit for each view whose sum goes down
};

}  // namespace slidetb::core
