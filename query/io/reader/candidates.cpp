#include "query/io/reader/candidates.hpp"

#include <map>

#include "common/text/characters.hpp"
#include "query/io/reader/plain_line.hpp"

namespace slidetb::core {
namespace {

constexpr std::size_t sample_records = 20;

bool allows(const ReadOptions& options, FileLayout kind) {
    return options.layout == FileLayout::automatic || options.layout == kind;
}

/// Reads the first records, to see which fields hold what.
template <class MakeFramer>
Sample sample_of(std::span<const TextLine> start, MakeFramer make_framer) {
    Sample sample;
    Sink sink;
    const auto framer = make_framer(sink, [&](std::uint64_t, std::span<const Field> fields) {
        if (sample.size() < sample_records) sample.emplace_back(fields.begin(), fields.end());
    });
    for (const TextLine& line : start) framer->take(line);
    return sample;
}

TextLayout with_fields(TextLayout layout, const Sample& sample, const ReadOptions& options) {
    if (sample.empty()) return layout;
    const FieldNames& fields = layout.fields.emplace(choose_fields(sample, options));
    const bool has_goals =
        !fields.goal.empty() || std::ranges::any_of(fields.not_goals, is_goal_itself);
    if (options.pairs) layout.goals = has_goals ? Goals::in_record : Goals::alternate;
    if (fields.is_ambiguous || (!options.field.empty() && !fields.named)) {
        layout.refusal = fields.fault;
        layout.remedy = Remedy::give_field;
    }
    return layout;
}

/// What pandas writes above a table that has no names: `,0,1,2`.
bool numbers_columns(std::string_view line, char separator) {
    return line.starts_with(std::string{separator, '0', separator, '1', separator});
}

bool has_names(std::string_view line, char separator, std::optional<Shape> size) {
    const auto is_word = [](char first, char second) {
        return is_letter(first) && (is_letter(second) || is_digit(second));
    };
    return line.find(separator) != std::string_view::npos && cut_words(line).depth <= 0 &&
           !holds_board(line, size, false) &&
           (std::ranges::adjacent_find(line, is_word) != line.end() ||
            std::ranges::count_if(line, is_letter) > 1);
}

/// Sets `is_data` if the header has a board in it, and so must not be dropped as a header.
TextLayout table_under(const TextLine& header, char separator, std::span<const TextLine> start,
                       const ReadOptions& options, bool& is_data) {
    const TextLayout layout{
        .kind = FileLayout::csv, .separator = separator, .first_line = header.number};
    const auto make = [&](Sink& sink, const TakeFields& take) {
        return csv_framer(layout, sink, take);
    };
    Sample sample = sample_of(start, make);
    // If no row ends this early, the names alone must do.
    if (sample.empty()) sample = sample_of(std::array{header, header}, make);
    const auto is_board = [&](const Field& field) {
        return holds_board(field.name, options.size, options.alike) ||
               has_board_in_it(cut_words(field.name));
    };
    is_data = is_data || (!sample.empty() && std::ranges::any_of(sample[0], is_board));
    return with_fields(layout, sample, options);
}

/// Whether the outermost object has several keys, and each leads to boards that are no goals.
bool is_keyed(const Sample& sample, const JsonOutline& outline, const ReadOptions& options) {
    std::map<std::string_view, bool> has_boards;
    for (const std::vector<Field>& record : sample) {
        const auto is_board = [&](const Field& field) {
            return holds_board(field.text, options.size, options.alike);
        };
        has_boards[record.back().text] |= std::any_of(record.begin(), record.end() - 1, is_board);
    }
    const auto is_list = [](const auto& key) {
        return key.second && role_of(key.first) != Role::goal;
    };
    return outline.nested_values > 1 && !outline.has_other_values &&
           std::ranges::all_of(has_boards, is_list) && !sample.empty();
}

bool has_board_field(const TextLayout& layout) {
    return layout.fields && (!layout.fields->board.empty() || layout.fields->is_ambiguous);
}

/// What the first lines of plain text show, even if one has a slip.
struct FirstRows {
    unsigned width = 0;
    bool has_lone_number = false;  // above them
};

bool names_a_board(const TextLine& line) {
    return std::ranges::count_if(line.text, is_letter) > 4 &&
           PlainLine(without_comment(plain_text(line.text), 0, 0)).role() == Role::board;
}

FirstRows first_rows(std::span<const TextLine> start) {
    FirstRows rows;
    std::vector<unsigned> widths;
    for (std::size_t at = 0; at < start.size() && widths.size() < 5; ++at) {
        const std::string text = plain_text(start[at].text);
        const PlainLine line(without_comment(text, 0, 0));
        rows.has_lone_number = rows.has_lone_number || (widths.empty() && line.lone_number());
        if (line.kind == PlainLine::Kind::cells && !line.size(false)) {
            widths.push_back(line.written.rows.size() > 1 ? Shape::max_cells : line.width());
        }
    }
    std::ranges::sort(widths);
    if (!widths.empty()) rows.width = widths[widths.size() / 2];
    return rows;
}

using Sizes = TextLayout::Sizes;

bool offer_lines(const ReadOptions& options, const TryLayout& offer) {
    if (!allows(options, FileLayout::lines)) return true;
    const bool mixed = options.layout != FileLayout::lines;
    return offer({.has_grids = mixed}) && offer({.sizes = Sizes::pairs, .has_grids = mixed}) &&
           offer({}) &&
           (!options.running_numbers ||
            (offer({.running_number = 1}) && offer({.running_number = 0})));
}

bool offer_grids(const ReadOptions& options, unsigned columns, const TryLayout& offer) {
    const auto offer_ending = [&](bool square, bool spaced) {
        return std::ranges::all_of(std::array{Sizes::plain, Sizes::pairs, Sizes::none},
                                   [&](Sizes sizes) {
                                       return offer({.kind = FileLayout::grids,
                                                     .sizes = sizes,
                                                     .columns = columns,
                                                     .square = square,
                                                     .spaced = spaced});
                                   });
    };
    // While someone waits, a grid cannot wait for an empty line unless it has to.
    return !allows(options, FileLayout::grids) ||
           (offer_ending(!options.whole, false) && offer_ending(options.whole, false) &&
            (options.typed || offer_ending(true, true)));
}

}  // namespace

std::size_t first_content(std::span<const TextLine> start) {
    const auto found = std::ranges::find_if(start, [](const TextLine& line) {
        return PlainLine(without_comment(plain_text(line.text), 0, 0)).kind ==
               PlainLine::Kind::cells;
    });
    return static_cast<std::size_t>(found - start.begin());
}

bool offer_csv(std::span<const TextLine> start, const ReadOptions& options,
               const TryLayout& offer) {
    if (!allows(options, FileLayout::csv)) return true;
    const bool forced = options.layout == FileLayout::csv || !options.field.empty();
    std::vector<TextLayout> found;
    for (const TextLine& line : start.first(std::min(start.size(), most_lines_above_header))) {
        const std::string_view header = trimmed(line.text);
        if (header.find_first_of("{[") == 0) break;
        bool is_data = false;
        for (const char separator : csv_separators) {
            const bool numbered = numbers_columns(line.text, separator);
            if (header.empty() ||
                !(forced || numbered || has_names(line.text, separator, options.size))) {
                continue;
            }
            TextLayout layout = table_under(line, separator, start, options, is_data);
            if (numbered && has_board_field(layout) && &line != &start.back()) {
                offer(std::move(layout));
                return false;
            }
            if (forced || (has_board_field(layout) && !is_data)) found.push_back(std::move(layout));
        }
        if (is_data || holds_board(header, options.size, options.alike)) break;
    }
    // A line that names the board comes first. Of one line's separators, the one that gives the
    // most names wins.
    std::ranges::stable_sort(found, std::greater(), [](const TextLayout& layout) {
        const FieldNames fields = layout.fields.value_or(FieldNames{});
        return std::tuple(fields.named, ~layout.first_line, fields.count);
    });
    return std::ranges::all_of(found, offer);
}

bool offer_json(std::span<const TextLine> start, const ReadOptions& options,
                const TryLayout& offer) {
    const auto opens = [](const TextLine& line) {
        return trimmed(line.text).find_first_of("{[") == 0;
    };
    const auto first = std::ranges::find_if(start, opens);
    if (!allows(options, FileLayout::json) || first == start.end() ||
        first_content({start.begin(), first}) < static_cast<std::size_t>(first - start.begin())) {
        return true;
    }
    JsonOutline outline;
    const auto offer_list = [&](std::optional<std::string> list, ReadOptions asked) {
        TextLayout layout{
            .kind = FileLayout::json, .first_line = first->number, .list = std::move(list)};
        if (layout.list == asked.field) asked.field.clear();
        const auto make = [&](Sink& sink, const TakeFields& take) {
            return json_framer(layout, sink, take, &outline);
        };
        outline = {};
        Sample sample = sample_of(start, make);
        if (!outline.shared.empty()) {
            layout.shared = outline.shared;
            sample = sample_of(start, make);
        }
        return offer(with_fields(layout, sample, asked));
    };
    if (trimmed(first->text).starts_with('[') && !offer_list("", options)) return false;
    if (trimmed(first->text).starts_with('{')) {
        const TextLayout keyed{
            .kind = FileLayout::json, .first_line = first->number, .keyed = true};
        outline = {};
        const Sample sample = sample_of(start, [&](Sink& sink, const TakeFields& take) {
            return json_framer(keyed, sink, take, &outline);
        });
        TextLayout layout = with_fields(keyed, sample, options);
        if (is_keyed(sample, outline, options) && layout.refusal.empty()) {
            offer(std::move(layout));
            return false;
        }
    }
    if (!offer_list(std::nullopt, options)) return false;

    constexpr std::size_t most_lists = 8;
    std::vector<std::string> lists;
    for (const std::string& key : outline.lists) {
        if (lists.size() < most_lists && role_of(key) != Role::goal &&
            std::ranges::count(lists, key) == 0) {
            lists.push_back(key);
        }
    }
    if (std::ranges::count(lists, options.field) > 0) lists = {options.field};
    bool goes_on = true;
    for (const std::string& key : lists) {
        goes_on = offer_list(key, options) && goes_on;  // all, in case two hold boards
    }
    return goes_on;
}

bool offer_plain(std::span<const TextLine> start, const ReadOptions& options,
                 const TryLayout& offer) {
    const FirstRows rows = first_rows(start);
    const bool names_boards = std::ranges::any_of(start, names_a_board);
    const auto offer_goals = [&](TextLayout layout) {
        layout.names_boards = names_boards;
        layout.goals = options.pairs ? Goals::alternate : Goals::none;
        if (!offer(layout)) return false;
        layout.goals = Goals::in_record;
        return !options.pairs || layout.kind != FileLayout::lines || offer(layout);
    };
    const TryLayout offer_each = [&](TextLayout layout) {
        if (!offer_goals(layout)) return false;
        layout.counted = true;
        return !rows.has_lone_number || offer_goals(layout);
    };
    const bool like_lines = options.size
                                ? 2 * rows.width > options.size->cells() + options.size->columns
                                : rows.width >= 8;
    return (!like_lines || offer_lines(options, offer_each)) &&
           offer_grids(options, rows.width, offer_each) &&
           (like_lines || offer_lines(options, offer_each));
}

}  // namespace slidetb::core
