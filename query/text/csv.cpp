#define CSV_IO_NO_THREAD
#include <array>
#include <cstdint>
#include <limits>
// After those, which it uses without including.
#include <libfccp/csv.h>

#include "query/text/fields.hpp"

namespace slidetb::core {
namespace {

template <char separator>
std::optional<std::vector<std::string>> split(std::string row) try {
    using Quoted = io::double_quote_escape<separator, '"'>;
    std::vector<std::string> fields;
    for (char* begin = row.data();;) {
        // Spreadsheets take a quote in the middle of a field as it is.
        const char* found = *begin == '"'
                                ? Quoted::find_next_column_end(begin)
                                : io::no_quote_escape<separator>::find_next_column_end(begin);
        char* const after = begin + (found - begin);
        const bool last = *after == '\0';
        char* end = after;
        io::trim_chars<' '>::trim(begin, end);
        Quoted::unescape(begin, end);
        fields.emplace_back(begin, end);
        if (last) return fields;
        begin = after + 1 + std::strspn(after + 1, " ");
    }
} catch (const io::error::escaped_string_not_closed&) {
    return std::nullopt;
}

}  // namespace

std::optional<std::vector<std::string>> split_csv(std::string_view row, char separator) {
    return (separator == ','   ? split<','>
            : separator == ';' ? split<';'>
                               : split<'\t'>)(std::string(row));
}

char separator_of(std::string_view header) {
    constexpr std::array separators{',', ';', '\t'};
    return *std::ranges::max_element(separators, {}, [&](char separator) {
        return split_csv(header, separator).value_or(std::vector<std::string>()).size();
    });
}

}  // namespace slidetb::core
