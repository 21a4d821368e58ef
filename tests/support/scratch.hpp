#pragma once

#include <filesystem>
#include <fstream>
#include <iterator>
#include <random>
#include <string>
#include <system_error>

namespace slidetb::test {

/// A new folder, removed with its contents at the end of the scope.
class Scratch {
public:
    Scratch() {
        do {
            path_ = std::filesystem::temp_directory_path() /
                    ("slidetb-test-" + std::to_string(std::random_device()()));
        } while (!std::filesystem::create_directory(path_));
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

private:
    std::filesystem::path path_;
};

inline std::string contents(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

/// A database is written read-only.
inline const std::filesystem::path& writable(const std::filesystem::path& path) {
    std::error_code absent;
    permissions(path, std::filesystem::perms::owner_write, std::filesystem::perm_options::add,
                absent);
    return path;
}

inline void save(const std::filesystem::path& path, const std::string& bytes) {
    std::ofstream(writable(path), std::ios::binary) << bytes;
}

}  // namespace slidetb::test
