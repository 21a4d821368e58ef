#include "generator/cli/interruption.hpp"

#include <atomic>
#include <csignal>

#include "common/error.hpp"

namespace slidetb::cli {
namespace {

std::atomic<int> deferred = 0;

void set_handler(int signal, void (*handler)(int)) {
    struct sigaction action {};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler == SIG_IGN) return;  // as under nohup
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    sigaction(signal, &action, nullptr);
}

}  // namespace

void defer_signals() {
    for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU}) {
        set_handler(signal, [](int number) { deferred = number; });
    }
    set_handler(SIGXFSZ, SIG_IGN);  // The write fails instead.
}

void throw_if_interrupted() {
    if (deferred != 0) throw core::Error(core::Fault::gave_up);
}

void obey_deferred_signal() {
    if (deferred == 0) return;
    set_handler(deferred, SIG_DFL);
    static_cast<void>(std::raise(deferred));
}

}  // namespace slidetb::cli
