#include "common/terminal/line_input.hpp"

#include <algorithm>
#include <utility>

#include "common/text/formatted.hpp"

namespace slidetb::cli {

LineInput::LineInput(const std::string& path) : input_(path) {
    if (!input_.failure().empty()) throw Error(core::Code::invalid, input_.failure());
}

bool LineInput::refill() {
    if (rest_.empty() && !ended_) rest_ = input_.read();
    if (!input_.failure().empty()) throw Error(core::Code::invalid, input_.failure());
    ended_ = rest_.empty();
    return !ended_;
}

bool LineInput::next(std::string& line) {
    line.clear();
    if (std::exchange(after_return_, false) && refill() && rest_.front() == '\n') {
        rest_.remove_prefix(1);
    }
    if (!refill()) return false;
    ++lines_;
    while (refill()) {
        std::string_view part = rest_.substr(0, rest_.find('\n'));
        part = part.substr(0, part.find('\r'));
        line += part;
        if (line.size() > max_length) {
            throw Error(
                core::Code::invalid,
                core::formatted("{}, line {}: the line is longer than 8 MiB", name(), lines_));
        }
        rest_.remove_prefix(part.size());
        if (rest_.empty()) continue;
        after_return_ = rest_.front() == '\r';
        rest_.remove_prefix(1);
        break;
    }
    return true;
}

}  // namespace slidetb::cli
