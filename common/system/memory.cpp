#include "common/system/memory.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iomanip>
#include <limits>
#include <optional>

#include "common/error.hpp"

namespace slidetb::core {
namespace {

constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

/// The rest of the file's first line that starts with `label`.
std::optional<std::string> text_after(const std::filesystem::path& file, std::string_view label) {
    std::ifstream lines(file);
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with(label)) return line.substr(label.size());
    }
    return std::nullopt;
}

std::optional<std::uint64_t> number_after(const std::filesystem::path& file,
                                          std::string_view label) {
    std::istringstream text(text_after(file, label).value_or(""));
    std::uint64_t number = 0;
    return text >> number ? std::optional(number) : std::nullopt;
}

std::uint64_t left_of(std::uint64_t limit, std::uint64_t used) {
    return limit - std::min(limit, used);
}

std::uint64_t left_in_machine() {
    const auto kib = number_after("/proc/meminfo", "MemAvailable:");
    return kib ? *kib * 1024 : unlimited;
}

/// Cached files count against a group too, but the kernel gives those up.
std::uint64_t left_in_control_groups() {
    std::uint64_t left = unlimited;
    std::filesystem::path group = "/sys/fs/cgroup";
    for (const auto& name :
         std::filesystem::path(text_after("/proc/self/cgroup", "0::").value_or("/"))) {
        group /= name.relative_path();
        if (const auto limit = number_after(group / "memory.max", "")) {
            left = std::min(
                left, left_of(*limit, number_after(group / "memory.stat", "anon ").value_or(0)));
        }
    }
    return left;
}

std::uint64_t left_under(decltype(RLIMIT_AS) resource, std::string_view usage) {
    rlimit limit{};
    if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return unlimited;
    return left_of(limit.rlim_cur, number_after("/proc/self/status", usage).value_or(0) * 1024);
}

}  // namespace

std::uint64_t available_memory() {
    return std::min({left_in_machine(), left_in_control_groups(), left_under(RLIMIT_AS, "VmSize:"),
                     left_under(RLIMIT_DATA, "VmData:")});
}

void require_memory(std::uint64_t needed) {
    const std::uint64_t available = available_memory();
    if (needed <= available) return;
    throw Error(Fault::gave_up, "this job needs ", bytes_text(needed), " of memory, and ",
                bytes_text(available), " is available");
}

std::string bytes_text(std::uint64_t bytes) {
    if (bytes < 1000) return concat(bytes, " bytes");
    auto amount = static_cast<double>(bytes) / 1000;
    const char* prefix = "kMGTPE";
    for (; amount >= 1000; ++prefix) amount /= 1000;
    return concat(std::fixed, std::setprecision(1), amount, ' ', *prefix, 'B');
}

}  // namespace slidetb::core
