#pragma once

namespace slidetb::cli {

// A signal that would end the program waits until the job has unwound, and removed its draft.

void defer_signals();

/// Throws, with no message, if such a signal has come.
void throw_if_interrupted();

/// Ends the program by that signal, if one has come, so that the parent sees what happened.
void obey_deferred_signal();

}  // namespace slidetb::cli
