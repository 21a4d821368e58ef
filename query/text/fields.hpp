#pragma once

#include <optional>
#include <string>
#include <vector>

// A record as named fields of text, from CSV or JSON.
namespace slidetb::core {

struct Field {
    std::string name;
    std::string text;
};

using Fields = std::vector<Field>;

/// The comma, semicolon or tab that parts a header into the most fields.
char separator_of(std::string_view header);

/// Nothing if a quote is not closed.
std::optional<std::vector<std::string>> split_csv(std::string_view row, char separator);

/// The members of a JSON object, with each array written out again as plain text. Returns the
/// cause if it is not one, and otherwise nothing.
std::optional<std::string> read_json_object(std::string_view text, Fields& fields);

}  // namespace slidetb::core
