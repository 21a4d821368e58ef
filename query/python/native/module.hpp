#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "slidetb/slidetb.hpp"

// What ../slidetb/_native.pyi declares. A board comes in as text, and goes out as rows.
namespace slidetb::python {

namespace nb = nanobind;

void bind_boards(nb::module_& module);
void bind_tablebase(nb::module_& module);
void bind_generator(nb::module_& module);

using Rows = std::vector<std::vector<std::uint8_t>>;

inline Rows rows_of(BoardView board) {
    Rows rows;
    for (std::size_t at = 0; at < board.cells.size(); at += board.shape.columns) {
        const auto row = board.cells.subspan(at, board.shape.columns);
        rows.emplace_back(row.begin(), row.end());
    }
    return rows;
}

inline std::optional<std::string_view> name_of(Remedy remedy) {
    return remedy == Remedy::none ? std::nullopt : std::optional(name(remedy));
}

/// A search that gave up, which Python raises.
struct GaveUp : RemediableError {
    explicit GaveUp(const auto& result)
        : RemediableError(Code::gave_up, result.cause, result.remedy),
          lower_bound(result.lower_bound) {}

    unsigned lower_bound;
};

}  // namespace slidetb::python
