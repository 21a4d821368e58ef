// Takes the board and the goal out of each CSV or JSON record.

#include <set>

#include "common/text/characters.hpp"
#include "common/text/formatted.hpp"
#include "query/io/reader/framer.hpp"
#include "query/io/reader/line_template.hpp"

namespace slidetb::core {
namespace {

/// Reads the board that is in some fields of each record.
class FieldReader {
public:
    explicit FieldReader(std::vector<std::string> names = {})
        : names_(std::move(names)), places_(names_.size()) {}

    /// Nothing if the record lacks a field.
    std::optional<std::string_view> text_in(std::span<const Field> fields) {
        if (names_.empty()) return std::nullopt;
        joined_.clear();
        for (std::size_t i = 0; i < names_.size(); ++i) {
            // A field is nearly always where it was in the last record.
            std::size_t& place = places_[i];
            if (place >= fields.size() || fields[place].name != names_[i]) {
                const Field* const field = find_field(fields, names_[i]);
                if (field == nullptr) return std::nullopt;
                place = static_cast<std::size_t>(field - fields.data());
            }
            if (names_.size() == 1) return fields[place].text;
            joined_.append(fields[place].text.empty() ? "_" : fields[place].text) += ',';
        }
        return joined_;
    }

    /// Valid until the next call.
    const ParsedBoard& parse(std::string_view text, std::optional<Shape> size) {
        LineTemplate::Tiles tiles;
        if (template_ && size == size_ && text.size() == template_->length() &&
            template_->read(text.data(), tiles)) {
            parsed_.board.assign(template_->shape(), [&](Cell cell) { return tiles[cell]; });
            return parsed_;
        }
        parsed_ = parse_board(text, size);
        size_ = size;
        template_ = parsed_.valid() ? LineTemplate::cut(text, parsed_.board.shape()) : std::nullopt;
        return parsed_;
    }

private:
    std::vector<std::string> names_;
    std::vector<std::size_t> places_;
    std::string joined_;
    ParsedBoard parsed_;
    std::optional<Shape> size_;
    std::optional<LineTemplate> template_;
};

class RecordReader {
public:
    RecordReader(const TextLayout& layout, const ReadOptions& options, Sink& sink)
        : options_(options), sink_(sink), keys_vary_(layout.kind == FileLayout::json) {
        if (layout.fields) use(*layout.fields);
    }

    void operator()(std::uint64_t line, std::span<const Field> fields) {
        if (options_.ids) sink_.set_id(id_among(fields));
        read(line, fields);
        sink_.set_id({});
    }

private:
    void read(std::uint64_t line, std::span<const Field> fields) {
        if (!names_) {
            use(choose_fields({{fields.begin(), fields.end()}},
                              options_));  // the file's start was one huge record
        }
        const bool bare = keys_vary_ && !fields.empty() && fields[0].name.empty();
        const std::optional<std::string_view> text = bare ? fields[0].text : board_.text_in(fields);
        if (!text) {
            return sink_.invalid(line,
                                 names_->board.empty()
                                     ? names_->fault
                                     : "it has no field " + excerpt(names_->board[0]),
                                 Remedy::give_field);
        }
        if (const Field* late = keys_vary_ ? late_goal(fields) : nullptr) {
            return sink_.invalid(
                line, excerpt(late->name) +
                          " looks like a goal, but the first records have none: call it goal");
        }

        name_other_boards(line, fields);
        const std::string_view goal = goal_in(line, fields);
        std::optional<Shape> size =
            !goal.empty() && options_.size_is_default ? std::nullopt : options_.size;
        if (!names_->rows.empty() || !names_->shape.empty()) size = shape_in(fields, size);
        goal.empty() ? take(line, board_.parse(*text, size))
                     : take_with_goal(line, *text, goal, size);
    }

    void use(FieldNames names) {
        board_ = FieldReader(names.board);
        goal_ = FieldReader(names.goal);
        rows_ = FieldReader({names.rows});
        columns_ = FieldReader({names.columns});
        shape_ = FieldReader({names.shape});
        const auto own = std::ranges::find_if(names.not_goals, is_goal_itself);
        const std::string goal_itself = own != names.not_goals.end() ? *own : "goal";
        goal_itself_ = FieldReader({goal_itself});
        read_ = {"", goal_itself};
        for (const auto* some : {&names.board, &names.goal}) {
            read_.insert(read_.end(), some->begin(), some->end());
        }
        names_ = std::move(names);
    }

    const Field* late_goal(std::span<const Field> fields) {
        for (std::size_t i = 0; i < fields.size(); ++i) {
            if (i < checked_.size() && checked_[i] == fields[i].name) continue;
            const auto& [name, text] = fields[i];
            if (role_of(name) == Role::goal && !is_goal_itself(name) && !options_.goal_given &&
                std::ranges::count(names_->not_goals, name) == 0) {
                if (holds_board(text, options_.size, true)) return &fields[i];
                continue;
            }
            checked_.resize(std::max(checked_.size(), i + 1));
            checked_[i] = name;
        }
        return nullptr;
    }

    /// Once for each field. It looks at the first values that are long enough to be a board, and
    /// starts again whenever a record's fields differ from the last.
    void name_other_boards(std::uint64_t line, std::span<const Field> fields) {
        constexpr unsigned most_looks = 20;
        constexpr std::size_t most_named = 1000;
        if (keys_vary_ && !std::ranges::equal(fields, last_names_, {}, &Field::name)) {
            last_names_.clear();
            for (const Field& field : fields) last_names_.push_back(field.name);
            looks_.clear();
        }
        if (looks_.size() < fields.size()) looks_.resize(fields.size());
        for (auto looks = looks_.begin(); const Field& field : fields) {
            unsigned& own = *looks++;
            if (own == most_looks || field.text.size() < shortest_board) continue;
            ++own;
            if (is_read(field, fields) || named_.contains(field.name) ||
                named_.size() > most_named) {
                continue;
            }
            if (sink_.name_if_board(line, field)) named_.insert(field.name);
        }
    }

    /// Of two fields with one name, only one is.
    bool is_read(const Field& field, std::span<const Field> fields) const {
        return std::ranges::any_of(read_, [&](const std::string& name) {
            return same_letters(name, field.name) && find_field(fields, name) == &field;
        });
    }

    /// Empty if it has none.
    std::string_view goal_in(std::uint64_t line, std::span<const Field> fields) {
        const std::string_view own = trimmed(goal_itself_.text_in(fields).value_or(""));
        if (!own.empty() || names_->goal.empty()) return own;
        if (role_of(names_->goal[0]) == Role::goal) {
            sink_.note_goal_name(line, names_->goal[0], options_.goal_given);
        }
        return options_.goal_given ? "" : trimmed(goal_.text_in(fields).value_or(""));
    }

    std::optional<Shape> shape_in(std::span<const Field> fields, std::optional<Shape> otherwise) {
        if (!names_->shape.empty()) {
            if (const auto both = shape_in_field(shape_.text_in(fields).value_or(""))) return both;
        }
        const std::optional<unsigned> rows = number_in(rows_.text_in(fields).value_or(""));
        const std::optional<unsigned> columns = number_in(columns_.text_in(fields).value_or(""));
        return rows && columns ? Shape{*rows, *columns} : otherwise;
    }

    void take(std::uint64_t line, const ParsedBoard& parsed) {
        if (parsed.valid()) return sink_.board(line, parsed.board);
        ParsedBoard faulty = parsed;
        if (options_.alike) faulty.allow_alike();
        sink_.parsed(line, faulty);
    }

    /// Either one may show the shape of both.
    void take_with_goal(std::uint64_t line, std::string_view text, std::string_view goal_text,
                        std::optional<Shape> size) {
        const ParsedBoard* board = &board_.parse(text, size);
        if (const std::optional<NamedGoal> named = goal_named(goal_text)) {
            if (!sink_.pair(line, *board, *named)) sink_.parsed(line, *board);
            return;
        }
        const ParsedBoard& parsed =
            goal_.parse(goal_text, board->valid() ? board->board.shape() : size);
        const std::optional<Goal> goal = parsed.goal();
        if (!board->valid() && goal && !size) board = &board_.parse(text, shape_of(*goal));
        if (sink_.pair(line, *board, goal)) return;
        if (!board->valid()) return sink_.parsed(line, *board);
        sink_.parsed(
            line,
            {{}, "in its goal, " + parsed.fault, parsed.remedy, board->board.shape().cells()});
    }

    const ReadOptions& options_;
    Sink& sink_;
    bool keys_vary_;
    std::optional<FieldNames> names_;
    FieldReader board_;
    FieldReader goal_;
    FieldReader goal_itself_{{"goal"}};
    FieldReader rows_;
    FieldReader columns_;
    FieldReader shape_;
    std::vector<std::string> read_;  // the names of the board's fields, and of its goal's
    std::set<std::string> named_;    // in a note
    std::vector<std::string> last_names_;
    std::vector<unsigned> looks_;       // by place: how many of its values have been looked at
    std::vector<std::string> checked_;  // by place: a key that is known to be no late goal
};

}  // namespace

std::unique_ptr<Framer> framer_for(const TextLayout& layout, const ReadOptions& options,
                                   Sink& sink) {
    sink.set_goals(layout.goals);
    switch (layout.kind) {
        case FileLayout::csv: return csv_framer(layout, sink, RecordReader(layout, options, sink));
        case FileLayout::json:
            return json_framer(layout, sink, RecordReader(layout, options, sink));
        default: return plain_framer(layout, options, sink);
    }
}

}  // namespace slidetb::core
