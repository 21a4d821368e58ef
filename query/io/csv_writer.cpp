// Solutions and grades as CSV.

#include "common/text/characters.hpp"
#include "common/text/formatted.hpp"
#include "query/io/record_writers.hpp"
#include "slidetb/fields.hpp"

namespace slidetb {
namespace {

/// A spreadsheet would run what starts like a formula, and drops a first apostrophe.
std::string as_text(std::string_view text) {
    std::string field = text.find_first_of("=+-@'\t\r") == 0 ? "\"'" : "\"";
    for (const char byte : text) field.append(byte == '"' ? 2 : 1, byte);
    return field + '"';
}

std::string cell_of(const Field& field, std::string_view text) {
    return field.name == "moves" ? std::string(text) : as_text(core::printable(text));
}
std::string cell_of(const Field& /*field*/, Named auto word) {
    return std::string(name(word));
}
std::string cell_of(const Field& /*field*/, std::integral auto number) {
    return core::formatted("{}", number);
}
std::string cell_of(const Field& /*field*/, Seconds time) {
    return core::formatted("{:.6f}", time.count());
}

std::string header_of(const auto& result, bool stats, bool ids) {
    std::string header;
    for_each_field(result, [&](const Field& field, const auto& /*value*/) {
        if (field.detail <= (stats ? Detail::more : Detail::plain)) {
            header.append(field.name) += ',';
        }
    });
    return ids ? header + "id" : header.substr(0, header.size() - 1);
}

std::string row_of(const auto& result, bool stats, std::optional<std::string_view> id) {
    std::string row;
    for_each_field(result, [&](const Field& field, const auto& value) {
        if (field.detail > (stats ? Detail::more : Detail::plain)) return;
        if (field.applies) row += cell_of(field, value);
        row += ',';
    });
    if (!id) row.pop_back();
    return id && !id->empty() ? row + as_text(core::printable(*id)) : row;
}

}  // namespace

std::string csv_header(bool stats, bool ids) {
    return "board," + header_of(Solution{}, stats, ids);
}

std::string core::solution_csv(BoardView board, const Solution& solution, bool stats,
                               std::optional<std::string_view> id) {
    return (solution.status == Status::invalid ? "" : to_text(board)) + ',' +
           row_of(solution, stats, id);
}

std::string csv_header_of_grades(bool ids) {
    return header_of(Grade{}, false, ids);
}

std::string to_csv(const Grade& grade, std::optional<std::string_view> id) {
    return row_of(grade, false, id);
}

}  // namespace slidetb
