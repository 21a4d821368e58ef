#include "query/text/move_text.hpp"

#include <charconv>

#include "common/error.hpp"
#include "query/text/characters.hpp"

namespace slidetb::core {
namespace {

/// By byte: the code of the move that it starts, or one of these.
constexpr std::uint8_t between_moves = 4;
constexpr std::uint8_t no_move = 5;
constexpr auto meanings = [] {
    std::array<std::uint8_t, 256> all{};
    all.fill(no_move);
    for (const char byte : std::string_view(" \t\r\n\f\v,[](){}'\"`")) {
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
        if (!is_ascii(text)) text = plain_ = plain_text(text).value_or(std::string(text));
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

    unsigned take_repeats() {
        while (rest_.starts_with(' ')) rest_.remove_prefix(1);
        if (!at_number()) return 1;
        const unsigned repeats = take_number();
        if (repeats == 0) throw failure(Code::invalid, "in the moves, a repeat count is 0");
        return repeats;
    }

private:
    Error unreadable(std::string_view cause) const {
        return failure(Code::invalid, "in the moves, ", excerpt(rest_), ' ', cause);
    }

    std::string plain_;
    std::string_view rest_;
};

std::optional<Run> run_that_slides(const Board& board, unsigned tile, Metric metric) {
    for (const Move move : all_moves) {
        std::optional<Cell> cell = board.shape().neighbour(board.blank(), move);
        for (Run run{move, 1}; cell && run.tiles <= longest_run(metric, board.shape(), move);
             ++run.tiles) {
            if (board[*cell] == tile) return run;
            cell = board.shape().neighbour(*cell, move);
        }
    }
    return std::nullopt;
}

void require_few(std::size_t moves) {
    if (moves > max_moves) {
        throw failure(Code::invalid, "there are more than ", max_moves, " moves");
    }
}

Replay play_tiles(const Board& board, MoveScanner& scanner, Metric metric) {
    Replay played{board, {}};
    for (unsigned total = 1; scanner.more(); ++total) {
        require_few(total);
        const std::optional<Run> run = run_that_slides(played.end, scanner.take_number(), metric);
        played.legal = played.legal && run && played.end.play(*run);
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

    MoveScanner scanner(text);
    if (scanner.more() && scanner.at_number()) return play_tiles(board, scanner, metric);
    path.clear();
    while (scanner.more()) {
        const Move move = scanner.take_direction();
        const unsigned repeats = scanner.take_repeats();
        require_few(path.size() + repeats);
        path.insert(path.end(), repeats, move);
    }
    return play_directions(board, std::move(path), notation, metric);
}

bool claims_unsolvable(std::string_view text) {
    constexpr std::string_view word = "unsolvable";
    if (text == word) return true;
    if (text.find('n') == std::string_view::npos && text.find('N') == std::string_view::npos) {
        return false;
    }
    MoveScanner scanner(text);
    return scanner.more() && scanner.take_word(word) && !scanner.more();
}

}  // namespace slidetb::core
