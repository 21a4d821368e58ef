#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include "slidetb/slidetb.hpp"

// What ../slidetb/_native.pyi declares.
namespace slidetb::python {

namespace nb = nanobind;

void bind_boards(nb::module_& module);
void bind_tablebase(nb::module_& module);
void bind_generator(nb::module_& module);

template <class Item, std::size_t dimensions>
using Array = nb::ndarray<Item, nb::ndim<dimensions>, nb::c_contig, nb::device::cpu>;

auto span_of(const auto& array) {
    return std::span(array.data(), array.size());
}

/// A name or other text, or cells.
using GivenGoal = std::variant<std::string, std::vector<double>>;

inline Goal goal_of(const GivenGoal& goal, Shape shape) {
    const auto* text = std::get_if<std::string>(&goal);
    return text != nullptr ? read_goal(*text, shape) : goal_from(std::get<1>(goal), shape);
}

/// The names of settings, and their values.
using Words = std::vector<std::pair<std::string, std::string>>;

void read_settings(auto& into, const Words& words) {
    for (const auto& [key, value] : words) {
        if (!read_setting(into, key, value)) {
            throw nb::type_error(("there is no setting " + key).c_str());
        }
    }
}

inline std::optional<std::string_view> name_of(Remedy remedy) {
    return remedy == Remedy::none ? std::nullopt : std::optional(name(remedy));
}

/// A result becomes a dict of the fields that apply, and a vector a list.
template <class Value>
nb::object to_python(const Value& value) {
    if constexpr (HasFields<Value>) {
        nb::dict fields;
        for_each_field(value, [&](const Field& field, const auto& own) {
            if (field.applies) fields[nb::cast(field.name)] = to_python(own);
        });
        return fields;
    } else if constexpr (std::is_same_v<Value, BoardView>) {
        return nb::cast(copy_of(value));
    } else if constexpr (std::is_same_v<Value, Seconds>) {
        return nb::cast(value.count());
    } else if constexpr (Named<Value>) {
        return nb::cast(name(value));
    } else if constexpr (std::is_integral_v<Value>) {
        return nb::cast(value);
    } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
        return nb::steal(PyUnicode_DecodeUTF8(value.data(), std::ssize(value), "backslashreplace"));
    } else {
        nb::list items;
        for (const auto& item : value) items.append(to_python(item));
        return items;
    }
}

}  // namespace slidetb::python

/// In Python, a board is its rows.
template <>
struct nanobind::detail::type_caster<slidetb::Board> {
    NB_TYPE_CASTER(slidetb::Board, const_name("Rows"))  // NOLINT: the macro is nanobind's

    bool from_python(handle source, std::uint8_t /*flags*/, cleanup_list* /*cleanup*/) noexcept {
        std::vector<std::vector<std::uint8_t>> rows;
        if (!try_cast(source, rows) || rows.empty()) return false;
        value = {static_cast<unsigned>(rows.size()), static_cast<unsigned>(rows[0].size())};
        for (const auto& row : rows) value.cells.insert(value.cells.end(), row.begin(), row.end());
        return true;
    }

    static handle from_cpp(const slidetb::Board& board, rv_policy /*policy*/,
                           cleanup_list* /*cleanup*/) noexcept {
        std::vector<std::vector<std::uint8_t>> rows(board.rows);
        for (unsigned cell = 0; cell < board.cells.size(); ++cell) {
            rows[board.shape().row(cell)].push_back(board.cells[cell]);
        }
        return make_caster<decltype(rows)>::from_cpp(rows, rv_policy::move, nullptr);
    }
};
