#include "common/system/posix/memory_limits.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <limits>
#include <optional>
#include <sstream>

#include "common/system/memory.hpp"

namespace slidetb::core {
namespace {

constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

/// The number after `label` on the file's first line that starts with it.
std::optional<std::uint64_t> number_after(const std::filesystem::path& file,
                                          std::string_view label) {
    std::ifstream lines(file);
    for (std::string line; std::getline(lines, line);) {
        std::uint64_t number = 0;
        if (line.starts_with(label) && std::istringstream(line.substr(label.size())) >> number) {
            return number;
        }
    }
    return std::nullopt;
}

std::uint64_t left_of(std::uint64_t limit, std::uint64_t used) {
    return limit - std::min(limit, used);
}

std::uint64_t left_in_machine() {
    if (const auto kib = number_after("/proc/meminfo", "MemAvailable:")) return *kib * 1024;
    return static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) *
           static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
}

/// A group and all those above it. Cached files count against them too, but the kernel gives
/// those up.
std::uint64_t left_in_group(std::filesystem::path folder, const std::filesystem::path& group,
                            const char* limit_file, std::string_view used_label) {
    std::uint64_t left = unlimited;
    for (const auto& name : group) {
        folder /= name.relative_path();
        if (const auto limit = number_after(folder / limit_file, "")) {
            const std::uint64_t used = number_after(folder / "memory.stat", used_label).value_or(0);
            left = std::min(left, left_of(*limit, used));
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

std::uint64_t left_in_control_groups(const std::filesystem::path& root) {
    std::uint64_t left = unlimited;
    std::ifstream lines(root / "proc/self/cgroup");
    for (std::string number, controllers, group; std::getline(lines, number, ':') &&
                                                 std::getline(lines, controllers, ':') &&
                                                 std::getline(lines, group);) {
        const std::filesystem::path folder = root / "sys/fs/cgroup" / controllers;
        if (controllers.empty()) {
            left = std::min(left, left_in_group(folder, group, "memory.max", "anon "));
        } else if (controllers.find("memory") != std::string::npos) {
            left =
                std::min(left, left_in_group(folder, group, "memory.limit_in_bytes", "total_rss "));
        }
    }
    return left;
}

std::uint64_t memory_left() {
    return std::min({left_in_machine(), left_in_control_groups("/"),
                     left_under(RLIMIT_AS, "VmSize:"), left_under(RLIMIT_DATA, "VmData:")});
}

}  // namespace slidetb::core
