#pragma once

#include <functional>
#include <string>

namespace slidetb::core {

/// Hears what a long job is doing and the share of that step, 0 to 1, that is done. It is called
/// on the thread that started the job, and may throw to abandon it.
using StepReport = std::function<void(const std::string& step, double share)>;

}  // namespace slidetb::core
