#include "query/io/move_text.hpp"

#include <charconv>

#include "common/text/characters.hpp"
#include "common/text/formatted.hpp"
#include "common/text/written_cells.hpp"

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

/// Takes moves from the front of some text.
class MoveScanner {
public:
    explicit MoveScanner(std::string_view text) {
        if (!is_ascii(text)) text = plain_ = plain_text(text);
        rest_ = text;
    }
    MoveScanner(const MoveScanner&) = delete;
    MoveScanner& operator=(const MoveScanner&) = delete;

    /// Skips what parts moves, and says whether there is more.
    bool more() {
        while (!rest_.empty() && meaning(rest_.front()) == between_moves) rest_.remove_prefix(1);
        return !rest_.empty();
    }
    bool at_number() const { return !rest_.empty() && is_digit(rest_.front()); }

    bool take_word(std::string_view word) {
        if (!same_letters(rest_.substr(0, word.size()), word)) return false;
        rest_.remove_prefix(word.size());
        return true;
    }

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

    /// `7`, `7L`, or `1. Slide 7 left`: the tile, and where it goes if that is said.
    std::pair<unsigned, std::optional<Move>> take_tile() {
        unsigned tile = take_number();
        if (more() && take_word("slide") && more()) tile = take_number();
        if (!more() || at_number()) return {tile, std::nullopt};
        return {tile, take_direction()};
    }

    unsigned take_repeats() {
        while (rest_.starts_with(' ')) rest_.remove_prefix(1);
        if (!at_number()) return 1;
        const unsigned repeats = take_number();
        if (repeats == 0) throw Error(Code::invalid, "in the moves, a repeat count is 0");
        return repeats;
    }

private:
    Error unreadable(std::string_view cause) const {
        return {Code::invalid, formatted("in the moves, {} {}", excerpt(rest_), cause)};
    }

    std::string plain_;
    std::string_view rest_;
};

std::optional<Run> run_that_slides(const Board& board, unsigned tile, std::optional<Move> way,
                                   Metric metric) {
    std::optional<Run> found;
    for (const Move move : all_moves) {
        if (way && way != opposite(move)) continue;
        std::optional<Cell> cell = board.shape().neighbour(board.blank(), move);
        for (Run run{move, 1}; cell && run.tiles <= longest_run(metric, board.shape(), move);
             ++run.tiles) {
            if (board[*cell] == tile && std::exchange(found, run)) {
                throw Error(
                    Code::invalid,
                    formatted("more than one tile {} could slide, so give directions", tile));
            }
            cell = board.shape().neighbour(*cell, move);
        }
    }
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
        const auto [tile, way] = scanner.take_tile();
        const std::optional<Run> run =
            played.legal ? run_that_slides(played.end, tile, way, metric) : std::nullopt;
        played.legal = run && played.end.play(*run);
        if (played.legal && run) append(played.path, *run);
    }
    played.length = length_of(metric, played.path) + (played.legal ? 0 : 1);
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
std::optional<unsigned> take_length(std::string_view& text) {
    const std::string_view all = trimmed(text);
    const std::size_t end = std::min(all.find_first_of("\r\n"), all.size());
    const std::optional<unsigned> length = number_in(trimmed(all.substr(0, end)));
    const std::string_view rest = all.substr(end);
    const bool one_a_line = rest.find_first_not_of("0123456789\r\n") == std::string_view::npos;
    if (!length || (one_a_line && all != "0")) return std::nullopt;
    text = rest;
    return length;
}

Replay play_text(const Board& board, std::string_view text, Notation notation, Metric metric) {
    MoveScanner scanner(text);
    if (scanner.more() && scanner.at_number()) return play_tiles(board, scanner, metric);
    Path path;
    scanner.take_word("nothing to slide");
    while (scanner.more()) {
        const Move move = scanner.take_direction();
        const unsigned repeats = scanner.take_repeats();
        require_few(path.size() + repeats);
        path.insert(path.end(), repeats, move);
    }
    return play_directions(board, std::move(path), notation, metric);
}

}  // namespace

Replay replay(const Board& board, std::string_view text, Notation notation, Metric metric) {
    // Nearly every answer is bare letters, which need no scanner.
    Path path(std::min<std::size_t>(text.size(), max_moves));
    std::uint8_t seen = 0;
    std::ranges::transform(text.substr(0, path.size()), path.begin(), [&](char byte) {
        seen |= meaning(byte);
        return Move{meaning(byte)};
    });
    if (seen < between_moves && text.size() <= max_moves) {
        return play_directions(board, std::move(path), notation, metric);
    }

    if (const std::optional<unsigned> length = take_length(text)) {
        Replay played = play_text(board, text, notation, metric);
        if (!played.legal || played.length == length) return played;
        throw Error(Code::invalid,
                    formatted("the answer says {} moves, but has {}", *length, played.length));
    }
    return play_text(board, text, notation, metric);
}

Path legal_path(const Board& board, std::string_view text, Notation notation, Metric metric) {
    Replay played = replay(board, text, notation, metric);
    if (played.legal) return std::move(played.path);
    throw Error(
        Code::invalid,
        formatted("move {} is illegal: it cannot be made on {}", played.length,
                  to_text(played.end)),
        replay(board, text, other(notation), metric).legal ? Remedy::other_notation : Remedy::none);
}

bool claims_unsolvable(std::string_view text) {
    if (text == "unsolvable") return true;
    if (text.find_first_of("-sS") == std::string_view::npos) return false;
    std::string words = plain_text(text);
    std::ranges::transform(words, words.begin(), lower);
    if (trimmed(words) == "-1") return true;
    const auto says = [&](const char* phrase) { return words.find(phrase) != std::string::npos; };
    return !says("not unsolvable") &&
           std::ranges::any_of(
               std::array{"unsolvable", "insolvable", "not solvable", "n't solvable", "no solution",
                          "impossible", "not be solved", "n't be solved"},
               says);
}

}  // namespace slidetb::core

namespace slidetb {

Board apply_moves(BoardView board, std::string_view moves, Notation notation, Metric metric) {
    core::Board end = core::Board::with_alike(board);
    for (const Move move : core::legal_path(end, moves, notation, metric)) end.play(move);
    return copy_of(end);
}

}  // namespace slidetb
