#include "common/system/process.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>
// After windows.h, which it needs.
#include <shellapi.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>

#include "common/system/file.hpp"

namespace slidetb::core {
namespace {

std::atomic<int> deferred = 0;

HANDLE handle_of(int descriptor) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
}

}  // namespace

const char* const end_of_input_key = "Ctrl-Z";

std::vector<std::string> start_process(int /*argc*/, const char* const* /*argv*/) {
    for (const int descriptor : {standard_input, standard_output, standard_error}) {
        DWORD mode = 0;
        if (GetConsoleMode(handle_of(descriptor), &mode) == 0) {
            _setmode(descriptor, _O_BINARY);
        } else if (descriptor != standard_input) {
            SetConsoleMode(handle_of(descriptor), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
            SetConsoleOutputCP(CP_UTF8);
        }
    }
    // `argv` is in the user's code page, which may not have every character.
    int count = 0;
    wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int i = 1; i < count; ++i) arguments.push_back(text_of(words[i]));
    LocalFree(words);
    return arguments;
}

bool is_terminal(int descriptor) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(descriptor), &mode) != 0;  // `_isatty` would take NUL for one
}

int open_to_read(const std::string& path) {
    return _wopen(path_of(path).c_str(), _O_RDONLY | _O_BINARY | _O_NOINHERIT);
}

std::ptrdiff_t read_some(int descriptor, std::span<char> room) {
    return _read(descriptor, room.data(), static_cast<unsigned>(room.size()));
}

std::ptrdiff_t write_some(int descriptor, std::string_view text) {
    const int put = _write(descriptor, text.data(), static_cast<unsigned>(text.size()));
    if (put < 0 && _doserrno == ERROR_NO_DATA) errno = EPIPE;
    return put;
}

void close_descriptor(int descriptor) {
    _close(descriptor);
}

void defer_signals() {
    for (const int signal : {SIGINT, SIGTERM, SIGBREAK}) {
        std::signal(signal, [](int number) { deferred = number; });
    }
}

bool signal_deferred() {
    return deferred != 0;
}

void obey_deferred_signal() {
    if (deferred != 0) ExitProcess(STATUS_CONTROL_C_EXIT);
}

}  // namespace slidetb::core
