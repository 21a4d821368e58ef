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

std::optional<Move> move_that_slides(const Board& board, unsigned tile) {
    for (const Move move : all_moves) {
        const std::optional<Cell> from = board.shape().neighbour(board.blank(), move);
        if (from && board[*from] == tile) return move;
    }
    return std::nullopt;
}

}  // namespace

Replay replay(const Board& board, std::string_view text, Notation notation) {
    Replay played{board, {}};
    played.path.reserve(std::min<std::size_t>(text.size(), max_moves));
    // Following the blank's row and column saves a division at each move.
    const Shape shape = board.shape();
    unsigned row = shape.row(board.blank());
    unsigned column = shape.column(board.blank());
    const auto play = [&](Move move) {
        constexpr std::array<unsigned, 6> steps{0, 0, UINT32_MAX,
                                                1, 0, 0};  // past the edge, they wrap around
        row += steps[code(move) + 2];
        column += steps[code(move)];
        played.legal = row < shape.rows && column < shape.columns;
        if (!played.legal) return;
        played.end.slide(row * shape.columns + column);
        played.path.push_back(move);
    };
    MoveScanner scanner(text);
    const bool names_tiles = scanner.more() && scanner.at_number();
    for (unsigned total = 0; scanner.more();) {
        if (names_tiles) {
            const unsigned tile = scanner.take_number();
            const std::optional<Move> move = move_that_slides(played.end, tile);
            played.legal = played.legal && move;
            if (played.legal && move) play(*move);
            ++total;
        } else {
            const Move move = scanner.take_direction();
            unsigned repeats = scanner.take_repeats();
            for (total += repeats; repeats > 0 && played.legal; --repeats) {
                play(notation == Notation::slidy ? opposite(move) : move);
            }
        }
        if (total > max_moves) {
            throw failure(Code::invalid, "there are more than ", max_moves, " moves");
        }
    }
    return played;
}

bool claims_unsolvable(std::string_view text) {
    if (text.find('n') == std::string_view::npos && text.find('N') == std::string_view::npos) {
        return false;
    }
    MoveScanner scanner(text);
    return scanner.more() && scanner.take_word("unsolvable") && !scanner.more();
}

}  // namespace slidetb::core
