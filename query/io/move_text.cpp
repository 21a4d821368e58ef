#include "query/io/move_text.hpp"

#include <charconv>

#include "common/text/characters.hpp"
#include "common/text/formatted.hpp"
#include "common/text/tiles.hpp"

namespace slidetb::core {
namespace {

/// By byte: the code of the move that it starts, or one of these.
constexpr std::uint8_t between_moves = 4;
constexpr std::uint8_t no_move = 5;
constexpr auto meanings = [] {
    std::array<std::uint8_t, 256> all{};
    all.fill(no_move);
    for (const char byte : std::string_view(" \t\r\n\f\v,;.[](){}'\"`")) {
        all[byte & 0xFF] = between_moves;
    }
    for (const Move move : all_moves) {
        all[letter(move) & 0xFF] = all[capital(move) & 0xFF] = static_cast<std::uint8_t>(move);
    }
    return all;
}();

std::uint8_t meaning(char byte) {
    return meanings[byte & 0xFF];
}

/// Takes a word from the front of a text, if it is there.
bool take_word_from(std::string_view& text, std::string_view word) {
    if (!same_letters(text.substr(0, word.size()), word)) return false;
    text.remove_prefix(word.size());
    return true;
}

std::optional<unsigned> take_digits(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return number_in(digits);
}

void skip_spaces(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
}

/// Takes `1.`, `1)` or `Step 1:`. The first two need more on their line, or they could be a tile.
std::optional<unsigned> take_step(std::string_view& text) {
    std::string_view rest = text;
    const bool has_word = take_word_from(rest, "step") || take_word_from(rest, "move");
    skip_spaces(rest);
    const std::optional<unsigned> number = take_digits(rest);
    if (!number || rest.find_first_of(".):") != 0) return std::nullopt;
    rest.remove_prefix(1);
    if (!has_word && !rest.empty() && is_digit(rest[0])) return std::nullopt;
    skip_spaces(rest);
    if (!has_word && (rest.empty() || rest.find_first_of("\r\n,])") == 0)) return std::nullopt;
    text = rest;
    return number;
}

/// Takes `2 moves`.
std::optional<unsigned> take_length(std::string_view& text) {
    std::string_view rest = text;
    const std::optional<unsigned> number = take_digits(rest);
    skip_spaces(rest);
    if (!number || starts_with_step(rest) ||
        !(take_word_from(rest, "move") || take_word_from(rest, "step"))) {
        return std::nullopt;
    }
    take_word_from(rest, "s");
    text = rest;
    return number;
}

bool take_arrow(std::string_view& text) {
    return std::ranges::any_of(std::array{"-->", "->", "=>", "→", "⇒", "-", "–", "—"},
                               [&](std::string_view arrow) { return take_word_from(text, arrow); });
}

/// Takes moves from the front of some text.
class MoveScanner {
public:
    explicit MoveScanner(std::string_view text) : rest_(text) {}

    /// Skips what parts moves, numbers them or counts them, and says whether there is more.
    bool more() {
        unsigned arrows = 0;
        for (std::string_view before; before.size() != rest_.size();) {
            before = rest_;
            while (!rest_.empty() && meaning(rest_.front()) == between_moves) {
                rest_.remove_prefix(1);
            }
            if (skips_step() || skips_length()) continue;
            // An arrow with no move on each side of it may itself be meant as one. A hyphen may
            // start an item.
            const std::string_view arrow = rest_;
            const bool starts_item = rest_.starts_with("- ");
            if (take_arrow(rest_) &&
                (++arrows > 1 || !(has_begun_ || starts_item) || trimmed(rest_).empty())) {
                rest_ = arrow;
                throw unreadable("is not between two moves");
            }
        }
        has_begun_ = true;
        return !rest_.empty();
    }

    /// If one was said.
    std::optional<unsigned> length() const { return length_; }

    bool at_number() const { return !rest_.empty() && is_digit(rest_.front()); }

    bool take_word(std::string_view word) { return take_word_from(rest_, word); }

    unsigned take_number() {
        unsigned number = 0;
        const auto [end, error] =
            std::from_chars(rest_.data(), rest_.data() + rest_.size(), number);
        if (error == std::errc::invalid_argument) {
            throw unreadable("is not a tile's number, as the first move is");
        }
        if (error != std::errc{} || number > max_moves) throw unreadable("is too large a number");
        rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
        return number;
    }

    Move take_direction() {
        const std::uint8_t move = meaning(rest_.front());
        if (move == no_move) {
            throw unreadable("is not a direction (u, d, l, r, or up, down, left, right)");
        }
        // The second letter of a word is never that of a move.
        if (rest_.size() < 2 || meaning(rest_[1]) != no_move || !take_word(direction_words[move])) {
            rest_.remove_prefix(1);
        }
        return Move{move};
    }

    struct Slide {
        unsigned tile;
        std::optional<Move> way{};  // where it goes, if that is said
        bool may_be_count = false;  // as in `2 R`
    };

    /// `7`, `7L`, or `Slide 7 left`.
    Slide take_tile() {
        const bool is_said = take_word("slide") && more();
        const unsigned tile = take_number();
        const std::size_t left = rest_.size();
        if (!more() || at_tile()) return {tile};
        const bool is_apart = rest_.size() < left;
        return {tile, take_direction(), is_apart && !is_said};
    }
    bool at_tile() const { return at_number() || same_letters(rest_.substr(0, 5), "slide"); }

    /// After so many moves.
    unsigned take_repeats(std::size_t made) {
        const bool is_apart = rest_.starts_with(' ');
        while (rest_.starts_with(' ')) rest_.remove_prefix(1);
        if (skips_step() || skips_length() || !at_number()) return 1;
        const unsigned repeats = take_number();
        if (repeats == 0) throw Error(Code::invalid, "in the moves, a repeat count is 0");
        if (is_apart && made > 0 && repeats == made + 1 && trimmed(rest_).empty()) {
            throw Error(Code::invalid,
                        "the last number could be the length, or repeat the last move");
        }
        return repeats;
    }

private:
    /// Numbers start before the first move, and then none is left out.
    bool skips_step() {
        if (has_begun_ && steps_ == 0) return false;
        std::string_view rest = rest_;
        const std::optional<unsigned> step = take_step(rest);
        if (!step || (steps_ == 0 && step != 1U)) return false;
        if (step != ++steps_) throw unreadable(formatted("should be numbered {}", steps_));
        rest_ = rest;
        return true;
    }

    bool skips_length() {
        const std::optional<unsigned> length = length_ ? std::nullopt : take_length(rest_);
        if (length) length_ = length;
        return length.has_value();
    }

    Error unreadable(std::string_view cause) const {
        return {Code::invalid, formatted("in the moves, {} {}", excerpt(rest_), cause)};
    }

    std::string_view rest_;
    bool has_begun_ = false;
    unsigned steps_ = 0;
    std::optional<unsigned> length_;
};

std::optional<Run> run_that_slides(const Board& board, unsigned tile, std::optional<Move> way,
                                   Metric metric) {
    std::optional<Run> found;
    for_each_move(board.shape(), board.blank(), metric, [&](Run run, Cell end) {
        const bool fits = board[end] == tile && (!way || way == opposite(run.move));
        if (!fits || !std::exchange(found, run)) return true;
        throw Error(Code::invalid,
                    formatted("more than one tile {} could slide, so give directions", tile));
    });
    return found;
}

void require_few(std::size_t moves) {
    if (moves > max_moves) {
        throw Error(Code::invalid, formatted("there are more than {} moves", max_moves));
    }
}

Replay play_tiles(const Board& board, MoveScanner& scanner, Metric metric) {
    Replay played{board, {}};
    for (unsigned total = 1; scanner.more(); ++total) {
        require_few(total);
        const auto [tile, way, may_be_count] = scanner.take_tile();
        if (tile == 0 || std::ranges::count(board.tiles(), tile) == 0) {
            throw Error(Code::invalid,
                        formatted("in the moves, {} is none of the board's tiles", tile));
        }
        if (!played.legal) continue;
        const std::optional<Run> run = run_that_slides(played.end, tile, way, metric);
        if (!run && may_be_count) {
            throw Error(
                Code::invalid,
                formatted(
                    "in the moves, {} is no tile that can slide so, but may count or number a move",
                    tile));
        }
        played.legal = run && played.end.play(*run);
        if (run) append(played.path, *run);
    }
    played.length = length_of(metric, played.path) + (played.legal ? 0 : 1);
    return played;
}

/// The cells in one line of a path of boards. A word as long as a board has a cell in each
/// character.
std::vector<std::string_view> cells_in(std::string_view line, Shape shape) {
    const auto is_tile = [](char byte) { return is_digit(byte) || is_hex_letter(byte); };
    if (std::ranges::none_of(line, is_tile)) return {};
    WrittenCells written = cut_words(line);
    const auto is_packed = [&](const WrittenCell& cell) {
        return cell.text.size() == shape.cells();
    };
    if (std::ranges::none_of(written.cells, is_packed)) unpack(written);
    std::vector<std::string_view> cells;
    for (const WrittenCell& cell : written.cells) {
        if (is_packed(cell)) {
            for (const char& tile : cell.text) cells.emplace_back(&tile, 1);
        } else if (cell.text != "→") {
            cells.push_back(cell.text);
        }
    }
    return cells;
}

/// The boards of a text that has nothing else, but for rules, arrows and the numbers of steps.
std::vector<Board> boards_in(std::string_view text, Shape shape) {
    std::vector<Board> boards;
    std::vector<std::string_view> cells;
    for (std::size_t end = 0; !text.empty(); text.remove_prefix(std::min(end + 1, text.size()))) {
        end = text.find_first_of("\r\n");
        end = std::min(end, text.size());
        std::string_view line = text.substr(0, end);
        if (cells.empty()) take_step(line);
        for (const std::string_view cell : cells_in(line, shape)) {
            cells.push_back(cell);
            if (cells.size() < shape.cells()) continue;
            const std::optional<Board> board = read_any_tiles(cells, shape);
            if (!board) return {};
            require_few(boards.size());
            boards.push_back(*board);
            cells.clear();
        }
    }
    return cells.empty() ? boards : std::vector<Board>();
}

Replay play_boards(const Board& board, const std::vector<Board>& boards, Metric metric) {
    Replay played{.end = board, .path = {}, .is_one_board = boards.size() == 1};
    const std::vector<Run> runs = all_runs(metric, board.shape());
    for (const Board& next : std::span(boards).subspan(boards[0] == board ? 1 : 0)) {
        const auto run = std::ranges::find_if(runs, [&](Run one) {
            Board after = played.end;
            return after.play(one) && after == next;
        });
        if (run == runs.end()) {
            throw Error(Code::invalid, formatted("no move leads from {} to {}", to_text(played.end),
                                                 to_text(next)));
        }
        append(played.path, *run);
        played.end = next;
    }
    played.length = length_of(metric, played.path);
    return played;
}

Replay play_directions(const Board& board, Path path, Notation notation, Metric metric) {
    // Following the blank's row and column saves a division at each move. Past an edge, they wrap.
    static constexpr std::array<unsigned, 6> steps{0, 0, UINT32_MAX, 1, 0, 0};
    Replay played{board, std::move(path)};
    const auto [rows, columns] = board.shape();
    unsigned row = board.shape().row(board.blank());
    unsigned column = board.shape().column(board.blank());
    std::size_t made = 0;
    for (Move& move : played.path) {
        if (notation == Notation::slidy) move = opposite(move);
        row += steps[code(move) + 2];
        column += steps[code(move)];
        if (row >= rows || column >= columns) break;
        played.end.slide(row * columns + column);
        ++made;
    }
    played.legal = made == played.path.size();
    played.length = length_of(metric, std::span(played.path).first(played.legal ? made : made + 1));
    played.path.resize(made);
    return played;
}

/// A number on a line of its own, unless the moves too are a number on each line.
std::optional<unsigned> take_length_above(std::string_view& text) {
    const std::string_view all = trimmed(text);
    const std::size_t end = std::min(all.find_first_of("\r\n"), all.size());
    const std::optional<unsigned> length = number_in(trimmed(all.substr(0, end)));
    const std::string_view rest = all.substr(end);
    const bool one_a_line = rest.find_first_not_of("0123456789\r\n") == std::string_view::npos;
    if (!length || end > 7 || (one_a_line && all != "0")) return std::nullopt;
    text = rest;
    return length;
}

Replay play_scanned(const Board& board, MoveScanner& scanner, Notation notation, Metric metric) {
    if (scanner.more() && scanner.at_tile()) return play_tiles(board, scanner, metric);
    Path path;
    scanner.take_word("nothing to slide");
    while (scanner.more()) {
        const Move move = scanner.take_direction();
        const unsigned repeats = scanner.take_repeats(path.size());
        require_few(path.size() + repeats);
        path.insert(path.end(), repeats, move);
    }
    return play_directions(board, std::move(path), notation, metric);
}

Replay play_text(const Board& board, std::string_view text, Notation notation, Metric metric) {
    // A board has a blank, which no list of tiles has.
    if (const std::vector<Board> boards = boards_in(text, board.shape()); !boards.empty()) {
        return play_boards(board, boards, metric);
    }
    MoveScanner scanner(text);
    Replay played = play_scanned(board, scanner, notation, metric);
    require_length(played, scanner.length());
    return played;
}

}  // namespace

std::optional<Replay> replay_letters(const Board& board, std::string_view text, Notation notation,
                                     Metric metric) {
    Path path(std::min<std::size_t>(text.size(), max_moves));
    std::uint8_t seen = 0;
    std::ranges::transform(text.substr(0, path.size()), path.begin(), [&](char byte) {
        seen |= meaning(byte);
        return Move{meaning(byte)};
    });
    if (seen >= between_moves || text.size() > max_moves) return std::nullopt;
    return play_directions(board, std::move(path), notation, metric);
}

Replay replay_moves(const Board& board, std::string_view text, Notation notation, Metric metric) {
    const bool is_path = !boards_in(text, board.shape()).empty();
    const std::optional<unsigned> length = is_path ? std::nullopt : take_length_above(text);
    Replay played = play_text(board, text, notation, metric);
    require_length(played, length);
    return played;
}

std::optional<unsigned> stated_length(std::string_view text) {
    for (; !text.empty(); text.remove_prefix(std::min<std::size_t>(text.size(), 1))) {
        if (const std::optional<unsigned> length = take_length(text)) return length;
        take_digits(text);
    }
    return std::nullopt;
}

void require_length(const Replay& played, std::optional<unsigned> length) {
    if (!played.legal || !length || played.length == length) return;
    throw Error(Code::invalid,
                formatted("the answer says {} moves, but has {}", *length, played.length));
}

bool starts_with_step(std::string_view text) {
    text = trimmed(text.substr(0, 64));
    return !text.empty() && is_letter(text[0]) && take_step(text);
}

std::string slidy_text(std::string_view letters) {
    std::string text;
    for (std::size_t start = 0, end = 0; start < letters.size(); start = end) {
        end = std::min(letters.find_first_not_of(letters[start], start), letters.size());
        const std::optional<Move> move = move_named(letters[start]);
        if (!move) throw Error(Code::invalid, "the solution is not letters");
        text += capital(opposite(*move));
        if (end - start > 1) text += std::to_string(end - start);
    }
    return text;
}

}  // namespace slidetb::core
