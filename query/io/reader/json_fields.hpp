#pragma once

#include "query/io/reader/fields.hpp"

namespace slidetb::core {

/// One JSON value as fields. An object inside an object gives names such as `puzzle.board`. An
/// array becomes the text of one field. A value that is no object is one field with no name.
class JsonFields {
public:
    /// Adds JSON that has no string in it to a text. Python writes `NaN` and `1e400`, which
    /// RapidJSON would refuse.
    static void append_bare(std::string& json, std::string_view text);

    /// Returns why the text is not JSON, or null. It uses the text up.
    const char* parse(std::string& json);

    std::span<const Field> fields() const { return std::span(fields_).first(count_); }
    void add(std::string_view name, std::string_view text);

private:
    class Handler;

    std::vector<Field> fields_;  // kept from one value to the next, with their memory
    std::size_t count_ = 0;
    std::string name_;
    std::vector<std::size_t> prefixes_;  // for each open object, how much of the name is its own
};

}  // namespace slidetb::core
