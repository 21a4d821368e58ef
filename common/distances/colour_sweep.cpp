#include "common/distances/colour_sweep.hpp"

#include <bit>
#include <numeric>

#include "common/index/layout.hpp"
#include "common/system/avx2.hpp"

namespace slidetb::core {
namespace {

/// One order of the tiles, with what is left and the rank so far at each place.
class Order {
public:
    Order(const ColourIndex& index, unsigned tiles, std::uint32_t rank)
        : index_(index), tiles_(tiles) {
        left_[0] = index.all();
        spell_from(0, rank);
    }

    /// The rank may only rise. Near ranks share their first places.
    void seek(std::uint32_t rank) {
        unsigned place = tiles_;
        while (rank - ranks_[place] >= index_.orders(left_[place])) --place;
        spell_from(place, rank);
    }

    /// The rank once a vertical move has carried a tile from one place to another. Only the places
    /// between those change what they add.
    std::uint32_t rank_after(unsigned from, unsigned to) const {
        const unsigned first = std::min(from, to);
        const unsigned last = std::max(from, to);
        std::uint32_t rank = ranks_[tiles_] - ranks_[last + 1] + ranks_[first];
        ColourIndex::Left left = left_[first];
        const auto put = [&](Tile colour) {
            rank += index_.before(left, colour);
            left = index_.without(left, colour);
        };
        if (to < from) put(colours_[from]);
        for (unsigned place = first + (to < from ? 0 : 1); place < last + (to < from ? 0 : 1);
             ++place) {
            put(colours_[place]);
        }
        if (to > from) put(colours_[from]);
        return rank;
    }

    void carry(unsigned from, unsigned to) {
        for (unsigned at = from; at != to; at < to ? ++at : --at) {
            std::swap(colours_[at], colours_[at < to ? at + 1 : at - 1]);
        }
        for (unsigned place = std::min(from, to); place < tiles_; ++place) settle(place);
    }

private:
    void spell_from(unsigned place, std::uint32_t rank) {
        for (; place < tiles_; ++place) {
            Tile colour = 1;
            while (ranks_[place] + index_.before(left_[place], colour + 1U) <= rank) ++colour;
            colours_[place] = colour;
            settle(place);
        }
    }

    void settle(unsigned place) {
        ranks_[place + 1] = ranks_[place] + index_.before(left_[place], colours_[place]);
        left_[place + 1] = index_.without(left_[place], colours_[place]);
    }

    const ColourIndex& index_;
    unsigned tiles_;
    std::array<Tile, max_table_cells> colours_{};
    std::array<ColourIndex::Left, max_table_cells> left_{};
    std::array<std::uint32_t, max_table_cells> ranks_{};
};

/// Each order has a set of cells for the blank, in each of four planes. A horizontal move keeps the
/// order, so it is a shift of that set.
class ColourSweep {
public:
    ColourSweep(const GoalColours& goal, Metric metric)
        : shape_(goal.shape), metric_(metric), index_(goal), grid_(goal.shape) {
        for (Pages<CellSet>* plane : {&reached_, &frontier_, &low_, &high_}) {
            *plane = Pages<CellSet>(index_.orders(), Paging::dense);
        }
        std::array<Tile, max_table_cells> own;
        std::iota(own.begin(), own.end(), Tile{0});
        for (Cell cell = 0; cell < shape_.cells(); ++cell) {
            if (goal.cells[cell] != 0 && goal.cells[cell] != goal.blank) continue;
            auto board = goal.cells;
            std::swap(board[cell], *std::ranges::find(board, 0));
            reach(
                static_cast<std::uint32_t>(index_.entry(board.data(), own.data()) / shape_.cells()),
                only(cell));
        }
    }

    std::optional<SweptDistances> run(Workers& workers, const GoOn& go_on) {
        std::vector<std::uint64_t> counts;
        const auto note = [&](std::uint64_t count) {
            counts.push_back(count);
            return true;
        };
        if (!by_levels(workers, go_on, note)) return {};
        reached_ = {};
        frontier_ = {};
        SweptDistances swept{
            Pages<std::uint8_t>(DistanceTable::bytes_for(index_.size()), Paging::dense), counts};
        in_tasks(
            workers,
            [&](std::size_t begin, std::size_t end) { pack(begin, end, swept.entries.data()); },
            [] { return true; });
        return swept;
    }

    std::optional<ListedLevels> list(std::uint64_t most_boards, unsigned last, Workers& workers,
                                     const GoOn& go_on) {
        ListedLevels levels;
        const auto note = [&](std::uint64_t count) {
            std::vector<std::uint64_t>& entries = levels.emplace_back();
            for (std::uint64_t rank = 0; count <= most_boards && entries.size() < count; ++rank) {
                for (CellSet blanks = frontier_.data()[rank]; blanks != 0;
                     blanks = without_first(blanks)) {
                    entries.push_back(rank * shape_.cells() + first_cell(blanks));
                }
            }
            return levels.size() <= last;
        };
        return by_levels(workers, go_on, note) ? std::optional(std::move(levels)) : std::nullopt;
    }

private:
    /// Tells `note` how many boards each level has, until it returns false. Returns false if
    /// `go_on` did.
    bool by_levels(Workers& workers, const GoOn& go_on,
                   const std::function<bool(std::uint64_t)>& note) {
        std::uint64_t done = 0;
        for (unsigned depth = 0;; ++depth) {
            const auto goes_on = [&] {
                return go_on(depth, static_cast<double>(done) / static_cast<double>(index_.size()));
            };
            std::atomic<std::uint64_t> count = 0;
            const auto take = [&](std::size_t begin, std::size_t end) {
                count += with_avx2([&] { return take_new(begin, end, depth % 3 + 1); });
            };
            const auto spread = [&](std::size_t begin, std::size_t end) {
                with_avx2([&] { expand(begin, end); });
            };
            if (!in_tasks(workers, take, goes_on)) return false;
            if (count == 0 || !note(count)) return true;
            if (!in_tasks(workers, spread, goes_on)) return false;
            done += count;
        }
    }

    bool in_tasks(Workers& workers, const std::function<void(std::size_t, std::size_t)>& work,
                  const std::function<bool()>& go_on) const {
        constexpr std::size_t task_orders = std::size_t{1} << 15U;
        const std::size_t tasks = (index_.orders() + task_orders - 1) / task_orders;
        const std::size_t step = std::size_t{32} * workers.threads();
        for (std::size_t first = 0; first < tasks; first += step) {
            if (!go_on()) return false;
            workers.for_each(std::min(step, tasks - first), [&](std::size_t i) {
                const std::size_t begin = (first + i) * task_orders;
                work(begin, std::min<std::size_t>(begin + task_orders, index_.orders()));
            });
        }
        return true;
    }

    /// Gives the boards that were reached for the first time their code, and counts them.
    std::uint64_t take_new(std::size_t begin, std::size_t end, unsigned code) const {
        const CellSet in_low = (code & 1U) != 0 ? ~CellSet{0} : 0;
        const CellSet in_high = (code & 2U) != 0 ? ~CellSet{0} : 0;
        CellSet* __restrict low = low_.data();
        CellSet* __restrict high = high_.data();
        CellSet* __restrict frontier = frontier_.data();
        for (std::size_t i = begin; i < end; ++i) {
            frontier[i] = reached_.data()[i] & ~(low[i] | high[i]);
            low[i] |= frontier[i] & in_low;
            high[i] |= frontier[i] & in_high;
        }
        std::uint64_t count = 0;
        for (std::size_t i = begin; i < end; ++i) count += size_of(frontier[i]);
        return count;
    }

    void expand(std::size_t begin, std::size_t end) const {
        Order order(index_, shape_.cells() - 1, static_cast<std::uint32_t>(begin));
        for (auto rank = static_cast<std::uint32_t>(begin); rank < end; ++rank) {
            const CellSet blanks = frontier_.data()[rank];
            if (blanks == 0) continue;
            CellSet beside = blanks;
            for (unsigned i = 0; i < longest_run(metric_, shape_, Move::left); ++i) {
                beside |= (beside & grid_.can_move(Move::left)) >> 1U |
                          (beside & grid_.can_move(Move::right)) << 1U;
            }
            reach(rank, beside);
            order.seek(rank);
            go_vertically<Move::up>(order, blanks);
            go_vertically<Move::down>(order, blanks);
        }
    }

    template <Move move>
    void go_vertically(const Order& order, CellSet blanks) const {
        for (blanks &= grid_.can_move(move); blanks != 0; blanks = without_first(blanks)) {
            const Cell blank = first_cell(blanks);
            const Cell next = blank + step_of(shape_, move);
            // The places of the tile, among the tiles alone.
            const unsigned from = move == Move::up ? next : next - 1;
            const unsigned to = move == Move::up ? blank - 1 : blank;
            reach(order.rank_after(from, to), only(next));
            if (has_runs(metric_) && contains(grid_.can_move(move), next)) {
                run_on<move>(order, from, to, next);
            }
        }
    }

    template <Move move>
    SLIDETB_RARE void run_on(Order order, unsigned from, unsigned to, Cell blank) const {
        order.carry(from, to);
        go_vertically<move>(order, only(blank));
    }

    void reach(std::uint32_t rank, CellSet blanks) const {
        const std::atomic_ref reached(reached_.data()[rank]);
        if ((blanks & ~reached.load(std::memory_order_relaxed)) != 0) {
            reached.fetch_or(blanks, std::memory_order_relaxed);
        }
    }

    /// A task's orders are a multiple of four, so it starts at a whole byte.
    void pack(std::size_t begin, std::size_t end, std::uint8_t* bytes) const {
        bytes += static_cast<std::size_t>(std::uint64_t{begin} * shape_.cells() / 4);
        std::uint64_t held = 0;
        unsigned bits = 0;
        for (std::size_t i = begin; i < end; ++i) {
            held |= (spaced(low_.data()[i]) | spaced(high_.data()[i]) << 1U) << bits;
            for (bits += 2 * shape_.cells(); bits >= 8; bits -= 8, held >>= 8U) {
                *bytes++ = static_cast<std::uint8_t>(held);
            }
        }
        if (bits > 0) *bytes = static_cast<std::uint8_t>(held);
    }

    /// Puts a zero after each bit, by moving halves, then quarters and so on, apart.
    static std::uint64_t spaced(std::uint64_t bits) {
        for (unsigned width = 16; width > 0; width /= 2) {
            bits = (bits | bits << width) & UINT64_MAX / ((std::uint64_t{1} << width) + 1);
        }
        return bits;
    }

    Shape shape_;
    Metric metric_;
    ColourIndex index_;
    Grid grid_;
    Pages<CellSet> reached_;
    Pages<CellSet> frontier_;
    Pages<CellSet> low_;  // the two bits of each entry
    Pages<CellSet> high_;
};

}  // namespace

std::uint64_t sweep_bytes(const GoalColours& goal) {
    return static_cast<std::uint64_t>(goal.boards()) / goal.shape.cells() * 4 * sizeof(CellSet);
}

std::optional<SweptDistances> sweep_colours(const GoalColours& goal, Metric metric,
                                            Workers& workers, const GoOn& go_on) {
    return ColourSweep(goal, metric).run(workers, go_on);
}

std::optional<ListedLevels> list_levels(const GoalColours& goal, Metric metric,
                                        std::uint64_t most_boards, unsigned last, Workers& workers,
                                        const GoOn& go_on) {
    return ColourSweep(goal, metric).list(most_boards, last, workers, go_on);
}

}  // namespace slidetb::core
