#include "query/search/exact/duplicate_pruner.hpp"

#include <algorithm>
#include <utility>

#include "common/format/bytes.hpp"
#include "common/system/pages.hpp"

namespace slidetb::core {
namespace {

/// A cell of an endless board, on which the blank starts at the origin.
struct Point {
    std::int8_t row;
    std::int8_t column;

    Point after(Move move) const {
        Point point = *this;
        std::int8_t& place = vertical(move) ? point.row : point.column;
        place = static_cast<std::int8_t>(place + (is_backward(move) ? -1 : 1));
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
        Number parent;  // without the last move
        Number suffix;  // without the first
        std::array<Number, 4> children;
        std::uint64_t effect;  // a hash of where the tiles end up
        Number next_alike;     // in its bucket of `by_effect_`
        Point blank;
        Box box;
        bool starts_duplicate;
    };

    /// Room for every sequence that never turns back. Only what is used of it costs anything.
    Sequences(Shape shape, unsigned length)
        : shape_(shape), all_(most_sequences(length)), by_effect_(std::bit_ceil(all_.size() / 4)) {
        all_[empty].starts_duplicate = true;
        by_effect_[0] = empty;
    }

    /// Returns false if it was stopped.
    bool grow(MoveOrder order, unsigned length, const std::function<bool()>& stop) {
        for (Number number = empty; length > 0; --length) {
            for (const Number end = size_; number < end; ++number) {
                if (number % Deadline::nodes_per_check == 0 && stop()) return false;
                for (const Move move : order) extend(number, move);
            }
        }
        return true;
    }

    std::span<const Sequence> all() const { return all_.span().first(size_); }

private:
    void extend(Number number, Move move) {
        const Sequence& parent = all_[number];
        const Number suffix = number == empty ? empty : all_[parent.suffix].children[code(move)];
        const Point blank = parent.blank.after(move);
        if (suffix == none || !parent.box.with(blank).fits(shape_)) return;

        const Point tile = origin(parent, blank);
        const std::uint64_t effect = parent.effect ^ hash(tile, blank) ^ hash(tile, parent.blank);
        Number& first_alike =
            by_effect_[static_cast<std::size_t>(effect) & (by_effect_.size() - 1)];
        const Sequence child{number, suffix, {}, effect, first_alike, blank, parent.box.with(blank),
                             false};
        for (Number alike = first_alike; alike != none; alike = all_[alike].next_alike) {
            if (all_[alike].effect != effect || !replaces(all_[alike], child)) continue;
            for (; !all_[number].starts_duplicate; number = all_[number].parent) {
                all_[number].starts_duplicate = true;
            }
            return;
        }
        first_alike = all_[number].children[code(move)] = size_;
        all_[size_++] = child;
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

    static std::size_t most_sequences(unsigned length) {
        std::size_t most = 2;
        for (; length > 0; --length) most *= 3;
        return most;
    }

    static std::uint64_t hash(Point tile, Point at) {
        return checksum(std::bit_cast<std::array<std::uint8_t, 4>>(std::array{tile, at}));
    }

    Shape shape_;
    Pages<Sequence> all_;
    Pages<Number> by_effect_;
    Number size_ = empty + 1;
};

}  // namespace

DuplicatePruner::DuplicatePruner(MoveOrder order) {
    for (std::size_t moves = 0; moves < in_order_.size(); ++moves) {
        std::size_t count = 0;
        for (const Move move : order) {
            if ((moves & only(move)) != 0) in_order_[moves][count++] = code(move);
        }
    }
}

/// As in Aho and Corasick's matcher, a state is the longest ending of the moves so far that starts
/// a duplicate.
std::optional<DuplicatePruner> DuplicatePruner::build(Shape shape, MoveOrder order, unsigned length,
                                                      const std::function<bool()>& stop) {
    Sequences sequences(shape, length);
    if (!sequences.grow(order, length, stop)) return std::nullopt;
    const std::span<const Sequences::Sequence> all = sequences.all();
    DuplicatePruner pruner(order);
    std::vector<History> histories(all.size());
    for (std::size_t i = Sequences::empty; i < all.size(); ++i) {
        histories[i] = histories[all[i].suffix];
        if (!all[i].starts_duplicate) continue;
        histories[i] = static_cast<History>(pruner.next_.size() << 4U);
        for (const Move move : all_moves) {
            if (all[i].children[code(move)] != Sequences::none) histories[i] |= only(move);
        }
        pruner.next_.push_back(all[i].children);
    }
    for (std::array<History, 4>& children : pruner.next_) {
        for (History& child : children) child = histories[child];
    }
    pruner.start_ = histories[Sequences::empty];
    return pruner;
}

const DuplicatePruner& DuplicatePruners::get(Shape shape, MoveOrder order, unsigned length,
                                             Deadline& deadline) const {
    constexpr unsigned instant_length = 6;
    const Built* known = built_.find(
        [&](const Built& other) { return other.order == order && other.length == length; });
    if (known != nullptr) return known->pruner;
    // Threads that race here each build it, so that none waits past its own deadline.
    auto built = DuplicatePruner::build(
        shape, order, length, [&] { return length > instant_length && deadline.passed(); });
    if (!built) return get(shape, order, instant_length, deadline);
    return built_.add([&] { return Built{order, length, std::move(*built)}; }).pruner;
}

}  // namespace slidetb::core
