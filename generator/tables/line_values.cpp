#include "generator/tables/line_values.hpp"

#include <cstring>

#include "common/index/stored_rows.hpp"
#include "common/system/compiler.hpp"
#include "common/text/formatted.hpp"

namespace slidetb::core {
namespace {

constexpr std::uint8_t unseen = 255;

/// Turns a reading along one axis into that along the other, a byte at a time.
class Crossing {
public:
    Crossing(Shape shape, Axis from) {
        for (Cell cell = 0; cell < shape.cells(); ++cell) {
            const Cell place = place_along(from, shape, cell);
            for (unsigned byte = 0; byte < 256; ++byte) {
                by_byte_[place / 4][byte] |= colour_at(byte, place % 4)
                                             << 2 * place_along(across(from), shape, cell);
            }
        }
    }

    Reading operator()(Reading reading) const {
        return by_byte_[0][reading & 255U] | by_byte_[1][reading >> 8U & 255U] |
               by_byte_[2][reading >> 16U & 255U] | by_byte_[3][reading >> 24U];
    }

private:
    std::array<std::array<Reading, 256>, 4> by_byte_{};
};

/// Lines along one axis cross only lines along the other, so a level takes one axis at a time, and
/// nothing that is being read is also written.
class LineSearch {
public:
    LineSearch(const Frame& frame, FourColours colouring)
        : shape_(frame.shape),
          index_(shape_, frame.blank, colouring),
          orders_(index_.all_orders()),
          crossings_{Crossing(shape_, Axis::rows), Crossing(shape_, Axis::columns)},
          values_(Pages<std::uint8_t>(index_.size(), Paging::dense)) {
        std::ranges::fill(values_.span(), unseen);
        values_[index_.number(colouring.goal, index_.blank(Axis::rows, frame.blank))] = 0;
        values_[index_.number(crossings_[0](colouring.goal),
                              index_.blank(Axis::columns, frame.blank))] = 0;
    }

    LineValues run(Workers& workers, const StepReport& progress) && {
        constexpr std::size_t task_orders = std::size_t{1} << 18U;
        const std::size_t tasks = (orders_.size() + task_orders - 1) / task_orders;
        std::vector<std::uint64_t> counts;
        for (std::uint64_t done = 0; done < index_.size(); done += counts.back()) {
            const auto value = static_cast<std::uint8_t>(counts.size());
            progress(formatted("depth {}", counts.size()),
                     static_cast<double>(done) / index_.size());
            std::atomic<std::uint64_t> count = 0;
            for (const Axis axis : both_axes) {
                workers.for_each(line_length(shape_, across(axis)) * tasks, [&](std::size_t task) {
                    const std::size_t begin = task % tasks * task_orders;
                    count += expand(axis, static_cast<unsigned>(task / tasks), begin,
                                    std::min(orders_.size(), begin + task_orders), value);
                });
            }
            counts.push_back(count);
        }
        return {std::move(values_), std::move(counts)};
    }

private:
    /// Takes the lines of one row or column that have this value, among some orders, and counts
    /// them.
    std::size_t expand(Axis axis, unsigned line, std::size_t begin, std::size_t end,
                       std::uint8_t value) const {
        const Cell head = line * step_of(shape_, forwards(across(axis)));
        const std::uint8_t* const values = &values_[index_.blank(axis, head).first];
        std::vector<Reading> found;
        for (std::size_t at = begin; at < end; at += 64) {
            const std::size_t size = std::min<std::size_t>(64, end - at);
            if (std::memchr(values + at, value, size) == nullptr) continue;
            std::array<Reading, 64> some;
            std::size_t count = 0;
            for (std::size_t i = at; i < at + size; ++i) {
                some[count] = orders_[i];
                count += values[i] == value ? 1 : 0;
            }
            found.insert(found.end(), some.begin(),
                         some.begin() + static_cast<std::ptrdiff_t>(count));
        }
        for (unsigned stop = 0; stop < line_length(shape_, axis); ++stop) {
            cross(axis, head + stop * step_of(shape_, forwards(axis)), found,
                  static_cast<std::uint8_t>(value + 1));
        }
        return found.size();
    }

    /// Gives the value to each unseen line that crosses one of these with the blank in this cell.
    void cross(Axis axis, Cell blank, std::span<const Reading> orders, std::uint8_t value) const {
        const Reading before = index_.blank(axis, blank).before;
        const LineIndex::Blank crossing = index_.blank(across(axis), blank);
        const Crossing& turned = crossings_[static_cast<std::size_t>(axis)];
        std::array<std::uint8_t*, 64> lines;
        for (std::size_t count = 0; !orders.empty(); orders = orders.subspan(count)) {
            count = std::min(lines.size(), orders.size());
            for (std::size_t i = 0; i < count; ++i) {
                const Reading board = (orders[i] & before) | (orders[i] & ~before) << 2U;
                prefetch(lines[i] = &values_[index_.number(turned(board), crossing)]);
            }
            // Threads that race here write the same value.
            for (std::uint8_t* const line : std::span(lines).first(count)) {
                const std::atomic_ref own(*line);
                own.store(std::min(own.load(std::memory_order_relaxed), value),
                          std::memory_order_relaxed);
            }
        }
    }

    Shape shape_;
    LineIndex index_;
    std::vector<Reading> orders_;
    std::array<Crossing, 2> crossings_;  // by Axis
    Pages<std::uint8_t> values_;
};

}  // namespace

LineValues line_values(const Frame& frame, FourColours colouring, Workers& workers,
                       const StepReport& progress) {
    return LineSearch(frame, colouring).run(workers, progress);
}

}  // namespace slidetb::core
