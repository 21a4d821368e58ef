#include "slidetb/words.hpp"

#include <fast_float/fast_float.h>

#include <charconv>

#include "common/puzzle/shape.hpp"
#include "common/text/characters.hpp"
#include "common/text/formatted.hpp"

namespace slidetb {

using core::Code;
using core::formatted;

Shape read_shape(std::string_view text) {
    Shape shape;
    const char* const end = text.data() + text.size();
    const auto rows = std::from_chars(text.data(), end, shape.rows);
    if (rows.ec == std::errc{} && rows.ptr != end && (*rows.ptr == 'x' || *rows.ptr == 'X')) {
        const auto columns = std::from_chars(rows.ptr + 1, end, shape.columns);
        if (columns.ec == std::errc{} && columns.ptr == end) {
            core::require_valid(shape);
            return shape;
        }
    }
    throw Error(Code::invalid,
                formatted("{} is not rows and columns, such as 3x4", core::excerpt(text)));
}

std::uint64_t read_bytes(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, double>, 6> units{
        {{"", 1}, {"B", 1}, {"kB", 1e3}, {"MB", 1e6}, {"GB", 1e9}, {"TB", 1e12}}};
    double amount = 0;
    const auto number = fast_float::from_chars(text.data(), text.data() + text.size(), amount);
    std::string_view rest(number.ptr, text.data() + text.size());
    if (rest.starts_with(' ')) rest.remove_prefix(1);
    for (const auto& [unit, bytes] : units) {
        if (number.ec == std::errc{} && amount >= 0 && core::same_letters(rest, unit)) {
            return static_cast<std::uint64_t>(std::min(amount * bytes + 0.5, 1e18));
        }
    }
    throw Error(Code::invalid,
                formatted("{} is not a number of bytes, kB, MB or GB, such as 400kB or 1.5GB",
                          core::excerpt(text)));
}

MoveOrder read_order(std::string_view text) {
    core::Path moves;
    for (const char name : text) {
        if (const auto move = core::move_named(name)) moves.push_back(*move);
    }
    if (text.size() != 4 || !std::ranges::is_permutation(moves, all_moves)) {
        throw Error(Code::invalid, formatted("{} is not the letters u, d, l and r in some order",
                                             core::excerpt(text)));
    }
    return {moves[0], moves[1], moves[2], moves[3]};
}

std::size_t read_choice(std::string_view what, std::string_view word,
                        std::span<const char* const> names) {
    const auto found = std::find(names.begin(), names.end(), word);
    if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
    throw Error(Code::invalid,
                formatted("{} is {}, not {}", what, core::one_of(names), core::excerpt(word)));
}

std::uint64_t read_count(std::string_view what, std::string_view text, std::uint64_t most) {
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error == std::errc{} && end == text.data() + text.size() && number <= most) return number;
    throw Error(Code::invalid, formatted("{} is a whole number from 0 to {}, not {}", what, most,
                                         core::excerpt(text)));
}

double read_amount(std::string_view what, std::string_view text) {
    double number = 0;
    const auto [end, error] =
        fast_float::from_chars(text.data(), text.data() + text.size(), number);
    if (error == std::errc{} && end == text.data() + text.size() && number >= 0) return number;
    throw Error(Code::invalid,
                formatted("{} is a number from 0 up, not {}", what, core::excerpt(text)));
}

}  // namespace slidetb
