#include "generator/verify/line_proof.hpp"

#include <mutex>

#include "common/index/stored_rows.hpp"
#include "common/text/formatted.hpp"

namespace slidetb::core {
namespace {

/// Of the tiles, the last first, so that the standard library lists them by their numbers.
using Colours = std::vector<std::uint8_t>;

Colours first_order(const TableHeader& header) {
    Colours colours;
    for (Cell cell = 0; cell < header.frame.shape.cells(); ++cell) {
        if (cell != header.frame.blank) {
            colours.push_back(static_cast<std::uint8_t>(colour_at(header.colouring().goal, cell)));
        }
    }
    std::ranges::sort(colours);
    return colours;
}

/// One place of the blank on a line.
struct Stop {
    std::vector<std::array<unsigned, 2>>
        shifts;  // by tile: to its cell in a reading along each axis
    LineIndex::Blank own;
    LineIndex::Blank crossing;
    bool is_home;
};

Stop stop_at(const LineTable& table, Axis axis, Cell blank) {
    const Frame& frame = table.header().frame;
    Stop stop{std::vector<std::array<unsigned, 2>>(frame.shape.cells()),
              table.index().blank(axis, blank), table.index().blank(across(axis), blank),
              blank == frame.blank};
    for (Cell cell = 0; cell < frame.shape.cells(); ++cell) {
        stop.shifts[place_along(axis, frame.shape, cell)] = {
            2 * cell, 2 * place_along(Axis::columns, frame.shape, cell)};
    }
    stop.shifts.erase(stop.shifts.begin() + place_along(axis, frame.shape, blank));
    std::ranges::reverse(stop.shifts);
    return stop;
}

/// Checks the lines of one row or column, and counts them by value.
void check_lines(const LineTable& table, Axis axis, unsigned line,
                 std::vector<std::uint64_t>& counts) {
    const Shape shape = table.header().frame.shape;
    std::vector<Stop> stops;
    for (unsigned place = 0; place < line_length(shape, axis); ++place) {
        stops.push_back(stop_at(table, axis,
                                line * step_of(shape, forwards(across(axis))) +
                                    place * step_of(shape, forwards(axis))));
    }
    Colours colours = first_order(table.header());
    std::uint32_t number = stops[0].own.first;
    do {
        unsigned right = UINT32_MAX;
        for (const Stop& stop : stops) {
            std::array<Reading, 2> readings{};
            for (std::size_t i = 0; i < colours.size(); ++i) {
                readings[0] |= Reading{colours[i]} << stop.shifts[i][0];
                readings[1] |= Reading{colours[i]} << stop.shifts[i][1];
            }
            const std::uint32_t crossing =
                table.index().number(readings[axis == Axis::rows ? 1 : 0], stop.crossing);
            right = stop.is_home && readings[0] == table.header().colouring().goal
                        ? 0
                        : std::min(right, table.value(crossing) + 1);
            if (table.index().number(readings[axis == Axis::rows ? 0 : 1], stop.own) != number) {
                throw table.damaged("its lines are misnumbered");
            }
        }
        if (table.value(number) != right) {
            throw table.damaged(
                formatted("its {} table has the wrong value for line {}", shape, number));
        }
        ++counts[right];
        ++number;
    } while (std::ranges::next_permutation(colours).found);
}

}  // namespace

void prove(const LineTable& table, Workers& workers, const StepReport& progress) {
    const Shape shape = table.header().frame.shape;
    std::vector<std::uint64_t> counts(256);
    std::mutex counting;
    for (const Axis axis : both_axes) {
        progress(formatted("{}, checking", shape), axis == Axis::rows ? 0 : 0.5);
        workers.for_each(line_length(shape, across(axis)), [&](std::size_t line) {
            std::vector<std::uint64_t> own(counts.size());
            check_lines(table, axis, static_cast<unsigned>(line), own);
            const std::scoped_lock lock(counting);
            std::ranges::transform(counts, own, counts.begin(), std::plus());
        });
    }
    std::erase(counts, 0);
    if (counts != table.header().counts) {
        throw table.damaged(formatted("its {} table has the wrong counts by distance", shape));
    }
}

}  // namespace slidetb::core
