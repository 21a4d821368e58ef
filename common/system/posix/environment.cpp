#include "common/system/environment.hpp"

#include <dlfcn.h>

#include <array>
#include <cstdlib>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace slidetb::core {

const char path_list_separator = ':';

std::string variable(const char* name) {
    const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing here sets any
    return value == nullptr ? "" : value;
}

// The XDG specification has relative paths ignored.

std::optional<std::filesystem::path> user_data_root() {
    if (std::filesystem::path data = variable("XDG_DATA_HOME"); data.is_absolute()) return data;
    const std::filesystem::path home = variable("HOME");
    return home.empty() ? std::nullopt : std::optional(home / ".local/share");
}

std::vector<std::filesystem::path> shared_data_roots() {
    std::vector<std::filesystem::path> roots = path_list("XDG_DATA_DIRS");
    if (roots.empty()) return {"/usr/local/share", "/usr/share"};
    std::erase_if(roots, [](const std::filesystem::path& root) { return root.is_relative(); });
    return roots;
}

std::filesystem::path program_path() {
    std::error_code unknown;
#ifdef __APPLE__
    std::array<char, 4096> path{};
    std::uint32_t size = path.size();
    _NSGetExecutablePath(path.data(), &size);
    return std::filesystem::canonical(path.data(), unknown);
#else
    return std::filesystem::read_symlink("/proc/self/exe", unknown);
#endif
}

std::filesystem::path library_path() {
    Dl_info library{};
    if (dladdr(&path_list_separator, &library) == 0 || library.dli_fname == nullptr) return {};
    std::error_code unknown;
    return std::filesystem::canonical(library.dli_fname, unknown);
}

}  // namespace slidetb::core
