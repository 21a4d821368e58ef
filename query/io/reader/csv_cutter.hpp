#pragma once

#include <utility>

#include "common/text/characters.hpp"

namespace slidetb::core {

/// Cuts CSV into fields as Python's `csv` does, but for the spaces around them. It is written here
/// because Debian's only CSV library that streams is copyleft, which would bind every app that
/// ships slidetb.
class CsvCutter {
public:
    explicit CsvCutter(char separator) : separator_(separator) {}

    /// Takes part of a line, and calls `take` with each field that ends in it. Returns false if a
    /// quote shows that an earlier line has lost one.
    bool cut(std::string_view text, auto take) {
        while (!text.empty()) {
            if (place_ == Place::quoted) {
                place_ = copy_up_to('"', text) ? Place::after_quote : place_;
            } else if (text[0] == '"' && place_ != Place::bare) {
                if (place_ == Place::after_quote) field_ += '"';
                place_ = Place::quoted;
                text.remove_prefix(1);
            } else if (text[0] == ' ' && place_ == Place::start) {
                text.remove_prefix(1);
            } else {
                if (std::exchange(has_break_, false) &&
                    trimmed(text.substr(0, text.find(separator_))) > "") {
                    return false;
                }
                place_ = Place::bare;
                if (copy_up_to(separator_, text)) end_field(take);
            }
        }
        return true;
    }

    /// Returns whether the row ends with its line.
    bool end_line(auto take) {
        has_break_ = place_ == Place::quoted;
        has_break_ ? field_.push_back('\n') : end_field(take);
        return !has_break_;
    }

private:
    enum class Place { start, bare, quoted, after_quote };

    /// Returns whether the mark is there.
    bool copy_up_to(char mark, std::string_view& text) {
        const std::size_t end = text.find(mark);
        field_ += text.substr(0, end);
        text.remove_prefix(end == std::string_view::npos ? text.size() : end + 1);
        return end != std::string_view::npos;
    }

    void end_field(auto take) {
        std::string_view text = field_;
        // Excel keeps a leading zero by writing a formula.
        if (text.size() > 2 && text.starts_with("=\"") && text.ends_with('"')) {
            text = text.substr(2, text.size() - 3);
        }
        take(text.substr(0, text.find_last_not_of(' ') + 1));
        field_.clear();
        place_ = Place::start;
    }

    char separator_;
    Place place_ = Place::start;
    bool has_break_ = false;  // whether the field has gone past the end of a line
    std::string field_;
};

}  // namespace slidetb::core
