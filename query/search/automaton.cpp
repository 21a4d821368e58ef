#include "query/search/automaton.hpp"

#include <algorithm>
#include <unordered_map>

#include "common/format/bytes.hpp"

namespace slidetb::core {
namespace {

/// A cell of an endless board, on which the blank starts at the origin.
struct Point {
    std::int8_t row = 0;
    std::int8_t column = 0;

    Point after(Move move) const {
        Point point = *this;
        std::int8_t& place = vertical(move) ? point.row : point.column;
        place = static_cast<std::int8_t>(place + (code(move) % 2 == 0 ? -1 : 1));
        return point;
    }
    friend bool operator==(Point, Point) = default;
};

/// The smallest rectangle around the blank's path.
struct Box {
    Point low;
    Point high;

    Box with(Point point) const {
        return {{std::min(low.row, point.row), std::min(low.column, point.column)},
                {std::max(high.row, point.row), std::max(high.column, point.column)}};
    }
    bool holds(const Box& other) const { return with(other.low).with(other.high) == *this; }
    bool fits(Shape shape) const {
        return high.row - low.row < static_cast<int>(shape.rows) &&
               high.column - low.column < static_cast<int>(shape.columns);
    }
    friend bool operator==(const Box&, const Box&) = default;
};

/// Every sequence of moves with no duplicate in it, as a trie in breadth-first order.
class Sequences {
public:
    using Number = std::uint32_t;
    static constexpr Number none = 0;
    static constexpr Number empty = 1;

    struct Sequence {
        Number parent = none;  // without the last move
        Number suffix = none;  // without the first
        std::array<Number, 4> children{};
        std::uint64_t effect = 0;  // a hash of where the tiles end up
        Point blank;
        Box box;
        bool starts_duplicate = false;
    };

    Sequences(Shape shape, MoveOrder order, unsigned length) : shape_(shape), all_(2) {
        all_[empty].starts_duplicate = true;
        by_effect_.emplace(0, empty);
        for (Number number = empty; length > 0; --length) {
            for (const std::size_t end = all_.size(); number < end; ++number) {
                for (const Move move : order) extend(number, move);
            }
        }
    }

    const std::vector<Sequence>& all() const { return all_; }

private:
    void extend(Number number, Move move) {
        const Sequence& parent = all_[number];
        const Number suffix = number == empty ? empty : all_[parent.suffix].children[code(move)];
        const Point blank = parent.blank.after(move);
        if (suffix == none || !parent.box.with(blank).fits(shape_)) return;

        const Point tile = origin(parent, blank);
        const std::uint64_t effect = parent.effect ^ hash(tile, blank) ^ hash(tile, parent.blank);
        const Sequence child{number, suffix, {}, effect, blank, parent.box.with(blank)};
        const auto [first, last] = by_effect_.equal_range(effect);
        if (std::any_of(first, last,
                        [&](auto& like) { return replaces(all_[like.second], child); })) {
            for (; !all_[number].starts_duplicate; number = all_[number].parent) {
                all_[number].starts_duplicate = true;
            }
            return;
        }
        all_[number].children[code(move)] = static_cast<Number>(all_.size());
        by_effect_.emplace(effect, all_.size());
        all_.push_back(child);
    }

    /// Where the tile that a sequence leaves at `point` started.
    Point origin(const Sequence& sequence, Point point) const {
        for (const Sequence* at = &sequence; at->parent != none; at = &all_[at->parent]) {
            const Point before = all_[at->parent].blank;
            point = point == before ? at->blank : point == at->blank ? before : point;
        }
        return point;
    }

    /// Compares the tiles themselves, since a wrong match would cost an optimal solution.
    bool replaces(const Sequence& earlier, const Sequence& later) const {
        if (!later.box.holds(earlier.box)) return false;
        for (Point at = later.box.low; at.row <= later.box.high.row; ++at.row) {
            for (at.column = later.box.low.column; at.column <= later.box.high.column;
                 ++at.column) {
                if (origin(earlier, at) != origin(later, at)) return false;
            }
        }
        return true;
    }

    static std::uint64_t hash(Point tile, Point at) {
        return checksum(std::bit_cast<std::array<std::uint8_t, 4>>(std::array{tile, at}));
    }

    Shape shape_;
    std::vector<Sequence> all_;
    std::unordered_multimap<std::uint64_t, Number> by_effect_;
};

}  // namespace

/// As in Aho and Corasick's matcher, a state is the longest ending of the moves so far that starts
/// a duplicate.
Automaton::Automaton(Shape shape, MoveOrder order, unsigned length) : order_(order), next_(1) {
    const Sequences sequences(shape, order, length);
    const std::vector<Sequences::Sequence>& all = sequences.all();
    std::vector<State> states(all.size(), duplicate);
    for (std::size_t i = Sequences::empty; i < all.size(); ++i) {
        states[i] =
            all[i].starts_duplicate ? static_cast<State>(next_.size()) : states[all[i].suffix];
        if (all[i].starts_duplicate) next_.push_back(all[i].children);
    }
    for (std::array<State, 4>& children : next_) {
        for (State& child : children) child = states[child];
    }
}

}  // namespace slidetb::core
