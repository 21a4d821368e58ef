#include "common/index/cover.hpp"

#include <algorithm>
#include <array>

namespace slidetb::core {
namespace {

constexpr std::size_t most_covers = 8192;
constexpr std::size_t most_tries = 20'000'000;

/// Covers the first cell that is left in every way, and then the rest.
class CoverLister {
public:
    explicit CoverLister(std::span<const CellSet> groups) : groups_(groups) {
        for (std::size_t i = 0; i < groups.size(); ++i) {
            starting_at_[first_cell(groups[i])].push_back(i);
        }
    }

    void complete(CellSet uncovered, std::vector<Cover>& found) {
        if (uncovered == 0) {
            std::ranges::sort(found.emplace_back(chosen_));
            return;
        }
        for (const std::size_t i : starting_at_[first_cell(uncovered)]) {
            if (++tries_ > most_tries || found.size() == most_covers) return;
            if ((groups_[i] & ~uncovered) != 0) continue;
            chosen_.push_back(i);
            complete(uncovered & ~groups_[i], found);
            chosen_.pop_back();
        }
    }

private:
    std::span<const CellSet> groups_;
    std::array<std::vector<std::size_t>, 8 * sizeof(CellSet)> starting_at_;
    Cover chosen_;
    std::size_t tries_ = 0;
};

}  // namespace

std::vector<Cover> covers_of(CellSet cells, std::span<const CellSet> groups) {
    std::vector<Cover> found;
    CoverLister(groups).complete(cells, found);
    std::ranges::sort(found, [](const Cover& one, const Cover& other) {
        return std::lexicographical_compare(one.rbegin(), one.rend(), other.rbegin(), other.rend());
    });
    return found;
}

}  // namespace slidetb::core
