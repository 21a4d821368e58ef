#include "query/io/answer_text.hpp"

#include "common/text/characters.hpp"
#include "common/text/formatted.hpp"

namespace slidetb::core {
namespace {

constexpr std::size_t npos = std::string_view::npos;

bool claims_no_solution(std::string_view text) {
    constexpr std::string_view marks = " \t\r\n.!\"'`*";
    text.remove_prefix(std::min(text.find_first_not_of(marks), text.size()));
    text = text.substr(0, text.find_last_not_of(marks) + 1);
    for (const std::string_view opening : {"this puzzle is ", "there is "}) {
        if (same_letters(text.substr(0, opening.size()), opening)) {
            text.remove_prefix(opening.size());
        }
    }
    return std::ranges::any_of(
        std::array{"unsolvable", "-1", "no solution", "impossible", "not solvable"},
        [&](std::string_view claim) { return same_letters(text, claim); });
}

/// What the last `<answer>` or `\boxed{}` holds, if there is one.
std::optional<std::string_view> boxed_in(std::string_view text) {
    const std::size_t tag = text.rfind("<answer>");
    const std::size_t box = text.rfind("\\boxed{");
    if (tag == npos && box == npos) return std::nullopt;
    const bool is_tag = box == npos || (tag != npos && tag > box);
    text.remove_prefix(text.find(is_tag ? '>' : '{', is_tag ? tag : box) + 1);
    const std::size_t end = text.find(is_tag ? "</answer>" : "}");
    if (end == npos) throw Error(Code::invalid, "the last answer is never closed");
    return text.substr(0, end);
}

struct Section {
    std::string_view label;
    std::string_view text;
};

/// A label starts a line, has a letter, and ends with a colon. The first section has none.
std::vector<Section> sections_of(std::string_view text) {
    std::vector<Section> sections{{{}, text}};
    for (std::size_t at = 0, end = 0; at < text.size(); at = end + 1) {
        end = std::min(text.find_first_of("\r\n", at), text.size());
        const std::string_view line = text.substr(at, end - at);
        const std::string_view label = line.substr(0, line.find_first_of(":="));
        if (label == line || std::ranges::none_of(label, is_letter) || starts_with_step(line)) {
            continue;
        }
        sections.back().text.remove_suffix(text.size() - at);
        sections.push_back({label, text.substr(at + label.size() + 1)});
    }
    return sections;
}

/// Such as `12` or `0.5`, which is more likely a count than a tile.
bool is_lone_number(std::string_view text) {
    text = trimmed(text);
    return text.find_first_not_of("0123456789.") == npos;
}

class AnswerReader {
public:
    AnswerReader(const Board& board, Notation notation, Metric metric)
        : board_(board), notation_(notation), metric_(metric) {}

    std::optional<Replay> read(std::string_view text) const {
        if (const std::optional<std::string_view> inner = boxed_in(text)) text = *inner;
        const std::vector<Section> sections = sections_of(text);
        return sections.size() == 1 ? whole(text) : only_answer_among(sections);
    }

private:
    std::optional<Replay> whole(std::string_view text) const {
        if (claims_no_solution(text)) return std::nullopt;
        return replay_moves(board_, text, notation_, metric_);
    }

    std::optional<Replay> only_answer_among(const std::vector<Section>& sections) const {
        const Section* found = nullptr;
        std::optional<Replay> answer;
        std::optional<Error> last_fault;
        for (const Section& section : sections) {
            if (is_lone_number(section.text)) continue;
            std::optional<Replay> own;
            try {
                own = whole(section.text);
            } catch (const Error& error) {
                last_fault = error;
                continue;
            }
            if (own && own->is_one_board) continue;  // which may be the start, or the goal
            if (found != nullptr) throw Error(Code::invalid, "there is more than one answer");
            found = &section;
            answer = std::move(own);
        }
        if (found == nullptr || found == sections.data()) {
            throw last_fault.value_or(Error(Code::invalid, "no label has an answer after it"));
        }
        if (answer) require_length(*answer, stated_length(found->label));
        return answer;
    }

    const Board& board_;
    Notation notation_;
    Metric metric_;
};

}  // namespace

std::optional<Replay> read_answer(const Board& board, std::string_view text, Notation notation,
                                  Metric metric) {
    // What slidetb itself writes comes by the million, and has no labels to look for.
    if (text == name(Status::unsolvable)) return std::nullopt;
    if (std::optional<Replay> played = replay_letters(board, text, notation, metric)) return played;
    return AnswerReader(board, notation, metric).read(plain_text(text));
}

Replay replay(const Board& board, std::string_view text, Notation notation, Metric metric) {
    std::optional<Replay> played = read_answer(board, text, notation, metric);
    if (!played) throw Error(Code::invalid, excerpt(text) + " is no moves");
    return std::move(*played);
}

bool solves_in(Notation notation, const Board& board, const Colouring& goal, std::string_view text,
               Metric metric) try {
    return replay(board, text, notation, metric).reaches(goal);
} catch (const Error&) {
    return false;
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

}  // namespace slidetb::core

namespace slidetb {

Board apply_moves(BoardView board, std::string_view moves, Notation notation, Metric metric) {
    core::Board end = core::Board::with_alike(board);
    for (const Move move : core::legal_path(end, moves, notation, metric)) end.play(move);
    return copy_of(end);
}

}  // namespace slidetb
