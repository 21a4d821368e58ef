#include "query/cli/answer_file.hpp"

#include <utility>

#include "common/text/characters.hpp"
#include "common/text/formatted.hpp"

namespace slidetb::cli {

void AnswerFile::start() {
    std::string line;
    if (std::exchange(started_, true) || !input_.next(line)) return;
    if (!starts_answer_records(line)) {
        first_line_ = line;
        return;
    }
    std::vector lines{line};
    while (input_.next(line)) lines.push_back(line);
    const std::vector<Answer>& records = records_.emplace(read_answers(lines));
    used_.resize(records.size());
    for (std::size_t i = 0; i < records.size(); ++i) {
        if (!records[i].id.empty()) by_id_.emplace(records[i].id, i);
    }
}

void AnswerFile::take(std::string_view id, Answer& answer) {
    start();
    std::size_t place = boards_++;
    if (!records_) {
        if (!answer.moves) answer.moves.emplace();
        answer.line = boards_;
        if (first_line_) {
            answer.moves = std::exchange(first_line_, std::nullopt);
        } else if (!input_.next(*answer.moves)) {
            answer = {};
        }
        return;
    }

    answer = {};
    if (!id.empty() && !by_id_.empty()) {
        const auto [first, end] = by_id_.equal_range(id);
        for (auto at = first; at != end; ++at) used_[at->second] = true;
        if (first != end && std::next(first) != end) {
            answer.fault = "there is more than one answer for " + core::excerpt(id);
        }
        if (first == end || !answer.fault.empty()) return;
        place = first->second;
    }
    if (place >= records_->size()) return;
    answer = (*records_)[place];
    used_[place] = true;
}

std::string AnswerFile::mismatch(std::uint64_t boards) {
    start();
    std::uint64_t answers = records_ ? records_->size() : input_.lines();
    // Editors leave empty lines at the end of a file.
    for (std::string text; input_.next(text);) {
        if (!core::trimmed(text).empty()) answers = input_.lines();
    }
    const auto spare = static_cast<std::size_t>(std::ranges::find(used_, false) - used_.begin());
    if (records_ && spare < used_.size()) {
        const Answer& answer = (*records_)[spare];
        return formatted("{}, line {}: {}", name(), answer.line,
                         answer.fault.empty() ? "this answer is for no board" : answer.fault);
    }
    return answers == boards
               ? ""
               : formatted("{} has {} answer{} for them", name(), answers, answers == 1 ? "" : "s");
}

}  // namespace slidetb::cli
