#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <vector>

#include "common/concat.hpp"
#include "slidetb/error.hpp"

namespace slidetb::cli {

using core::concat;
using Code = Error::Code;

/// Exit statuses. Of several, the highest applies.
enum class Exit { ok, rejected, bad_input, bad_database, gave_up };

Exit exit_for(Code code);

/// Readies the standard streams, and returns the arguments after the program's name.
std::vector<std::string> start_program(int argc, const char* const* argv);

/// Whether standard output is a terminal, and whether it may show colours.
bool output_is_terminal();
bool output_takes_colour();

/// Standard error: messages, and below them on a terminal a line of progress that rewrites itself.
/// Safe to share between threads.
class Console {
public:
    explicit Console(std::string program);

    bool is_terminal() const { return terminal_; }

    /// Writes `program: message`, with the message made printable.
    void say(std::string_view message);

    /// Replaces the line of progress. Empty text removes it.
    void show(std::string_view progress) {
        if (rewrites_) write(progress, !progress.empty());
    }

    /// Runs the program's work, and reports what it throws.
    Exit guard(const std::function<Exit()>& work);

private:
    void write(std::string_view text, bool is_progress);

    std::string program_;
    bool terminal_;
    bool rewrites_;
    std::mutex mutex_;
    bool showing_ = false;
};

}  // namespace slidetb::cli
