#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include "query/text/fields.hpp"

namespace slidetb::core {
namespace {

// NOLINTBEGIN(readability-identifier-naming): RapidJSON calls these by name
class Members : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Members> {
public:
    explicit Members(Fields& fields) : fields_(fields) {}

    bool Key(const char* text, rapidjson::SizeType length, bool /*copy*/) {
        if (objects_ == 1) fields_.push_back({{text, length}, {}});
        return true;
    }

    /// Numbers come here too.
    bool String(const char* text, rapidjson::SizeType length, bool /*copy*/) {
        return add({text, length});
    }
    bool Null() { return add(arrays_ > 0 ? "null" : ""); }
    bool Bool(bool value) { return add(value ? "true" : "false"); }

    bool StartObject() {
        add("object");
        ++objects_;
        return true;
    }
    bool EndObject(rapidjson::SizeType /*members*/) {
        --objects_;
        return true;
    }
    bool StartArray() {
        add("[");
        ++arrays_;
        return true;
    }
    bool EndArray(rapidjson::SizeType /*items*/) {
        --arrays_;
        if (objects_ == 1) fields_.back().text += ']';
        return true;
    }

private:
    bool add(std::string_view value) {
        if (objects_ != 1) return true;
        std::string& text = fields_.back().text;
        if (arrays_ > 0 && text.back() != '[') text += ',';
        text += value;
        return true;
    }

    Fields& fields_;
    unsigned objects_ = 0;
    unsigned arrays_ = 0;
};
// NOLINTEND(readability-identifier-naming)

}  // namespace

std::optional<std::string> read_json_object(std::string_view text, Fields& fields) {
    constexpr unsigned flags = rapidjson::kParseIterativeFlag |
                               rapidjson::kParseNumbersAsStringsFlag |
                               rapidjson::kParseNanAndInfFlag | rapidjson::kParseTrailingCommasFlag;
    fields.clear();
    Members members(fields);
    rapidjson::MemoryStream stream(text.data(), text.size());
    const rapidjson::ParseResult result = rapidjson::Reader().Parse<flags>(stream, members);
    if (!result.IsError()) return std::nullopt;
    return std::string("this is not JSON: ") + rapidjson::GetParseError_En(result.Code());
}

}  // namespace slidetb::core
