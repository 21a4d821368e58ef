// YAJL cuts the values.

#include <yajl/yajl_parse.h>

#include "common/text/characters.hpp"
#include "query/io/reader/framer.hpp"
#include "query/io/reader/json_value.hpp"

namespace slidetb::core {
namespace {

/// Python writes these, though JSON has no such numbers. Inside a string, the change does no harm.
std::string_view without_nan(std::string_view text, std::string& room) {
    if (text.find('N') == std::string_view::npos && text.find('I') == std::string_view::npos) {
        return text;
    }
    room = text;
    for (const std::string_view word : {"NaN", "-Infinity", "Infinity"}) {
        for (std::size_t at = 0; (at = room.find(word, at)) != std::string::npos;) {
            room.replace(at, word.size(), "null");
        }
    }
    return room;
}

class JsonFramer final : public Framer {
public:
    JsonFramer(const TextLayout& layout, Sink& sink, TakeFields take, JsonOutline* outline)
        : layout_(layout),
          sink_(sink),
          take_(std::move(take)),
          outline_(outline),
          shared_(layout.shared) {
        start_parser();
    }

    void take(const TextLine& line) override {
        if (line.number < layout_.first_line) {
            if (line.starts && !trimmed(line.text).empty()) {
                sink_.skip_title(line.number, line.text);
            }
            return;
        }
        if (line.starts && line.text.starts_with("```")) return;
        line_ = line.number;
        if (line.starts) line_start_ = fed_;
        const bool like_a_record = line.starts && starts_like_record(line.text);
        if (like_a_record && state_ != State::between && record_.has_more_on_line) {
            fail("it is cut short");
        }
        if (lost_ && !like_a_record) return;
        lost_ = false;

        std::string room;
        const bool was_between = state_ == State::between;
        const std::uint64_t records = sink_.tally.records;
        if (!parse(without_nan(line.text, room)) || (line.ends && !parse("\n"))) {
            // With a comma missing between two records, the second is still whole.
            const bool again = like_a_record && was_between && state_ == State::between &&
                               records == sink_.tally.records && !retrying_;
            fail(cause(), !again);
            if (!again) return;
            retrying_ = true;
            take(line);
            retrying_ = false;
            return;
        }
        if (state_ == State::between) return;
        if (line_ == record_.line) record_.has_more_on_line = fed_ - record_.start > 3;
        check_size(fed_);
        if (fed_ - record_.start <= max_skipped) return;
        sink_.fault(record_.line,
                    "this record does not end within 16 MiB, so the rest is not read");
        sink_.stop();
    }

    void finish() override {
        if (!lost_ && !sink_.stopped() && (state_ != State::between || in_list_)) {
            fail("it is cut short");
        }
    }

    bool waiting() const override {
        return state_ != State::between || (in_list_ && outer_.depth() > 0);
    }

private:
    enum class State { between, reading, skipping };
    enum class Event { key, scalar, string, open_object, open_array, close };

    struct Start {
        std::uint64_t line = 0;
        std::uint64_t start = 0;  // among the bytes that the parser has had
        std::uint64_t column = UINT64_MAX;
        char bracket = '{';
        bool has_more_on_line = false;
    };

    /// No exception may pass through the library, so it waits until the parser has returned.
    template <Event event>
    static int hear(void* framer, std::string_view text = {}) noexcept {
        auto& self = *static_cast<JsonFramer*>(framer);
        try {
            self.take_event<event>(text);
            return 1;
        } catch (...) {
            self.thrown_ = std::current_exception();
            return 0;
        }
    }

    template <Event event, class Byte>
    static int hear_text(void* framer, const Byte* text, std::size_t length) {
        return hear<event>(framer, {reinterpret_cast<const char*>(text), length});
    }

    void start_parser() {
        static constexpr yajl_callbacks callbacks{
            [](void* framer) { return hear<Event::scalar>(framer); },
            [](void* framer, int truth) {
                return hear<Event::scalar>(framer, truth != 0 ? "true" : "false");
            },
            nullptr,
            nullptr,
            hear_text<Event::scalar, char>,
            hear_text<Event::string, unsigned char>,
            [](void* framer) { return hear<Event::open_object>(framer); },
            hear_text<Event::key, unsigned char>,
            [](void* framer) { return hear<Event::close>(framer); },
            [](void* framer) { return hear<Event::open_array>(framer); },
            [](void* framer) { return hear<Event::close>(framer); }};
        parser_.reset(yajl_alloc(&callbacks, nullptr, this));
        for (const yajl_option option :
             {yajl_allow_multiple_values, yajl_allow_comments, yajl_dont_validate_strings}) {
            yajl_config(parser_.get(), option, 1);
        }
    }

    bool parse(std::string_view text) {
        const yajl_status status = yajl_parse(
            parser_.get(), reinterpret_cast<const unsigned char*>(text.data()), text.size());
        if (thrown_) std::rethrow_exception(std::exchange(thrown_, nullptr));
        fed_ += text.size();
        return status == yajl_status_ok;
    }

    std::uint64_t position() const { return fed_ + yajl_get_bytes_consumed(parser_.get()); }

    std::string cause() const {
        unsigned char* const words = yajl_get_error(parser_.get(), 0, nullptr, 0);
        const std::string text(trimmed(reinterpret_cast<const char*>(words)));
        yajl_free_error(parser_.get(), words);
        return text.substr(0, text.find_last_not_of('.') + 1).substr(text.find(": ") + 2);
    }

    template <Event event>
    void take_event(std::string_view text) {
        constexpr bool opens = event == Event::open_object || event == Event::open_array;
        if (priming_) return;
        if (state_ == State::between) {
            if (event == Event::close && in_list_) return end_list();
            start_record(event == Event::open_array ? '[' : '{');
        }
        if (event == Event::open_array && !in_list_ && depth_ <= 1 && starts_list()) return;
        depth_ += opens ? 1U : event == Event::close ? UINT32_MAX : 0U;
        if (opens && depth_ > WrittenCells::max_depth && state_ == State::reading) {
            sink_.invalid(record_.line, "brackets are more than 16 deep");
            state_ = State::skipping;
        }
        if (state_ == State::reading) gather<event>(in_list_ ? item_ : outer_, text);
        if (depth_ == 0) end_record();
    }

    template <Event event>
    static void gather(JsonValue& value, std::string_view text) {
        switch (event) {
            case Event::key: return value.key(text);
            case Event::scalar:
            case Event::string: return value.scalar(text, event == Event::string);
            case Event::open_object: return value.open_object();
            case Event::open_array: return value.open_array();
            case Event::close: return value.close();
        }
    }

    void start_record(char bracket) {
        (in_list_ ? item_ : outer_).clear();
        if (!in_list_) had_list_ = false;
        record_ = {line_, position() - 1, position() - 1 - line_start_, bracket};
        state_ = State::reading;
    }

    bool starts_list() {
        if (state_ != State::reading || (depth_ == 1) == outer_.name().empty()) return false;
        if (outline_ != nullptr && depth_ == 1) outline_->lists.push_back(outer_.name());
        if (layout_.list != outer_.name()) return false;
        if (const std::vector<Field> own = shared_among(outer_.fields()); !own.empty()) {
            shared_ = own;
        }
        in_list_ = had_list_ = true;
        state_ = State::between;
        depth_ = 0;
        record_.column = UINT64_MAX;
        return true;
    }

    void end_list() {
        in_list_ = false;
        depth_ = outer_.depth();
        if (depth_ == 0) return;
        record_ = {line_, position(), 0};
        state_ = State::reading;
    }

    void check_size(std::uint64_t end) {
        if (state_ != State::reading || end - record_.start <= TextLine::max_record) return;
        sink_.too_long(record_.line);
        state_ = State::skipping;
    }

    void end_record() {
        check_size(position());
        if (std::exchange(state_, State::between) != State::reading) return;
        if (in_list_) {
            for (const Field& field : shared_) item_.add(field.name, field.text);
            return take_(record_.line, item_.fields());
        }
        if (!had_list_) return take_(record_.line, outer_.fields());
        const std::vector<Field> own = shared_among(outer_.fields());
        if (outline_ != nullptr && outline_->shared.empty()) outline_->shared = own;
        if (own != shared_) {
            sink_.fault(line_,
                        "the goal or shape of this list comes too late, so its boards were "
                        "answered without it: put that first");
        }
    }

    bool starts_like_record(std::string_view line) const {
        const std::size_t column = line.find_first_not_of(" \t");
        return column < line.size() && column <= record_.column &&
               (line[column] == record_.bracket ||
                (column == 0 && !in_list_ && (line[0] == '{' || line[0] == '[')));
    }

    /// Gives the record in hand up, and goes on at the next line that starts like one.
    void fail(const std::string& cause, bool more = false) {
        const std::string message =
            "this is not JSON: " + cause +
            (in_list_ && more ? "; the list is skipped up to the next line that starts an item"
                              : "");
        if (state_ == State::reading && (in_list_ || !had_list_)) {
            sink_.invalid(record_.line, message);
        } else if (state_ == State::between && !in_list_) {
            sink_.invalid(line_, message);
        } else {
            sink_.fault(line_, message);
        }
        state_ = State::between;
        depth_ = 0;
        lost_ = true;
        start_parser();
        if (!in_list_) return;
        priming_ = true;
        parse(outer_.depth() == 0 ? "[" : R"({"":[)");
        priming_ = false;
        line_start_ = fed_;
    }

    const TextLayout& layout_;
    Sink& sink_;
    TakeFields take_;
    JsonOutline* outline_;
    std::unique_ptr<yajl_handle_t, decltype(&yajl_free)> parser_{nullptr, yajl_free};
    std::exception_ptr thrown_;
    std::uint64_t fed_ = 0;
    std::uint64_t line_ = 0;
    std::uint64_t line_start_ = 0;
    bool lost_ = false;  // after a fault, until a record starts
    bool priming_ = false;
    bool retrying_ = false;

    State state_ = State::between;
    Start record_;
    unsigned depth_ = 0;  // in the record
    JsonValue outer_;
    JsonValue item_;  // of the layout's list
    bool in_list_ = false;
    bool had_list_ = false;
    std::vector<Field> shared_;
};

}  // namespace

std::unique_ptr<Framer> json_framer(const TextLayout& layout, Sink& sink, TakeFields take,
                                    JsonOutline* outline) {
    return std::make_unique<JsonFramer>(layout, sink, std::move(take), outline);
}

}  // namespace slidetb::core
