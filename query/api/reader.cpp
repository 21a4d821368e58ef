#include "query/text/reader.hpp"

#include <fast_float/fast_float.h>

#include <charconv>

#include "common/error.hpp"
#include "query/text/characters.hpp"
#include "query/text/move_text.hpp"

namespace slidetb {

using core::Code;
using core::failure;

BoardReader::BoardReader(const ReadOptions& options, std::function<void(const Record&)> visit)
    : reader_(std::make_shared<core::Reader>(options, std::move(visit))) {}

void BoardReader::feed(std::string_view piece) {
    reader_->feed(piece);
}

void BoardReader::finish() {
    reader_->finish();
}

bool BoardReader::stopped() const {
    return reader_->stopped();
}

bool BoardReader::waiting() const {
    return reader_->waiting();
}

Board read_board(std::string_view text, std::optional<Shape> size) {
    std::optional<Board> found;
    const auto take = [&](const Record& record) {
        if (record.kind == Record::Kind::note) return;
        if (record.kind != Record::Kind::board) {
            throw failure(Code::invalid, record.remedy, record.message);
        }
        if (found) throw failure(Code::invalid, "there is more than one board");
        if (!record.goal.cells.empty()) {
            throw failure(Code::invalid, "it has a goal of its own, so read it as a file");
        }
        found = copy_of(record.board);
    };
    core::Reader reader({.size = size}, take, true);
    reader.feed(text);
    reader.finish();
    if (!found) throw failure(Code::invalid, "there is no board");
    return *found;
}

Goal read_goal(std::string_view text, std::optional<Shape> size) {
    if (const auto goal = value_named<NamedGoal>(text)) return *goal;
    return read_board(text, size);
}

Shape read_shape(std::string_view text) {
    Shape shape;
    const char* const end = text.data() + text.size();
    const auto rows = std::from_chars(text.data(), end, shape.rows);
    if (rows.ec == std::errc{} && rows.ptr != end && (*rows.ptr == 'x' || *rows.ptr == 'X')) {
        const auto columns = std::from_chars(rows.ptr + 1, end, shape.columns);
        if (columns.ec == std::errc{} && columns.ptr == end) {
            core::require_valid(shape);
            return shape;
        }
    }
    throw failure(Code::invalid, core::excerpt(text), " is not rows and columns, such as 3x4");
}

std::uint64_t read_bytes(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, double>, 6> units{
        {{"", 1}, {"B", 1}, {"kB", 1e3}, {"MB", 1e6}, {"GB", 1e9}, {"TB", 1e12}}};
    double amount = 0;
    const auto number = fast_float::from_chars(text.data(), text.data() + text.size(), amount);
    std::string_view rest(number.ptr, text.data() + text.size());
    if (rest.starts_with(' ')) rest.remove_prefix(1);
    for (const auto& [unit, bytes] : units) {
        if (number.ec == std::errc{} && amount >= 0 && core::same_letters(rest, unit)) {
            return static_cast<std::uint64_t>(std::min(amount * bytes + 0.5, 1e18));
        }
    }
    throw failure(Code::invalid, core::excerpt(text),
                  " is not a number of bytes, kB, MB or GB, such as 400kB or 1.5GB");
}

MoveOrder read_order(std::string_view text) {
    core::Path moves;
    for (const char name : text) {
        if (const auto move = core::move_named(name)) moves.push_back(*move);
    }
    if (text.size() != 4 || !std::ranges::is_permutation(moves, all_moves)) {
        throw failure(Code::invalid, core::excerpt(text),
                      " is not the letters u, d, l and r in some order");
    }
    return {moves[0], moves[1], moves[2], moves[3]};
}

std::size_t read_choice(std::string_view what, std::string_view word,
                        std::span<const char* const> names) {
    const auto found = std::find(names.begin(), names.end(), word);
    if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
    throw failure(Code::invalid, what, " is ", core::one_of(names), ", not ", core::excerpt(word));
}

Board apply_moves(BoardView board, std::string_view moves, Notation notation, Metric metric) {
    const core::Replay played = core::replay(core::Board(board), moves, notation, metric);
    if (played.legal) return copy_of(played.end);
    const bool otherwise =
        core::replay(core::Board(board), moves, core::other(notation), metric).legal;
    throw failure(Code::invalid, otherwise ? Remedy::other_notation : Remedy::none, "move ",
                  played.length, " is illegal: it cannot be made on ", to_text(played.end));
}

}  // namespace slidetb
