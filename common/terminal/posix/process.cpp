#include "common/terminal/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>

#include "common/system/file.hpp"

namespace slidetb::cli {
namespace {

std::atomic<int> deferred = 0;

void defer(int signal) {
    deferred = signal;
}

/// Does nothing about a signal that makes a write fail, since the write then says so.
void overlook(int /*signal*/) {}

void set_handler(int signal, void (*handler)(int)) {
    struct sigaction action {};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler == SIG_IGN) return;  // as under nohup
    action.sa_handler = handler;
    action.sa_flags = 0;  // so that a wait for a full pipe ends
    sigaction(signal, &action, nullptr);
}

void set_handlers(void (*for_stopping)(int), void (*for_writes)(int)) {
    for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU}) {
        set_handler(signal, for_stopping);
    }
    for (const int signal : {SIGPIPE, SIGXFSZ}) set_handler(signal, for_writes);
}

/// Some parents, such as Node.js, leave pipes non-blocking.
template <class Transfer>
std::ptrdiff_t when_ready(pollfd wanted, Transfer transfer) {
    while (true) {
        const std::ptrdiff_t done = transfer();
        if (done >= 0 || errno != EAGAIN || poll(&wanted, 1, -1) < 0) return done;
    }
}

}  // namespace

const char* const end_of_input_key = "Ctrl-D";

std::vector<std::string> start_process(int argc, const char* const* argv) {
    static const core::ClosedStreams plugged;
    return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

bool is_terminal(int descriptor) {
    return isatty(descriptor) == 1;
}

bool is_regular_file(int descriptor) {
    struct stat status {};
    return fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
}

int open_to_read(const std::string& path) {
    return open(path.c_str(), O_RDONLY | O_CLOEXEC);
}

std::ptrdiff_t read_some(int descriptor, std::span<char> room) {
    return when_ready({descriptor, POLLIN, 0},
                      [&] { return read(descriptor, room.data(), room.size()); });
}

std::ptrdiff_t write_some(int descriptor, std::string_view text) {
    return when_ready({descriptor, POLLOUT, 0},
                      [&] { return write(descriptor, text.data(), text.size()); });
}

void close_descriptor(int descriptor) {
    close(descriptor);
}

DeferredSignals::DeferredSignals() {
    set_handlers(defer, overlook);
}

DeferredSignals::~DeferredSignals() {
    set_handlers(SIG_DFL, SIG_DFL);
}

bool signal_deferred() {
    return deferred != 0;
}

void obey_deferred_signal() {
    if (deferred != 0) static_cast<void>(std::raise(deferred));
}

}  // namespace slidetb::cli
