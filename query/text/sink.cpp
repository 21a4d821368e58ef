#include "query/text/sink.hpp"

#include <utility>

#include "common/error.hpp"

namespace slidetb::core {

void Sink::pair_up(const Record& record) {
    if (!start_) {
        start_ = {record.line, copy_of(record.board), std::string(record.message), record.remedy};
        return;
    }
    Start start = *std::exchange(start_, std::nullopt);
    if (start.cause.empty() && record.kind == Record::Kind::invalid) return visit_(record);
    if (start.cause.empty() && start.board.shape() != record.board.shape) {
        start.cause =
            concat("the board is ", start.board.shape(), ", but its goal is ", record.board.shape);
    }
    if (start.cause.empty())
        return visit_({Record::Kind::board, start.line, start.board, record.board});
    visit_({Record::Kind::invalid, start.line, {}, {}, start.cause, start.remedy});
}

void Sink::finish() {
    if (start_)
        pair_up(
            {Record::Kind::invalid, start_->line, {}, {}, "this board has no goal to pair with"});
}

}  // namespace slidetb::core
