#pragma once

#include <span>
#include <string>
#include <system_error>
#include <vector>

// What only a program may touch. None of this is in the library.
namespace slidetb::cli {

inline constexpr int standard_input = 0;
inline constexpr int standard_output = 1;
inline constexpr int standard_error = 2;

/// Has the standard streams carry UTF-8 unchanged, and returns the arguments after the program's
/// name, in UTF-8 too.
std::vector<std::string> start_process(int argc, const char* const* argv);

bool is_terminal(int descriptor);
bool is_regular_file(int descriptor);

/// What a user types to end the input.
extern const char* const end_of_input_key;

/// Each of these returns a negative number on failure, and leaves the cause in `errno`. Reads and
/// writes wait until they can do something.
int open_to_read(const std::string& path);
std::ptrdiff_t read_some(int descriptor, std::span<char> room);
std::ptrdiff_t write_some(int descriptor, std::string_view text);
void close_descriptor(int descriptor);

/// While it lives, a signal that would end the program is only noted, so that the work can unwind.
struct DeferredSignals {
    DeferredSignals();
    DeferredSignals(const DeferredSignals&) = delete;
    DeferredSignals& operator=(const DeferredSignals&) = delete;
    ~DeferredSignals();
};

bool signal_deferred();
/// Ends the program by that signal, if one has come, so that the parent sees what happened.
void obey_deferred_signal();

}  // namespace slidetb::cli
