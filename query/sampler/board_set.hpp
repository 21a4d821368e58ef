#pragma once

#include <utility>
#include <vector>

#include "common/format/bytes.hpp"
#include "common/puzzle/board.hpp"

namespace slidetb::core {

/// Boards, by a hash of 64 bits each. Two that share one count as the same, which at worst passes
/// over a board that was new.
class BoardSet {
public:
    using Key = std::uint64_t;

    /// `more` tells apart several entries for one board.
    static Key key_of(const Board& board, std::uint64_t more = 0) {
        return std::max<Key>(checksum(board.tiles()) + more * 0x9E3779B97F4A7C15, 1);
    }

    std::size_t size() const { return size_; }
    bool contains(Key key) const { return slots_[place_of(key)] == key; }

    /// Returns false if it was there already.
    bool insert(Key key) {
        if (std::exchange(slots_[place_of(key)], key) == key) return false;
        if (4 * ++size_ > 3 * slots_.size()) {
            for (const Key held : std::exchange(slots_, std::vector<Key>(2 * slots_.size()))) {
                slots_[place_of(held)] = held;
            }
        }
        return true;
    }

private:
    std::size_t place_of(Key key) const {
        auto place = static_cast<std::size_t>(key % slots_.size());
        while (slots_[place] != key && slots_[place] != 0) place = (place + 1) % slots_.size();
        return place;
    }

    std::vector<Key> slots_ = std::vector<Key>(16);  // 0 if free
    std::size_t size_ = 0;
};

}  // namespace slidetb::core
