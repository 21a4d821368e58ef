#pragma once

#include "common/system/process.hpp"

// A signal that would end the generator waits until the job has unwound, and removed its file.
namespace slidetb::cli {

using core::defer_signals;
using core::obey_deferred_signal;
using core::signal_deferred;

}  // namespace slidetb::cli
