#include "common/terminal/process.hpp"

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

namespace slidetb::cli {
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
            if (_get_osfhandle(descriptor) >= 0) _setmode(descriptor, _O_BINARY);
        } else if (descriptor != standard_input) {
            SetConsoleMode(handle_of(descriptor), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        }
    }
    // `argv` is in the user's code page, which may not have every character.
    int count = 0;
    wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int i = 1; i < count; ++i) arguments.push_back(core::text_of(words[i]));
    LocalFree(words);
    return arguments;
}

bool is_terminal(int descriptor) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(descriptor), &mode) != 0;  // `_isatty` would take NUL for one
}

bool is_regular_file(int descriptor) {
    return GetFileType(handle_of(descriptor)) == FILE_TYPE_DISK;
}

int open_to_read(const std::string& path) {
    return _wopen(core::system_path(core::path_of(path)).c_str(),
                  _O_RDONLY | _O_BINARY | _O_NOINHERIT);
}

// A console is spoken to in UTF-16, so that its code page neither matters nor has to be changed.

std::ptrdiff_t read_some(int descriptor, std::span<char> room) {
    if (is_terminal(descriptor)) {
        std::wstring typed(std::min<std::size_t>(room.size() / 3, 4096), L'\0');
        DWORD got = 0;
        ReadConsoleW(handle_of(descriptor), typed.data(), static_cast<DWORD>(typed.size()), &got,
                     nullptr);
        typed.resize(std::min<std::size_t>(got, typed.find(L'\x1A')));  // Ctrl-Z
        return static_cast<std::ptrdiff_t>(core::text_of(typed).copy(room.data(), room.size()));
    }
    return _read(descriptor, room.data(), static_cast<unsigned>(room.size()));
}

std::ptrdiff_t write_some(int descriptor, std::string_view text) {
    if (is_terminal(descriptor)) {
        const std::wstring wide = core::path_of(text).native();
        DWORD put = 0;
        WriteConsoleW(handle_of(descriptor), wide.data(), static_cast<DWORD>(wide.size()), &put,
                      nullptr);
        return static_cast<std::ptrdiff_t>(text.size());
    }
    const int put = _write(descriptor, text.data(), static_cast<unsigned>(text.size()));
    if (put < 0 && _doserrno == ERROR_NO_DATA) errno = EPIPE;
    return put;
}

void close_descriptor(int descriptor) {
    _close(descriptor);
}

DeferredSignals::DeferredSignals() {
    for (const int signal : {SIGINT, SIGTERM, SIGBREAK}) {
        std::signal(signal, [](int number) { deferred = number; });
    }
}

DeferredSignals::~DeferredSignals() {
    for (const int signal : {SIGINT, SIGTERM, SIGBREAK}) std::signal(signal, SIG_DFL);
}

bool signal_deferred() {
    return deferred != 0;
}

void obey_deferred_signal() {
    if (deferred != 0) ExitProcess(STATUS_CONTROL_C_EXIT);
}

}  // namespace slidetb::cli
