#include "query/io/reader/fields.hpp"

#include <map>

#include "common/text/characters.hpp"
#include "common/text/formatted.hpp"
#include "common/text/joined.hpp"
#include "query/io/reader/names.hpp"

namespace slidetb::core {
namespace {

constexpr std::array<std::array<const char*, 2>, 4> side_names{
    {{"rows", "cols"}, {"rows", "columns"}, {"height", "width"}, {"n_rows", "n_cols"}}};

/// A field, or a run of numbered ones, that could hold a board.
struct BoardField {
    std::string name;
    std::vector<std::string> parts;
    bool holds_boards = false;
    bool only_numbers = true;
};

using BoardFields = std::vector<const BoardField*>;

std::string_view last_part(std::string_view name) {
    return name.substr(name.find_last_of('.') + 1);
}

bool gives_shape(const Field& field) {
    const std::string_view name = last_part(field.name);
    return (same_letters(name, "size") || same_letters(name, "shape")) &&
           shape_in_field(field.text);
}

std::vector<std::string> names_in(const Sample& sample) {
    std::vector<std::string> names;
    std::map<std::string_view, bool> seen;
    for (const std::vector<Field>& record : sample) {
        for (const Field& field : record) {
            if (seen.try_emplace(field.name).second) names.push_back(field.name);
        }
    }
    return names;
}

/// Names that differ only in their numbers, such as `c0` to `c8`, in the order of those.
std::vector<BoardField> numbered_runs(const std::vector<std::string>& names) {
    std::map<std::string, std::map<std::vector<unsigned>, std::string>> runs;
    for (const std::string& name : names) {
        std::string stem;
        std::vector<unsigned> numbers;
        for (std::size_t at = 0; at < name.size();) {
            const std::size_t end = std::min(name.find_first_not_of("0123456789", at), name.size());
            if (end > at) numbers.push_back(number_in(name.substr(at, end - at)).value_or(0));
            stem += end > at ? '#' : lower(name[at]);
            at = std::max(end, at + 1);
        }
        if (!numbers.empty()) runs[stem][numbers] = name;
    }
    std::vector<BoardField> found;
    for (const auto& [stem, by_number] : runs) {
        if (by_number.size() < 4) continue;
        BoardField& run = found.emplace_back();
        for (const auto& [numbers, name] : by_number) run.parts.push_back(name);
        run.name = run.parts.front() + ".." + run.parts.back();
    }
    return found;
}

std::vector<BoardField> candidates_in(const Sample& sample, const std::vector<std::string>& names,
                                      const ReadOptions& options) {
    std::vector<BoardField> candidates = numbered_runs(names);
    for (const std::string& name : names) candidates.push_back({name, {name}});
    for (const std::vector<Field>& record : sample) {
        std::map<std::string_view, std::string_view> texts;
        for (const Field& field : record) texts.try_emplace(field.name, field.text);
        for (BoardField& candidate : candidates) {
            if (candidate.holds_boards) continue;
            std::string text;
            for (const std::string& part : candidate.parts) {
                text.append(&part == candidate.parts.data() ? "" : ",").append(texts[part]);
            }
            candidate.holds_boards =
                holds_board(text, options.size,
                            options.alike || role_of(candidate.name) != Role::none) ||
                (role_of(candidate.name) == Role::goal && goal_named(text));
            candidate.only_numbers = candidate.only_numbers && text.size() < 6 && number_in(text);
        }
    }
    return candidates;
}

std::string listed(const std::vector<std::string>& names) {
    constexpr std::size_t most = 12;
    const std::string list =
        joined(std::span(names).first(std::min(names.size(), most)), ", ", excerpt);
    return names.size() > most ? list + " and more" : list;
}

/// The first that has just this name, or else the first that has it in another case.
template <class Items, class NameOf = std::identity>
auto find_named(const Items& items, std::string_view name, NameOf name_of = {}) {
    const auto is_like = [&](std::string_view own) { return same_letters(own, name); };
    const auto exact = std::ranges::find(items, name, name_of);
    return exact != items.end() ? exact : std::ranges::find_if(items, is_like, name_of);
}

/// `NAME`, or `FIRST..LAST`. Empty if there is no such field.
std::vector<std::string> asked_for(const std::vector<std::string>& names, std::string_view field) {
    const auto find = [&](std::string_view wanted) { return find_named(names, wanted); };
    if (const auto one = find(field); one != names.end()) return {*one};
    const std::size_t dots = field.find("..");
    if (dots == std::string_view::npos) return {};
    const auto first = find(field.substr(0, dots));
    const auto last = find(field.substr(dots + 2));
    return first <= last && last != names.end() ? std::vector(first, last + 1)
                                                : std::vector<std::string>();
}

void call_ambiguous(FieldNames& chosen, const BoardFields& both, const char* what) {
    chosen.fault = formatted("{} and {} could each be the {}", excerpt(both[0]->name),
                             excerpt(both[1]->name), what);
    chosen.is_ambiguous = true;
}

/// The first of these that any field passes decides.
BoardFields boards_among(const std::vector<BoardField>& candidates, std::size_t records,
                         bool& named) {
    const auto has_role = [](const BoardField& field) {
        return role_of(field.name) == Role::board;
    };
    const std::array<std::function<bool(const BoardField&)>, 5> tests{
        [](const BoardField& field) {
            return same_letters(last_part(field.name), "board") && !field.only_numbers;
        },
        [&](const BoardField& field) { return has_role(field) && field.holds_boards; },
        [&](const BoardField& field) {
            return has_role(field) && !field.only_numbers && records == 1 &&
                   field.name.find_first_of("_- .") == std::string::npos;
        },
        [](const BoardField& field) { return field.holds_boards; }, has_role};
    for (const auto& passes : tests) {
        BoardFields found;
        for (const BoardField& field : candidates) {
            if (role_of(field.name) != Role::goal && passes(field)) found.push_back(&field);
        }
        // A JSON value that is no object needs no name, so it is no rival to one.
        if (found.size() > 1) {
            std::erase_if(found, [](const BoardField* field) { return field->name.empty(); });
        }
        named = &passes != &tests[3];
        if (!found.empty()) return found;
    }
    named = false;
    return {};
}

void choose_shape_fields(const Sample& sample, const std::vector<std::string>& names,
                         FieldNames& chosen) {
    for (const std::vector<Field>& record : sample) {
        if (const auto own = std::ranges::find_if(record, gives_shape); own != record.end()) {
            chosen.shape = own->name;
        }
    }
    for (const auto& [rows, columns] : side_names) {
        const auto find = [&](const char* wanted) {
            return std::ranges::find_if(names, [&](const std::string& name) {
                return same_letters(last_part(name), wanted);
            });
        };
        if (find(rows) != names.end() && find(columns) != names.end()) {
            std::tie(chosen.rows, chosen.columns) = std::tie(*find(rows), *find(columns));
        }
    }
}

}  // namespace

const Field* find_field(std::span<const Field> fields, std::string_view name) {
    const auto found = find_named(fields, name, &Field::name);
    return found != fields.end() ? &*found : nullptr;
}

std::optional<std::string_view> field_named(std::span<const Field> fields, std::string_view name) {
    const Field* const field = find_field(fields, name);
    return field != nullptr ? std::optional<std::string_view>(field->text) : std::nullopt;
}

std::string_view id_among(std::span<const Field> fields) {
    return trimmed(field_named(fields, "id").value_or(""));
}

FieldNames choose_fields(const Sample& sample, const ReadOptions& options) {
    const std::vector<std::string> names = names_in(sample);
    const std::vector<BoardField> candidates = candidates_in(sample, names, options);
    FieldNames chosen;
    chosen.count = names.size();
    chosen.has_id = !asked_for(names, "id").empty();
    choose_shape_fields(sample, names, chosen);

    BoardFields boards = boards_among(candidates, sample.size(), chosen.named);
    if (!options.field.empty()) {
        chosen.board = asked_for(names, options.field);
        chosen.named = !chosen.board.empty();
        if (!chosen.named) {
            chosen.fault = formatted("there is no field {}, but only {}", excerpt(options.field),
                                     listed(names));
        }
    } else if (boards.size() == 2 && options.pairs) {
        chosen.board = boards[0]->parts;
        chosen.goal = boards[1]->parts;
        return chosen;
    } else if (boards.size() > 1) {
        call_ambiguous(chosen, boards, "board");
    } else if (boards.empty()) {
        chosen.fault = "none of its fields holds a board: " + listed(names);
    } else {
        chosen.board = boards[0]->parts;
        chosen.is_empty = std::ranges::all_of(sample,
                                              [&](const std::vector<Field>& record) {
                                                  return field_named(record, boards[0]->name) == "";
                                              }) &&
                          !sample.empty();
    }

    BoardFields goals;
    for (const BoardField& field : candidates) {
        if (role_of(field.name) != Role::goal) continue;
        chosen.not_goals.push_back(field.name);
        if (field.holds_boards && field.parts != chosen.board) goals.push_back(&field);
    }
    if (std::ranges::any_of(names, is_goal_itself) || goals.empty()) return chosen;
    chosen.goal = goals[0]->parts;
    if (goals.size() > 1 && !options.goal_given) call_ambiguous(chosen, goals, "goal");
    return chosen;
}

std::vector<Field> shared_among(std::span<const Field> fields) {
    std::vector<Field> shared;
    for (const Field& field : fields) {
        const auto is_it = [&](const auto& pair) {
            return same_letters(field.name, pair[0]) || same_letters(field.name, pair[1]);
        };
        const bool is_goal = is_goal_itself(field.name) ||
                             (role_of(field.name) == Role::goal &&
                              (holds_board(field.text, {}, true) || goal_named(field.text)));
        if (is_goal || gives_shape(field) || std::ranges::any_of(side_names, is_it)) {
            shared.push_back(field);
        }
    }
    return shared;
}

std::optional<Shape> shape_in_field(std::string_view text) {
    const std::string plain = plain_text(text);
    const std::vector<WrittenCell> cells = cut_words(plain).cells;
    return cells.size() == 2 ? shape_in(formatted("{}x{}", cells[0].text, cells[1].text))
                             : shape_in(plain);
}

bool holds_whole_boards(std::string_view text) {
    const auto is_board = [&](std::size_t begin, std::size_t end) {
        if (end - begin < shortest_board) return false;
        const ParsedBoard parsed = parse_board(text.substr(begin, end - begin), {});
        return parsed.valid() || (parsed.remedy == Remedy::give_size && parsed.near_cells > 5);
    };
    std::vector<std::size_t> lists;  // where those that are open start
    for (std::size_t item = 0, at = 0; (at = text.find_first_of("[],", item)) < text.size();
         item = at + 1) {
        if (!lists.empty() && is_board(item, at)) return true;
        if (text[at] == '[') lists.push_back(at);
        if (lists.size() > WrittenCells::max_depth) return false;
        if (text[at] != ']' || lists.empty()) continue;
        if (is_board(lists.back(), at + 1)) return true;
        lists.pop_back();
    }
    return is_board(0, text.size());
}

bool holds_board(std::string_view text, std::optional<Shape> size, bool loosely) {
    // Any short number is near to a board.
    const ParsedBoard parsed = parse_board(text, size);
    return parsed.valid() || (loosely && parsed.looser) ||
           parsed.near_cells >= (number_in(text) ? 8 : 4);
}

}  // namespace slidetb::core
