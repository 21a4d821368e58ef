#include "common/text/parse_board.hpp"

#include "common/puzzle/goal.hpp"
#include "common/text/characters.hpp"
#include "common/text/formatted.hpp"
#include "common/text/tiles.hpp"

namespace slidetb::core {
namespace {

/// A board's cells row by row, the blank too, wherever it was only implied.
struct Rectangle {
    std::vector<std::string_view> cells;
    unsigned rows = 1;  // 1 if the text shows none
};

ParsedBoard refusal(const WrittenCells& written, std::string fault, Remedy remedy = Remedy::none) {
    return {{},
            std::move(fault),
            remedy,
            is_near_board(written.cells) ? static_cast<unsigned>(written.cells.size()) : 0};
}

/// In a grid whose other rows line up, the column that a row one cell short leaves empty.
std::optional<unsigned> gap_in(const WrittenCells& written, const WrittenRow& short_row) {
    const auto cells = written.of(short_row);
    std::optional<unsigned> gap;
    for (const WrittenRow& row : written.rows) {
        if (&row == &short_row) continue;
        if (row.count != short_row.count + 1) return std::nullopt;
        const auto full = written.of(row);
        const auto below = [](const WrittenCell& a, const WrittenCell& b) {
            return a.column == b.column || a.column + a.text.size() == b.column + b.text.size();
        };
        const auto at =
            static_cast<unsigned>(std::ranges::mismatch(cells, full, below).in1 - cells.begin());
        if (gap.value_or(at) != at ||
            !std::ranges::equal(cells.subspan(at), full.subspan(at + 1), below)) {
            return std::nullopt;
        }
        gap = at;
    }
    return gap;
}

/// One row that is a cell short of a board may have its blank as an empty field at one end.
Rectangle flat(const WrittenCells& written, std::optional<Shape> size) {
    Rectangle line;
    line.cells.reserve(written.cells.size() + 1);
    for (const WrittenCell& cell : written.cells) line.cells.push_back(cell.text);
    const std::size_t more = line.cells.size() + 1;
    if (written.rows.size() != 1 || !(size ? size->cells() == more : square_of(more).has_value())) {
        return line;
    }
    const WrittenRow& row = written.rows.front();
    if (row.before != row.after) {
        line.cells.emplace(row.before > row.after ? line.cells.begin() : line.cells.end());
    }
    return line;
}

/// Returns the first row that does not fit the others, if one does not.
const WrittenRow* fill_grid(const WrittenCells& written, Rectangle& grid, unsigned& columns) {
    const unsigned margin = std::ranges::min(written.rows, {}, &WrittenRow::before).before;
    const auto width_of = [&](const WrittenRow& row) { return row.before - margin + row.count; };
    const unsigned widest = width_of(std::ranges::max(written.rows, {}, width_of));
    const auto full = static_cast<std::size_t>(std::ranges::count(written.rows, widest, width_of));
    columns = 2 * full < written.rows.size() ? widest - 1 : widest;

    grid.rows = static_cast<unsigned>(written.rows.size());
    for (const WrittenRow& row : written.rows) {
        const std::size_t start = grid.cells.size();
        std::optional<unsigned> gap;
        if (width_of(row) + 1 == columns) {
            gap = written.aligned      ? gap_in(written, row)
                  : row.after > margin ? std::optional(columns - 1)
                                       : std::nullopt;
        }
        if (width_of(row) != columns && !gap) return &row;
        grid.cells.resize(start + row.before - margin);
        for (const WrittenCell& cell : written.of(row)) grid.cells.push_back(cell.text);
        if (gap) grid.cells.emplace(grid.cells.begin() + static_cast<std::ptrdiff_t>(start + *gap));
    }
    return nullptr;
}

/// What the tiles lack, if they are nearly those of a board of so many cells.
std::string and_tiles(const WrittenCells& written, std::size_t cells) {
    if (!is_near_board(written.cells)) return {};
    const std::string fault = tile_fault(flat(written, Shape{}).cells, cells);
    return fault.empty() ? fault : ": " + fault;
}

/// Whether the cells are each tile of a board once, and its blank.
bool is_board_of_some_shape(std::span<const std::string_view> cells) {
    const auto count = static_cast<unsigned>(cells.size());
    Board board;
    for (Shape shape{Shape::min_side, 0}; shape.rows <= Shape::max_side; ++shape.rows) {
        shape.columns = count / shape.rows;
        if (shape.valid() && shape.cells() == count) return read_tiles(cells, shape, board);
    }
    return false;
}

ParsedBoard shapeless(const WrittenCells& written, std::vector<std::string_view> texts) {
    const std::size_t cells = texts.size();
    for (const std::size_t meant : {cells + 1, cells - 1}) {
        if (meant < 9 || !square_of(meant)) continue;
        const std::string tiles = and_tiles(written, meant);
        const std::string fault = formatted("{} cells make no square board{}", cells, tiles);
        const bool needs_size = tiles.empty() || is_board_of_some_shape(texts);
        texts.emplace_back("0");
        if (meant > cells && is_board_of_some_shape(texts)) {
            return refusal(written, fault, Remedy::mark_blank);
        }
        if (!needs_size) return refusal(written, fault);
        return refusal(written,
                       fault + (tiles.empty() ? ", so give the shape"
                                              : "; if it is not square, give the shape"),
                       Remedy::give_size);
    }
    if (cells < 4) {
        // An empty field has no place in the text.
        std::erase(texts, "");
        if (texts.empty()) return refusal(written, "there is no board here");
        const std::string_view all(texts.front().data(), texts.back().data() + texts.back().size());
        return refusal(written, "there is no board here, but " + excerpt(all));
    }
    return refusal(written, formatted("{} cells do not show their rows, so give the shape", cells),
                   Remedy::give_size);
}

ParsedBoard parse_cells(const WrittenCells& written, const Rectangle& text,
                        std::optional<Shape> size) {
    const auto cells = static_cast<unsigned>(text.cells.size());
    std::optional<Shape> shape = size;
    if (text.rows > 1) {
        shape = {text.rows, cells / text.rows};
    } else if (!size && (cells > 4 || written.rows.size() > 1)) {  // four in a row are a grid's row
        shape = square_of(cells);
    }
    if (!shape) return shapeless(written, text.cells);
    if (!shape->valid()) return refusal(written, shape_fault(*shape));
    if (size && size != shape) {
        return refusal(written,
                       formatted("the board is {}, but the size given is {}", *shape, *size));
    }
    if (shape->cells() != cells) {
        return refusal(written,
                       formatted("a {} board has {} cells, not {}{}", *shape, shape->cells(), cells,
                                 and_tiles(written, shape->cells())));
    }
    ParsedBoard parsed;
    if (read_tiles(text.cells, *shape, parsed.board)) return parsed;
    parsed = refusal(written, tile_fault(text.cells, cells));
    parsed.looser = read_looser_goal(text.cells, *shape);
    return parsed;
}

ParsedBoard parse_rows(const WrittenCells& written, std::optional<Shape> size) {
    if (written.rows.size() <= 1 || written.rows.size() == written.cells.size()) {
        return parse_cells(written, flat(written, size), size);
    }
    Rectangle grid;
    unsigned columns = 0;
    const WrittenRow* odd = fill_grid(written, grid, columns);
    if (odd == nullptr) return parse_cells(written, grid, size);
    // A long list is wrapped wherever the line is full.
    if (written.deepest > 0 && written.rows.front().after > 0 && square_of(written.cells.size())) {
        return parse_cells(written, flat(written, size), size);
    }
    const auto other = std::ranges::min_element(written.rows, {}, [&](const WrittenRow& row) {
        return std::pair(row.count == odd->count, row.count != columns);
    });
    const auto cells_of = [&](const WrittenRow& row) {
        return formatted("row {} has {} cell{}", &row - written.rows.data() + 1, row.count,
                         row.count == 1 ? "" : "s");
    };
    const std::string fault = other->count == odd->count
                                  ? "its rows do not start in one column"
                                  : cells_of(*odd) + ", but " + cells_of(*other);
    return refusal(written, fault + and_tiles(written, written.rows.size() * columns));
}

}  // namespace

Label take_label(std::string_view& text) {
    const auto ends_name = [](char byte) {
        return byte == '=' || byte == ':' || byte == '(' || byte == '{' || byte == ',' ||
               byte == '\n';
    };
    Label label;
    while (true) {
        const auto end =
            static_cast<std::size_t>(std::ranges::find_if(text, ends_name) - text.begin());
        if (end == text.size() || (text[end] != '=' && text[end] != ':')) return label;
        const std::string_view before = trimmed(text.substr(0, end));
        const std::optional<Shape> shape = shape_in(before);
        if (!shape && !number_in(before) && (before.empty() || !is_letter(before[0]))) return label;
        // Fewer digits could be a date, as `12/30` is.
        const bool is_long = std::ranges::count_if(before, is_digit) >= 8;
        if (is_long && parse_board(before, {}).valid()) return label;
        if (shape) label.shape = shape;
        if (!shape && label.name.empty()) label.name = before;
        text.remove_prefix(end + (text.substr(end, 2) == ":=" ? 2 : 1));
    }
}

ParsedBoard parse_board(const WrittenCells& written, const Label& label,
                        std::optional<Shape> size) {
    if (written.deepest > WrittenCells::max_depth) {
        return refusal(written,
                       formatted("brackets are more than {} deep", WrittenCells::max_depth));
    }
    if (written.depth != 0) return refusal(written, "its brackets do not match");
    if (const std::optional<Shape> shape = label.shape) {
        // Some programs write the rows first there, and some the width.
        const Shape turned{shape->columns, shape->rows};
        if (size && size != shape && size != turned) {
            return refusal(written,
                           formatted("the board is {}, but the size given is {}", *shape, *size));
        }
        if (!size && shape != turned && written.rows.size() == 1) {
            return refusal(
                written,
                formatted("{} may be {} rows of {}, or {} rows of {}, so give the shape", *shape,
                          shape->rows, shape->columns, turned.rows, turned.columns),
                Remedy::give_size);
        }
        if (!size) size = written.rows.size() == turned.rows ? turned : shape;
    }
    return parse_rows(written, size);
}

ParsedBoard parse_board(std::string_view text, std::optional<Shape> size) {
    std::string plain;
    if (!is_ascii(text)) text = plain = plain_text(text);
    const Label label = take_label(text);
    WrittenCells written = cut_words(text);
    drop_words_around(written);
    // A square board may have its side above it.
    const auto cells = static_cast<unsigned>(written.cells.size());
    if (const auto square = square_of(cells - 1);
        square && written.rows[0].count == 1 && number_in(written.cells[0].text) == square->rows) {
        written = part_of(written, 1, cells);
    }
    unpack(written);
    return parse_board(written, label, size);
}

std::array<ParsedBoard, 2> parse_pair(const WrittenCells& written, const Label& label,
                                      std::optional<Shape> size) {
    const auto cells = static_cast<unsigned>(written.cells.size());
    const bool by_rows = !written.rows.empty() && written.rows.size() % 2 == 0;
    const unsigned middle = by_rows ? written.rows[written.rows.size() / 2].first : cells / 2;
    const ParsedBoard start = parse_board(part_of(written, 0, middle), label, size);
    return {start, parse_board(part_of(written, middle, cells), label,
                               start.valid() ? start.board.shape() : size)};
}

std::optional<NamedGoal> goal_named(std::string_view text) {
    constexpr auto names = names_of(NamedGoal{});
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (same_letters(trimmed(text), names[i])) return static_cast<NamedGoal>(i);
    }
    return std::nullopt;
}

Goal parse_goal(std::string_view text, std::optional<Shape> size) {
    if (const std::optional<NamedGoal> named = goal_named(text)) return *named;
    if (size) require_valid(*size);
    constexpr std::size_t longest = 65'536;
    const ParsedBoard parsed =
        text.size() <= longest ? parse_board(text, size) : ParsedBoard{{}, "it is too long"};
    const std::optional<Goal> goal = parsed.goal();
    if (!goal) {
        throw Error(
            Error::Code::invalid,
            "a goal is last, first, spiral, a grouping such as rows, or cells: " + parsed.fault,
            parsed.remedy);
    }
    colouring_of(*goal, shape_of(*goal).value_or(Shape{}));  // which checks its free cells
    return *goal;
}

}  // namespace slidetb::core
