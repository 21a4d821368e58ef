#include "query/text/sink.hpp"

#include <utility>

#include "common/error.hpp"

namespace slidetb::core {

void Sink::invalid(std::uint64_t line, const Objection& objection) {
    if (has_header_ && objection.remedy != Remedy::mark_blank && boards_ == 0) {
        return deliver({Record::Kind::invalid, line, {}, {}, objection.cause, Remedy::give_field});
    }
    deliver({Record::Kind::invalid, line, {}, {}, objection.cause, objection.remedy});
}

void Sink::skip_title(std::uint64_t line, const std::string& fault) {
    if (!title_) title_ = {line, {fault}};
}

void Sink::pair_up(const Record& record) {
    if (!start_) {
        start_ = {record.line, {std::string(record.message), record.remedy}, copy_of(record.board)};
        if (!record.goal.cells.empty()) {
            start_->objection = {"it has a goal of its own, so it cannot start a pair"};
        }
        return;
    }
    Held start = *std::exchange(start_, std::nullopt);
    std::string& cause = start.objection.cause;
    if (cause.empty() && record.kind == Record::Kind::invalid) return visit_(record);
    if (cause.empty() && start.board.shape() != record.board.shape) {
        cause =
            concat("the board is ", start.board.shape(), ", but its goal is ", record.board.shape);
    }
    if (cause.empty()) return visit_({Record::Kind::board, start.line, start.board, record.board});
    visit_({Record::Kind::invalid, start.line, {}, {}, cause, start.objection.remedy});
}

void Sink::finish() {
    if (records_ == 0 && title_) {
        const Held title = *std::exchange(title_, std::nullopt);
        invalid(title.line, {"there is no board, such as 1 2 3/4 0 6/7 5 8, but only words" +
                             (title.objection.cause.empty() ? "" : ": " + title.objection.cause)});
    }
    if (start_) {
        pair_up(
            {Record::Kind::invalid, start_->line, {}, {}, "this board has no goal to pair with"});
    }
}

}  // namespace slidetb::core
