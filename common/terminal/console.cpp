#include "common/terminal/console.hpp"

#include "common/system/environment.hpp"
#include "common/terminal/process.hpp"
#include "common/text/characters.hpp"

namespace slidetb::cli {

namespace {

bool takes_escapes(int descriptor) {
    return cli::is_terminal(descriptor) && core::variable("TERM") != "dumb";
}

}  // namespace

bool output_is_terminal() {
    return cli::is_terminal(standard_output);
}

bool output_takes_colour() {
    return takes_escapes(standard_output) && core::variable("NO_COLOR").empty();
}

Console::Console(std::string program)
    : program_(std::move(program)),
      terminal_(cli::is_terminal(standard_error)),
      rewrites_(terminal_ && takes_escapes(standard_error)) {}

void Console::say(std::string_view message) {
    write(program_ + ": " + core::printable(message) + '\n', false);
}

void Console::write(std::string_view text, bool is_progress) {
    const std::scoped_lock lock(mutex_);
    const std::string all = std::string(showing_ ? "\r\033[K" : "").append(text);
    // There is nowhere left to report a failure.
    for (std::string_view rest = all; !rest.empty();) {
        const std::ptrdiff_t put = write_some(standard_error, rest);
        rest.remove_prefix(put < 0 ? rest.size() : static_cast<std::size_t>(put));
    }
    showing_ = is_progress;
}

int run_program(const char* name, int argc, const char* const* argv,
                Exit (*work)(const std::vector<std::string>&, Console&)) {
    const std::vector<std::string> words = start_process(argc, argv);
    Console console(name);
    Exit exit = Exit::bad_database;
    try {
        exit = work(words, console);
    } catch (const Error& error) {
        if (*error.what() != '\0' && !signal_deferred()) console.say(error.what());
        if (error.code() == Code::invalid) exit = Exit::bad_input;
        if (error.code() == Code::gave_up) exit = Exit::gave_up;
    } catch (const std::bad_alloc&) {
        console.say("out of memory");
        exit = Exit::gave_up;
    } catch (const std::exception& error) {
        console.say(error.what());
    }
    console.show({});
    obey_deferred_signal();
    return static_cast<int>(exit);
}

}  // namespace slidetb::cli
