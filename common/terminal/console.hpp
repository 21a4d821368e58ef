#pragma once

#include <mutex>
#include <string>
#include <vector>

#include "common/text/formatted.hpp"

namespace slidetb::cli {

using core::formatted;
using Code = Error::Code;

/// Exit statuses. Of several, the highest applies.
enum class Exit { ok, rejected, bad_input, bad_database, gave_up };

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

private:
    void write(std::string_view text, bool is_progress);

    std::string program_;
    bool terminal_;
    bool rewrites_;
    std::mutex mutex_;
    bool showing_ = false;
};

/// A program's `main`. It readies the standard streams, calls `work` with the arguments after the
/// program's name, and reports what that throws.
int run_program(const char* name, int argc, const char* const* argv,
                Exit (*work)(const std::vector<std::string>&, Console&));

}  // namespace slidetb::cli
