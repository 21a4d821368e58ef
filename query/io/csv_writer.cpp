// Solutions as CSV.

#include "common/text/characters.hpp"
#include "common/text/formatted.hpp"
#include "query/io/record_writers.hpp"

namespace slidetb {
namespace {

/// A spreadsheet would run what starts like a formula, and drops a first apostrophe.
std::string as_text(std::string_view text) {
    std::string field = text.find_first_of("=+-@'\t\r") == 0 ? "\"'" : "\"";
    for (const char byte : text) field.append(byte == '"' ? 2 : 1, byte);
    return field + '"';
}

}  // namespace

std::string csv_header(bool stats) {
    return core::formatted(
        "board,status,length,moves,method,expanded,generated,optimal,lower_bound,error{}",
        stats ? ",deepest,frontier,seconds" : "");
}

std::string core::solution_csv(BoardView board, const Solution& solution, bool stats) {
    const Status status = solution.status;
    const bool solved = status == Status::solved;
    const bool searched = solved || status == Status::none;

    std::string row = status == Status::invalid ? "" : to_text(board);
    const auto add = [&](bool applies, const auto& value) {
        row += applies ? formatted(",{}", value) : ",";
    };
    add(true, name(status));
    add(solved, solution.length);
    add(solved, solution.moves);
    add(searched, name(solution.method));
    add(searched, solution.expanded);
    add(searched, solution.generated);
    add(solved, solution.optimal());
    add(searched || status == Status::gave_up, solution.lower_bound);
    add(!solution.cause.empty(), as_text(printable(solution.cause)));
    if (stats) {
        add(searched, solution.deepest);
        add(searched, solution.frontier);
        add(searched, formatted("{:.6f}", solution.seconds.count()));
    }
    return row;
}

}  // namespace slidetb
