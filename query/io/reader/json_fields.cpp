#include "query/io/reader/json_fields.hpp"

#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>

#include "common/text/characters.hpp"

namespace slidetb::core {

// NOLINTBEGIN(readability-identifier-naming): RapidJSON's names
class JsonFields::Handler : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Handler> {
public:
    explicit Handler(JsonFields& value) : value_(value) {}

    bool Null() { return scalar({}); }
    bool Bool(bool truth) { return scalar(truth ? "true" : "false"); }
    bool RawNumber(const char* text, std::size_t length, bool /*copy*/) {
        return scalar({text, length});
    }

    bool String(const char* start, std::size_t length, bool /*copy*/) {
        const std::string_view text(start, length);
        const bool is_row =
            in_array_ > 0 && length > 1 && text.find_first_of(" ,") != std::string_view::npos;
        return is_row ? StartArray() && scalar(text) && EndArray() : scalar(text);
    }

    bool Key(const char* text, std::size_t length, bool /*copy*/) {
        if (in_array_ == 0) value_.name_.erase(value_.prefixes_.back()).append(text, length);
        return true;
    }

    bool StartObject() {
        if (in_array_ > 0) return StartArray();
        if (!value_.prefixes_.empty()) value_.name_ += '.';
        value_.prefixes_.push_back(value_.name_.size());
        return true;
    }

    bool EndObject(std::size_t /*members*/) {
        if (in_array_ > 0) return EndArray();
        value_.prefixes_.pop_back();
        return true;
    }

    bool StartArray() {
        scalar("[");
        ++in_array_;
        is_first_item_ = true;
        return true;
    }

    bool EndArray(std::size_t /*items*/ = 0) {
        --in_array_;
        last_text() += ']';
        is_first_item_ = false;
        return true;
    }

private:
    bool scalar(std::string_view text) {
        if (in_array_ == 0) {
            value_.add(value_.name_, text);
        } else {
            if (!std::exchange(is_first_item_, false)) last_text() += ',';
            last_text() += text;
        }
        return true;
    }

    std::string& last_text() { return value_.fields_[value_.count_ - 1].text; }

    JsonFields& value_;
    unsigned in_array_ = 0;
    bool is_first_item_ = true;
};
// NOLINTEND(readability-identifier-naming)

void JsonFields::append_bare(std::string& json, std::string_view text) {
    if (std::ranges::none_of(text, [](char byte) { return byte > ':'; })) {
        json += text;
        return;
    }
    while (!text.empty()) {
        const std::string_view word =
            text.substr(0, std::max<std::size_t>(text.find_first_of(" \t,:"), 1));
        if (word == "NaN" || word == "Infinity" || word == "-Infinity") {
            json += "null";
        } else if (word.find_first_of("0123456789") < 2 &&
                   word.find_first_of("eE") != std::string_view::npos) {
            json.append(1, '"').append(word) += '"';
        } else {
            json += word;
        }
        text.remove_prefix(word.size());
    }
}

const char* JsonFields::parse(std::string& json) {
    count_ = 0;
    prefixes_.clear();
    name_.clear();
    Handler handler(*this);
    rapidjson::InsituStringStream text(json.data());
    rapidjson::CrtAllocator unused;  // which spares the reader from making one
    const rapidjson::ParseResult result =
        rapidjson::Reader(&unused)
            .Parse<rapidjson::kParseInsituFlag | rapidjson::kParseNumbersAsStringsFlag>(text,
                                                                                        handler);
    if (result.IsError()) return rapidjson::GetParseError_En(result.Code());
    return text.Tell() == json.size() ? nullptr : "It has a zero byte.";
}

void JsonFields::add(std::string_view name, std::string_view text) {
    if (count_ == fields_.size()) fields_.emplace_back();
    Field& field = fields_[count_++];
    if (field.name != name) field.name = name;
    field.text = text;
}

}  // namespace slidetb::core
