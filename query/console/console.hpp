#pragma once

#include <functional>
#include <mutex>
#include <string>

#include "common/error.hpp"

namespace slidetb::cli {

/// Exit statuses. Of several, the highest applies.
enum class Status { ok, rejected, bad_input, bad_database, gave_up };

Status status_for(core::Fault fault);

/// Standard error: messages, and below them on a terminal a line of progress that rewrites itself.
/// Safe to share between threads.
class Console {
public:
    explicit Console(std::string program);

    bool is_terminal() const { return terminal_; }

    /// Writes `program: message`, with the message made inert.
    void say(std::string_view message);

    /// Replaces the line of progress. Empty text removes it.
    void show(std::string_view progress);

    /// Runs the program's work, and reports what it throws.
    Status guard(const std::function<Status()>& work);

private:
    void write(std::string_view text, bool is_progress);

    std::string program_;
    bool terminal_;
    std::mutex mutex_;
    bool showing_ = false;
};

}  // namespace slidetb::cli
