#pragma once

#include <algorithm>
#include <vector>

#include "common/puzzle/move.hpp"
#include "slidetb/settings.hpp"

namespace slidetb::core {

/// Which paths of one length belong to a Part. Only their moves decide, so parts add up whatever
/// else they differ in: no estimate or pruner drops the first shortest solution, and one part has
/// it. docs/methods.md gives the rule, which never changes.
///
/// A path starts out with every part. From an eighth of its length on, each move halves the parts
/// that it may go to, by a hash of the path so far. A tree about doubles with each move, so a part
/// repeats the same small number of the others' nodes at each halving, however many parts there
/// are.
class PartCut {
public:
    /// `letters` are the user's u, d, l and r, as the search sees them.
    PartCut(Part part, unsigned length, MoveOrder letters) : first_move_(length / 8 + 1) {
        for (unsigned i = 0; i < letters.size(); ++i) values_[code(letters[i])] = i + 1;
        for (unsigned place = part.number - 1, parts = part.count; parts > 1;) {
            const unsigned half = parts / 2;
            const bool is_lower = place < half;
            halvings_.push_back({parts, is_lower});
            place -= is_lower ? 0 : half;
            parts = is_lower ? half : parts - half;
        }
    }

    bool is_whole() const { return halvings_.empty(); }

    /// Whether the first slide of this move, counted from 1, halves the parts.
    bool halves_at(unsigned move) const { return move - first_move_ < halvings_.size(); }

    /// A path's hash starts at 0, and takes in its slides from the last to the first.
    std::uint64_t hashed(std::uint64_t hash, Move slide) const {
        hash = (hash + values_[code(slide)]) * 0x9E37'79B9'7F4A'7C15;
        return hash ^ hash >> 32U;
    }

    /// Whether a path with this hash stays with the part, at a move that halves them.
    bool keeps(unsigned move, std::uint64_t hash) const {
        const auto [parts, is_lower] = halvings_[move - first_move_];
        return (hash % parts < parts / 2) == is_lower;
    }

private:
    struct Halving {
        unsigned parts;
        bool is_lower;  // whether this part is in the first half of them
    };

    unsigned first_move_;
    std::array<unsigned, 4> values_{};  // by move
    std::vector<Halving> halvings_;
};

}  // namespace slidetb::core
