#include "query/console/console.hpp"

#include <unistd.h>

#include <cstdio>

#include "query/text/characters.hpp"

namespace slidetb::cli {

Status status_for(core::Fault fault) {
    if (fault == core::Fault::invalid) return Status::bad_input;
    return fault == core::Fault::gave_up ? Status::gave_up : Status::bad_database;
}

Console::Console(std::string program)
    : program_(std::move(program)), terminal_(isatty(STDERR_FILENO) == 1) {}

void Console::say(std::string_view message) {
    write(program_ + ": " + core::inert(message) + '\n', false);
}

void Console::show(std::string_view progress) {
    if (terminal_) write(progress, !progress.empty());
}

void Console::write(std::string_view text, bool is_progress) {
    const std::scoped_lock lock(mutex_);
    const std::string all = std::string(showing_ ? "\r\033[K" : "").append(text);
    // There is nowhere left to report a failure.
    static_cast<void>(std::fputs(all.c_str(), stderr));
    showing_ = is_progress;
}

Status Console::guard(const std::function<Status()>& work) {
    try {
        return work();
    } catch (const core::Error& error) {
        if (*error.what() != '\0') say(error.what());
        return status_for(error.fault());
    } catch (const std::bad_alloc&) {
        say("out of memory");
        return Status::gave_up;
    } catch (const std::exception& error) {
        say(error.what());
        return Status::bad_database;
    }
}

}  // namespace slidetb::cli
