#pragma once

#include <bit>
#include <cstring>
#include <span>
#include <utility>
#include <vector>

#include "common/puzzle/board.hpp"
#include "common/system/compiler.hpp"
#include "query/search/exact/duplicate_pruner.hpp"
#include "query/search/exact/estimate.hpp"
#include "query/search/exact/found.hpp"
#include "query/search/exact/part_cut.hpp"

namespace slidetb::core {

enum class Stepped {
    going,
    arrived,  // at a path that was asked for; the next step goes on from there
    exhausted,
};

/// The one depth-first search: it visits, in the pruner's order, the paths that an Estimate
/// cannot rule out as the start of a solution of `bound` moves.
///
/// It goes down with a batch of nodes at a time. Their children are made, judged and sifted in
/// plain loops, so there is no branch to mispredict, and their waits for memory overlap. With
/// batches of three, nodes are expanded in this order:
///
///             1
///         2       2          The first three of a level go down together. All below them is
///       3   3   3   6        done before the rest of their level, so paths still arrive in
///      4 4  4   5   7        order.
///
/// Most batches dwindle as they go down, and a small one is slow, so it is topped up with the nodes
/// that were to come after it. A level may so hold several depths, the deepest first.
///
/// A child is always one slide on. Where the Rules have runs, one that goes straight on is free.
template <class Rules, class Estimate>
class DepthFirst {
public:
    /// The pruner must outlive it. The batch is at most the Estimate's.
    DepthFirst(const Board& board, const Estimate& estimate, const DuplicatePruner& pruner,
               unsigned bound, std::size_t batch, PartCut cut)
        : estimate_(estimate),
          pruner_(pruner),
          bound_(bound),
          batch_(batch),
          cut_(std::move(cut)),
          blocks_(blocks_for(estimate.state_bytes())),
          spare_(bound),
          legal_(board.shape().cells()) {
        const Shape shape = board.shape();
        for (const Move move : all_moves) {
            steps_[code(move)] = static_cast<std::uint8_t>(step_of(shape, move));
            for (Cell cell = 0; cell < shape.cells(); ++cell) {
                if (shape.neighbour(cell, move)) legal_[cell] |= only(move);
            }
        }
        grow(1);
        nodes_[0] = {pruner.start(),
                     0,
                     0,
                     static_cast<std::uint16_t>(bound),
                     static_cast<std::uint8_t>(board.blank()),
                     no_slide};
        const State root = estimate.start(bound);
        std::memcpy(states_.data(), &root, estimate.state_bytes());
    }

    unsigned bound() const { return bound_; }
    std::size_t batch() const { return batch_; }
    NodeCounts nodes() const { return counts_; }

    /// Admits only paths that look to have moves to spare: so many at the root, and fewer and fewer
    /// until there are none for the last third, where estimates are nearly exact.
    void hold_back(unsigned moves) {
        const unsigned near = bound_ / 3;
        holds_back_ = true;
        for (unsigned left = near; left < bound_; ++left) {
            spare_[left] = moves * (left - near) / (bound_ - near);
        }
    }

    /// The one that it last arrived at.
    Path path() const {
        Path moves;
        for (std::size_t at = levels_.back().next - 1; at != 0; at = nodes_[at].parent) {
            moves.push_back(nodes_[at].move);
        }
        std::ranges::reverse(moves);
        return moves;
    }

    /// Starts over on the solutions that begin with `prefix`, a path that a search has arrived at.
    /// With a `length`, it arrives at their first so many slides instead.
    void start(const Path& prefix, std::size_t length = SIZE_MAX) {
        const NodeCounts before = counts_;
        length_ = length;
        levels_.assign(1, {0, 1, 1});
        for (const Move move : prefix) {
            expand(levels_.back().end);
            Level& level = levels_.back();
            while (nodes_[level.next].move != move) ++level.next;
            level.end = level.next + 1;
        }
        counts_ = before;
        waiting_ = 1;
    }

    Stepped step() {
        for (; levels_.back().next == levels_.back().end; levels_.pop_back()) {
            if (levels_.size() == 1) return Stepped::exhausted;
        }
        Level& level = levels_.back();
        if (levels_.size() > length_ || solved(nodes_[level.next])) {
            ++level.next;
            return Stepped::arrived;
        }
        if (level.end - level.next < batch_ / 4 && length_ == SIZE_MAX) top_up();
        std::size_t end = std::min(level.end, level.next + batch_);
        if constexpr (Rules::has_runs) {  // Otherwise the solved are the deepest, and come first.
            const std::span batch(&nodes_[level.next], end - level.next);
            end -= static_cast<std::size_t>(batch.end() - std::ranges::find_if(batch, solved));
        }
        expand(end);
        return Stepped::going;
    }

private:
    using State = typename Estimate::State;
    static constexpr std::size_t most_children = all_moves.size() * Estimate::batch;

    struct Node {
        DuplicatePruner::History history;
        std::uint32_t parent;
        std::uint32_t state;  // its first block
        std::uint16_t left;   // the moves that the bound still allows
        std::uint8_t blank;
        Move move;
    };

    /// The children of a batch: a stretch of `nodes_`, and of `states_`.
    struct Level {
        std::size_t next;  // the first that has yet to be expanded
        std::size_t end;
        std::size_t room_end;  // those that were ruled out leave their states behind
    };

    static std::size_t blocks_for(std::size_t bytes) {
        return (bytes + sizeof(StateBlock) - 1) / sizeof(StateBlock);
    }

    static bool solved(const Node& node) {
        return Rules::has_runs ? DuplicatePruner::allowed(node.history) == 0 : node.left == 0;
    }

    /// Moves the next nodes that are waiting to the end of the last level. They come only from near
    /// by, since no level between is freed until they are done.
    void top_up() {
        constexpr std::size_t reach = 8;
        Level& last = levels_.back();
        const auto near = std::span(levels_).last(std::min(reach, levels_.size()));
        const auto from = std::find_if(near.rbegin() + 1, near.rend(),
                                       [](const Level& level) { return level.next < level.end; });
        if (from == near.rend()) return;
        const std::size_t full = last.next + batch_;
        if (full > nodes_.size()) grow(2 * full);
        while (last.end < full && from->next < from->end) nodes_[last.end++] = nodes_[from->next++];
        last.room_end = std::max(last.room_end, last.end);
    }

    /// Takes the last level's nodes up to `end`, and adds the level of their children.
    void expand(std::size_t end) {
        const std::size_t begin = std::exchange(levels_.back().next, end);
        const std::size_t first = levels_.back().room_end;
        const std::size_t room = all_moves.size() * batch_;
        if (first + room > nodes_.size()) grow(2 * first + room);
        const std::span<const Node> parents(&nodes_[begin], end - begin);

        std::array<Child, most_children> listed;
        const Children<State> children{list_children(parents, listed), &states_[first * blocks_],
                                       blocks_};
        inherit_states(parents, children);
        estimate_.slide(children);

        Node* end_node = keep(Rules{}, parents, children, first);
        if (!cut_.is_whole()) end_node = keep_part(&nodes_[first], end_node);
        levels_.push_back(
            {first, static_cast<std::size_t>(end_node - nodes_.data()), first + children.size()});
        note_sizes(parents.size(), levels_.back());
    }

    /// A level has its deepest nodes first.
    void note_sizes(std::size_t taken, const Level& added) {
        waiting_ += added.end - added.next - taken;
        counts_.frontier = std::max<std::uint64_t>(counts_.frontier, waiting_);
        if (added.end > added.next) {
            counts_.deepest = std::max(counts_.deepest, bound_ - nodes_[added.next].left);
        }
    }

    Node child_node(std::span<const Node> parents, Child child, std::size_t room) const {
        const Node& parent = parents[child.parent];
        const Move move = child.edge.move();
        const bool free = Rules::has_runs && move == parent.move;
        return {pruner_.after(parent.history, move),
                static_cast<std::uint32_t>(&parent - nodes_.data()),
                static_cast<std::uint32_t>(room * blocks_),
                static_cast<std::uint16_t>(parent.left - (free ? 0 : 1)),
                static_cast<std::uint8_t>(parent.blank + steps_[code(move)]),
                move};
    }

    /// These two make nodes, from `first` on, of the children that may lead somewhere.
    Node* keep(SingleTile /*rules*/, std::span<const Node> parents, Children<State> children,
               std::size_t first) {
        std::array<std::uint16_t, most_children> admitted;
        std::size_t count = 0;
        const auto sift = [&](auto spare) {
            for (std::size_t i = 0; i < children.size(); ++i) {
                admitted[count] = static_cast<std::uint16_t>(i);
                const unsigned left = parents[children.all[i].parent].left - 1U;
                count += estimate_.admits(children.state(i), left, spare(left)) ? 1U : 0U;
            }
        };
        // Proofs hold nothing back, and take nearly all of the time.
        holds_back_ ? sift([&](unsigned left) { return spare_[left]; })
                    : sift([](unsigned /*left*/) { return 0U; });
        Node* node = &nodes_[first];
        for (const std::size_t i : std::span(admitted).first(count)) {
            *node++ = child_node(parents, children.all[i], first + i);
        }
        return node;
    }

    /// A child that may not end its move where it is may still go straight on. One that has no way
    /// on is kept only if it is the goal.
    Node* keep(MultiTile /*rules*/, std::span<const Node> parents, Children<State> children,
               std::size_t first) {
        Node* kept = &nodes_[first];
        for (std::size_t i = 0; i < children.size(); ++i) {
            Node node = child_node(parents, children.all[i], first + i);
            const unsigned spare = spare_[node.left];
            const bool may_end = estimate_.admits(children.state(i), node.left, spare);
            const bool may_go_on =
                estimate_.admits(children.state(i), node.left + Estimate::run_slack, spare);
            const bool is_goal = may_end && node.left == 0;
            const unsigned ways = may_end     ? legal_[node.blank]
                                  : may_go_on ? legal_[node.blank] & only(node.move)
                                              : 0U;
            node.history = DuplicatePruner::narrowed(node.history, is_goal ? 0 : ways);
            *kept = node;
            kept += is_goal || DuplicatePruner::allowed(node.history) != 0 ? 1 : 0;
        }
        return kept;
    }

    /// Drops the nodes that the cut gives to other parts.
    SLIDETB_RARE Node* keep_part(Node* first, Node* end) const {
        return std::remove_if(first, end, [&](const Node& node) {
            const unsigned move = bound_ - node.left;
            if (!cut_.halves_at(move) || node.left == nodes_[node.parent].left) return false;
            std::uint64_t hash = 0;
            for (const Node* at = &node; at != nodes_.data(); at = &nodes_[at->parent]) {
                hash = cut_.hashed(hash, at->move);
            }
            return !cut_.keeps(move, hash);
        });
    }

    /// Writes four for each parent, and steps past those that it has.
    std::span<const Child> list_children(std::span<const Node> parents,
                                         std::array<Child, most_children>& room) {
        Child* next = room.data();
        std::uint64_t expanded = 0;
        for (std::size_t i = 0; i < parents.size(); ++i) {
            const MoveSet moves =
                legal_[parents[i].blank] & DuplicatePruner::allowed(parents[i].history);
            const auto first = std::bit_cast<std::uint32_t>(Child{
                {static_cast<std::uint16_t>(4 * parents[i].blank)}, static_cast<std::uint16_t>(i)});
            std::array<std::uint32_t, 4> four = pruner_.in_order(moves);
            for (std::uint32_t& child : four) child += first;
            std::memcpy(next, four.data(), sizeof four);
            next += std::popcount(moves);
            expanded += moves != 0 ? 1 : 0;
        }
        const std::span children(room.data(), next);
        counts_.expanded += expanded;
        counts_.generated += children.size();
        return children;
    }

    void inherit_states(std::span<const Node> parents, Children<State> children) const {
        const StateBlock* const all = states_.data();
        const auto copy = [&](const auto blocks) {
            StateBlock* own = children.states;
            for (const Child child : children.all) {
                const StateBlock* from = all + parents[child.parent].state;
                for (std::size_t i = 0; i < blocks; ++i) *own++ = *from++;
            }
        };
        // The usual size, as a constant, needs no inner loop.
        blocks_ == 2 ? copy(std::integral_constant<std::size_t, 2>()) : copy(blocks_);
    }

    SLIDETB_RARE void grow(std::size_t nodes) {
        nodes_.resize(nodes);
        states_.resize(nodes * blocks_ + blocks_for(sizeof(State)));
    }

    Estimate estimate_;
    const DuplicatePruner& pruner_;
    unsigned bound_;
    std::size_t batch_;
    PartCut cut_;
    std::size_t blocks_;                   // in a state
    std::vector<unsigned> spare_;          // by moves left
    std::vector<MoveSet> legal_;           // by the blank's cell
    std::array<std::uint8_t, 4> steps_{};  // by move: what it adds to that, wrapping around
    std::vector<Node> nodes_;
    std::vector<StateBlock> states_;
    std::vector<Level> levels_;
    std::size_t length_ = 0;
    std::size_t waiting_ = 1;  // nodes that have yet to be expanded
    bool holds_back_ = false;
    NodeCounts counts_;
};

}  // namespace slidetb::core
