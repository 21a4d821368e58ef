#pragma once

#include "query/io/reader/fields.hpp"

namespace slidetb::core {

/// Gathers one JSON value, from its parser's events, as fields. An object inside an object gives
/// names such as `puzzle.board`. An array becomes the text of one field. A value that is no object
/// is one field with no name.
class JsonValue {
public:
    unsigned depth() const { return static_cast<unsigned>(prefixes_.size()) + in_array_; }
    const std::string& name() const { return name_; }
    std::span<const Field> fields() const { return std::span(fields_).first(count_); }

    void clear() {
        count_ = in_array_ = 0;
        prefixes_.clear();
        name_.clear();
    }

    void key(std::string_view key) {
        if (in_array_ > 0) return;
        name_.resize(prefixes_.back());
        name_ += key;
    }

    void scalar(std::string_view text, bool is_string) {
        if (in_array_ == 0) return add(name_, text);
        const bool is_row =
            is_string && text.size() > 1 && text.find_first_of(" ,") != std::string_view::npos;
        if (is_row) open_array();
        start_item() += text;
        if (is_row) close();
    }

    void open_object() {
        if (in_array_ > 0) return open_array();
        if (!prefixes_.empty()) name_ += '.';
        prefixes_.push_back(name_.size());
    }

    void open_array() {
        in_array_++ == 0 ? add(name_, "[") : void(start_item() += '[');
        first_item_ = true;
    }

    void close() {
        if (in_array_ == 0) return prefixes_.pop_back();
        --in_array_;
        fields_[count_ - 1].text += ']';
        first_item_ = false;
    }

    void add(std::string_view name, std::string_view text) {
        if (count_ == fields_.size()) fields_.emplace_back();
        Field& field = fields_[count_++];
        if (field.name != name) field.name = name;
        field.text = text;
    }

private:
    std::string& start_item() {
        std::string& text = fields_[count_ - 1].text;
        if (!std::exchange(first_item_, false)) text += ',';
        return text;
    }

    std::vector<Field> fields_;  // kept from one value to the next, with their memory
    std::size_t count_ = 0;
    std::string name_;
    std::vector<std::size_t> prefixes_;  // for each open object, how much of the name is its own
    unsigned in_array_ = 0;
    bool first_item_ = true;
};

}  // namespace slidetb::core
