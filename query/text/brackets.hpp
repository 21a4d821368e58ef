#pragma once

#include "query/text/line.hpp"

// What the text inside some brackets is, as far as the Splitter needs to know.
namespace slidetb::core {

/// Whether the text starts as a JSON object does, rather than as `{1, 2, 3}`.
bool starts_object(std::string_view text);

/// Whether a line inside open brackets is rather the next record, after one that was cut short.
bool starts_anew(std::string_view held, std::string_view line, bool in_list);

/// Tells a list of boards from the rows of one board, by its first few items.
class ListTest {
public:
    enum class Verdict { list, no_list, open };

    explicit ListTest(std::optional<Shape> size) : size_(size) {}

    /// Starts on other brackets.
    void reset() { items_ = 0; }
    Verdict after(std::string_view item);

private:
    std::optional<Shape> size_;
    unsigned items_ = 0;
    WrittenCells earlier_;
    LineClassifier classifier_;
};

}  // namespace slidetb::core
