#include "common/system/posix/limits.hpp"

#include <fcntl.h>
#include <sched.h>
#include <sys/resource.h>

#include <algorithm>
#include <charconv>
#include <optional>
#include <thread>
#include <vector>

#include "common/system/machine.hpp"
#include "common/system/posix/descriptor.hpp"

namespace slidetb::core {
namespace {

using std::filesystem::path;

constexpr std::uint64_t unlimited = UINT64_MAX;

/// The kernel's files are short. Each line starts after a line break here, the first one too.
std::string lines_of(const path& file) {
    std::string text(std::size_t{16} << 10U, '\n');
    const Descriptor opened{open(file.c_str(), O_RDONLY | O_CLOEXEC)};
    text.resize(1 + static_cast<std::size_t>(
                        std::max<ssize_t>(read(opened.number, &text[1], text.size() - 1), 0)));
    return text;
}

/// The number after the first `label`. Streams would read it in the user's locale.
std::optional<std::uint64_t> number_after(std::string_view text, std::string_view label) {
    const std::size_t at = text.find(label);
    if (at == std::string_view::npos) return std::nullopt;
    text.remove_prefix(std::min(text.find_first_not_of(" \t", at + label.size()), text.size()));
    std::uint64_t number = 0;
    const auto read = std::from_chars(text.data(), text.data() + text.size(), number);
    return read.ec == std::errc{} ? std::optional(number) : std::nullopt;
}

std::optional<std::uint64_t> number_in(const path& file) {
    return number_after(lines_of(file), "\n");
}

std::uint64_t left_of(std::uint64_t limit, std::uint64_t used) {
    return limit - std::min(limit, used);
}

/// The least of `allowed(folder)` for the groups that have a controller, and all above them.
template <class Allowed>
std::uint64_t least_in_groups(const path& root, const std::string& controller, Allowed allowed) {
    const std::string text = lines_of(root / "proc/self/cgroup");
    std::uint64_t least = unlimited;
    // Each line is `number:controllers:group`, with no controllers in version 2.
    for (std::size_t at = text.find(':'); at != std::string::npos;
         at = text.find(':', text.find('\n', at))) {
        const std::size_t group = text.find(':', at + 1) + 1;
        const std::string controllers = text.substr(at + 1, group - at - 2);
        if (!controllers.empty() &&
            (',' + controllers + ',').find(',' + controller + ',') == std::string::npos) {
            continue;
        }
        path folder = root / "sys/fs/cgroup" / controllers;
        for (const path& name : path(text.substr(group, text.find('\n', group) - group))) {
            least = std::min(least, allowed(folder /= name.relative_path()));
        }
    }
    return least;
}

std::uint64_t left_in_machine() {
    if (const auto kib = number_after(lines_of("/proc/meminfo"), "\nMemAvailable:")) {
        return *kib * 1024;
    }
    return static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) *
           static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
}

std::uint64_t left_under(decltype(RLIMIT_AS) resource, std::string_view usage) {
    rlimit limit{};
    if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return unlimited;
    return left_of(limit.rlim_cur,
                   number_after(lines_of("/proc/self/status"), usage).value_or(0) * 1024);
}

}  // namespace

/// Cached files count against a group too, but the kernel gives those up. Shared memory, which it
/// lists among them, it cannot.
std::uint64_t memory_in_control_groups(const path& root) {
    return least_in_groups(root, "memory", [](const path& group) {
        const auto left = [&](const char* limit_file, const char* own, const char* shared) {
            const std::optional<std::uint64_t> limit = number_in(group / limit_file);
            if (!limit) return unlimited;
            const std::string usage = lines_of(group / "memory.stat");
            return left_of(*limit, number_after(usage, own).value_or(0) +
                                       number_after(usage, shared).value_or(0));
        };
        return std::min(left("memory.max", "\nanon ", "\nshmem "),
                        left("memory.limit_in_bytes", "\ntotal_rss ", "\ntotal_shmem "));
    });
}

std::uint64_t cores_in_control_groups(const path& root) {
    return least_in_groups(root, "cpu", [](const path& group) {
        const auto cores = [](std::optional<std::uint64_t> quota,
                              std::optional<std::uint64_t> period) {
            return quota > 0U && period > 0U ? (*quota - 1) / *period + 1 : unlimited;
        };
        const std::string both = lines_of(group / "cpu.max");
        return std::min(
            cores(number_after(both, "\n"), number_after(both, " ")),
            cores(number_in(group / "cpu.cfs_quota_us"), number_in(group / "cpu.cfs_period_us")));
    });
}

std::uint64_t available_memory() {
    return std::min({std::uint64_t{PTRDIFF_MAX}, left_in_machine(), memory_in_control_groups("/"),
                     left_under(RLIMIT_AS, "\nVmSize:"), left_under(RLIMIT_DATA, "\nVmData:")});
}

/// glibc reserves 128 MiB of addresses while it makes a thread's heap. Without them, each of that
/// thread's allocations takes several system calls.
unsigned threads_that_fit() {
    constexpr std::uint64_t heap_and_stack = std::uint64_t{136} << 20U;
    const std::uint64_t more = left_under(RLIMIT_AS, "\nVmSize:") / heap_and_stack;
    return 1 + static_cast<unsigned>(std::min<std::uint64_t>(more, max_threads));
}

unsigned available_cores() {
    // A Solver may be made for every board, and the quota takes far longer to read than that.
    static const std::uint64_t quota = cores_in_control_groups("/");
    const auto within_quota = [](unsigned cores) {
        return static_cast<unsigned>(std::clamp<std::uint64_t>(cores, 1, quota));
    };
#ifdef CPU_COUNT
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0) {
        return within_quota(static_cast<unsigned>(CPU_COUNT(&cores)));
    }
#endif
    return within_quota(std::thread::hardware_concurrency());
}

}  // namespace slidetb::core
