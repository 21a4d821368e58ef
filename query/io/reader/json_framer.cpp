// Finds where each JSON record starts and ends, so that a long list is never held whole, and a bad
// record costs only itself.

#include "common/text/characters.hpp"
#include "query/io/reader/framer.hpp"
#include "query/io/reader/json_fields.hpp"

namespace slidetb::core {
namespace {

class JsonFramer final : public Framer {
public:
    JsonFramer(const TextLayout& layout, Sink& sink, TakeFields take, JsonOutline* outline)
        : layout_(layout),
          sink_(sink),
          take_(std::move(take)),
          outline_(outline),
          shared_(layout.shared) {}

    void take(const TextLine& line) override {
        if (sink_.skips_above(layout_.first_line, line) ||
            (line.starts && line.text.starts_with("```"))) {
            return;
        }
        line_ = line.number;
        if (line.starts) column_ = 0;
        const bool like_a_record = line.starts && !comment_line_ && starts_like_record(line.text);
        if (like_a_record && is_open_ && record_.has_more_on_line) give_up("it is cut short");
        lost_ = lost_ && !like_a_record;
        skips_line_ = skips_line_ && !line.starts;

        for (std::string_view text = line.text; !text.empty() && !lost_ && !skips_line_;) {
            const std::size_t length = take_token(text);
            text.remove_prefix(length);
            column_ += length;
        }
        if (line.ends && in_string_) give_up("a quote is never closed");
        if (!is_open_) return;
        if (line_ == record_.line) record_.has_more_on_line = record_.bytes > 2;
        if (line.ends) append(" ");
        if (record_.bytes <= max_skipped) return;
        sink_.fault(record_.line,
                    "this record does not end within 16 MiB, so the rest is not read");
        sink_.stop();
    }

    void finish() override {
        if (comment_line_) {
            sink_.fault(*comment_line_, "this comment is never closed, so the rest was not read");
        }
        if (!lost_ && !sink_.stopped() && depth_ > 0) give_up("it is cut short");
    }

    bool waiting() const override { return is_open_ || (depth_ > 0 && layout_.list != ""); }

private:
    struct Start {
        std::uint64_t line = 0;
        std::uint64_t column = UINT64_MAX;
        char bracket = '{';
        unsigned depth = 0;  // outside it
        std::uint64_t bytes = 0;
        bool has_more_on_line = false;
        bool is_refused = false;
    };

    /// Takes a bracket, a quote, or what comes before the next of those. Returns its length.
    std::size_t take_token(std::string_view text) {
        if (comment_line_) {
            const std::size_t end = text.find("*/");
            if (end == std::string_view::npos) return text.size();
            comment_line_.reset();
            return end + 2;
        }
        if (in_string_) return take_string(text);
        if (text.starts_with("//") || text.starts_with("/*")) {
            skips_line_ = text[1] == '/';
            if (!skips_line_) comment_line_ = line_;
            return 2;
        }
        const char first = text[0];
        if (first == '[' || first == '{') {
            open(first);
        } else if (first == ']' || first == '}') {
            close(first);
        } else if (first == '"') {
            if (!is_open_) start_record(first);
            if (depth_ == 1) key_.clear();
            in_string_ = true;
            append("\"");
        } else {
            return take_bare(text);
        }
        return 1;
    }

    std::size_t take_string(std::string_view text) {
        std::size_t at = 0;
        for (; at < text.size() && in_string_; ++at) {
            in_string_ = text[at] != '"' || is_escaped_;
            is_escaped_ = text[at] == '\\' && !is_escaped_;
        }
        append(text.substr(0, at));
        if (depth_ == 1 && needs_keys() && key_.size() < TextLine::max_record) {
            key_ += text.substr(0, at);
        }
        if (!in_string_ && depth_ == record_.depth) end_record();
        return at;
    }

    std::size_t take_bare(std::string_view text) {
        const auto is_mark = [](char byte) {
            return byte == '"' || byte == '/' || (byte | ' ') == '{' || (byte | ' ') == '}';
        };
        text = {text.begin(), std::find_if(text.begin() + 1, text.end(), is_mark)};
        if (is_open_) {
            record_.bytes += text.size();
            if (fits()) JsonFields::append_bare(json_, text);
            return text.size();
        }
        if (const std::size_t spaces = text.find_first_not_of(" \t,:"); spaces > 0) {
            return std::min(spaces, text.size());
        }
        // Nothing shows where a word outside all brackets ends, so it takes the line along.
        skips_line_ = depth_ == 0;
        text = text.substr(0, text.find(','));
        const Start last = record_;
        start_record(text[0]);
        JsonFields::append_bare(json_, text);
        end_record();
        record_ = last;
        return text.size();
    }

    void open(char bracket) {
        if (outline_ != nullptr && depth_ == 1 && !is_outlined_) ++outline_->nested_values;
        const bool is_outer_array =
            depth_ == 0 && bracket == '[' && layout_.list && layout_.list->empty();
        const bool is_keyed = layout_.keyed && !is_open_ && depth_ == (bracket == '{' ? 0 : 1);
        if (is_outer_array || is_keyed || (bracket == '[' && starts_named_list())) {
            record_ = {.depth = depth_ + 1};
            after_key_ = false;
        } else {
            if (!is_open_) start_record(bracket);
            append({&bracket, 1});
            if (depth_ - record_.depth == WrittenCells::max_depth) {
                refuse("brackets are more than 16 deep");
            }
        }
        ++depth_;
    }

    void close(char bracket) {
        depth_ -= depth_ > 0 ? 1 : 0;
        is_outlined_ = is_outlined_ || depth_ == 0;
        if (is_open_) {
            append({&bracket, 1});
            if (depth_ == record_.depth) end_record();
        } else if (around_list_) {
            start_record('{');
            record_.depth = 0;
            append(*std::exchange(around_list_, std::nullopt));
            had_list_ = true;
        }
    }

    /// If so, the object around the list is put aside, with the fields that speak for its boards.
    bool starts_named_list() {
        if (!needs_keys() || layout_.keyed || depth_ != 1 || !is_open_ || record_.depth != 0 ||
            record_.bracket != '{') {
            return false;
        }
        if (outline_ != nullptr) outline_->lists.push_back(key());
        if (layout_.list != key() || record_.is_refused) return false;
        around_list_ = json_ + "[]";
        if (value_.parse(json_ += "[]}") == nullptr && !shared_among(value_.fields()).empty()) {
            shared_ = shared_among(value_.fields());
        }
        is_open_ = false;
        return true;
    }

    bool needs_keys() const { return outline_ != nullptr || layout_.list || layout_.keyed; }

    /// The last string of the outermost object.
    std::string key() const {
        std::string json = '"' + key_;
        JsonFields text;
        return text.parse(json) == nullptr ? text.fields()[0].text : key_;
    }

    void start_record(char bracket) {
        record_ = {line_, column_, bracket, depth_};
        json_.clear();
        is_open_ = true;
    }

    bool fits() {
        if (record_.bytes > TextLine::max_record) refuse(TextLine::too_long);
        return !record_.is_refused;
    }

    void append(std::string_view text) {
        record_.bytes += text.size();
        if (fits()) json_ += text;
    }

    void refuse(std::string_view cause) {
        if (std::exchange(record_.is_refused, true)) return;
        had_list_ ? sink_.fault(line_, cause) : sink_.invalid(record_.line, cause);
    }

    void end_record() {
        is_open_ = false;
        // In an object, a key and its value take turns.
        const bool is_member = layout_.keyed && depth_ == 1;
        const bool is_key = is_member && !std::exchange(after_key_, !after_key_);
        if (is_member && !is_key && record_.bracket != '{' && outline_ != nullptr) {
            outline_->has_other_values = true;
        }
        if (!is_key && !record_.is_refused) {
            const char* const fault = value_.parse(json_);
            fault != nullptr ? refuse(std::string("this is not JSON: ") + fault)
            : had_list_      ? take_around_list()
                             : take_record();
        }
        had_list_ = false;
    }

    void take_record() {
        if (depth_ > 0) {
            for (const Field& field : shared_) value_.add(field.name, field.text);
        }
        if (layout_.keyed) value_.add("id", key());
        take_(record_.line, value_.fields());
    }

    void take_around_list() {
        const std::vector<Field> own = shared_among(value_.fields());
        if (outline_ != nullptr && outline_->shared.empty()) outline_->shared = own;
        if (own != shared_) {
            sink_.fault(line_,
                        "the goal or shape of this list comes too late, so its boards were "
                        "answered without it: put that first");
        }
        for (const Field& field : value_.fields()) {
            if (std::ranges::count(own, field) == 0) sink_.name_if_board(line_, field);
        }
    }

    bool starts_like_record(std::string_view line) const {
        const std::size_t column = line.find_first_not_of(" \t");
        return column < line.size() && column <= record_.column &&
               (line[column] == record_.bracket ||
                (column == 0 && record_.depth == 0 && (line[0] == '{' || line[0] == '[')));
    }

    /// Goes on at the next line that starts like a record.
    void give_up(const std::string& cause) {
        const std::string message = "this is not JSON: " + cause;
        if (is_open_ && !record_.is_refused) {
            refuse(message);
        } else {
            sink_.fault(line_, message);
        }
        depth_ = record_.depth;
        is_open_ = in_string_ = is_escaped_ = had_list_ = false;
        lost_ = true;
    }

    const TextLayout& layout_;
    Sink& sink_;
    TakeFields take_;
    JsonOutline* outline_;
    bool is_outlined_ = false;  // whether the first value has ended

    std::uint64_t line_ = 0;
    std::uint64_t column_ = 0;
    unsigned depth_ = 0;
    bool in_string_ = false;
    bool is_escaped_ = false;
    std::optional<std::uint64_t> comment_line_;  // of the one that is open
    bool skips_line_ = false;
    bool lost_ = false;  // after a fault, until a record starts

    Start record_;
    bool is_open_ = false;
    std::string json_;  // its text so far
    JsonFields value_;
    std::string key_;                         // as it is written, but for its first quote
    std::optional<std::string> around_list_;  // the text of that object so far
    bool had_list_ = false;                   // whether the record is that object
    bool after_key_ = false;
    std::vector<Field> shared_;
};

}  // namespace

std::unique_ptr<Framer> json_framer(const TextLayout& layout, Sink& sink, TakeFields take,
                                    JsonOutline* outline) {
    return std::make_unique<JsonFramer>(layout, sink, std::move(take), outline);
}

}  // namespace slidetb::core
