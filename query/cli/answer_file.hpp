#pragma once

#include <map>

#include "common/terminal/line_input.hpp"
#include "slidetb/slidetb.hpp"

namespace slidetb::cli {

/// The answers for `check`: one a line, or records. Those go to the boards by their ids where both
/// have one, and otherwise in order.
class AnswerFile {
public:
    explicit AnswerFile(const std::string& path) : input_(path) {}

    const std::string& name() const { return input_.name(); }

    /// Gives the next board's answer, or one with a fault.
    void take(std::string_view id, Answer& answer);

    /// Once every board has had its turn: how the answers failed to match them, if they did.
    std::string mismatch(std::uint64_t boards);

private:
    void start();

    LineInput input_;
    bool started_ = false;
    std::optional<std::string> first_line_;  // until it is taken
    std::optional<std::vector<Answer>> records_;
    std::multimap<std::string, std::size_t, std::less<>> by_id_;
    std::vector<bool> used_;
    std::size_t boards_ = 0;
};

}  // namespace slidetb::cli
