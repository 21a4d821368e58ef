#include "query/console/console.hpp"

#include <cstdio>

#include "common/system/environment.hpp"
#include "common/system/process.hpp"
#include "query/text/characters.hpp"

namespace slidetb::cli {

namespace {

bool takes_escapes(int descriptor) {
    return core::is_terminal(descriptor) && core::variable("TERM") != "dumb";
}

}  // namespace

Exit exit_for(Code code) {
    if (code == Code::invalid) return Exit::bad_input;
    return code == Code::gave_up ? Exit::gave_up : Exit::bad_database;
}

std::vector<std::string> start_program(int argc, const char* const* argv) {
    return core::start_process(argc, argv);
}

bool output_is_terminal() {
    return core::is_terminal(core::standard_output);
}

bool output_takes_colour() {
    return takes_escapes(core::standard_output) && core::variable("NO_COLOR").empty();
}

Console::Console(std::string program)
    : program_(std::move(program)),
      terminal_(core::is_terminal(core::standard_error)),
      rewrites_(terminal_ && takes_escapes(core::standard_error)) {}

void Console::say(std::string_view message) {
    write(program_ + ": " + core::printable(message) + '\n', false);
}

void Console::write(std::string_view text, bool is_progress) {
    const std::scoped_lock lock(mutex_);
    const std::string all = std::string(showing_ ? "\r\033[K" : "").append(text);
    // There is nowhere left to report a failure.
    static_cast<void>(std::fputs(all.c_str(), stderr));
    showing_ = is_progress;
}

Exit Console::guard(const std::function<Exit()>& work) {
    try {
        return work();
    } catch (const Error& error) {
        if (*error.what() != '\0') say(error.what());
        return exit_for(error.code());
    } catch (const std::bad_alloc&) {
        say("out of memory");
        return Exit::gave_up;
    } catch (const std::exception& error) {
        say(error.what());
        return Exit::bad_database;
    }
}

}  // namespace slidetb::cli
