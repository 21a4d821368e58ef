#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace slidetb::core {

/// An open file. Failures are thrown as Errors that give the cause, but not the path.
class File {
public:
    /// Opens a regular file to read.
    static File open(const std::filesystem::path& path);
    /// Makes a new file to read and write.
    static File create(const std::filesystem::path& path);

    File(const File&) = delete;
    File& operator=(const File&) = delete;
    File(File&& other) noexcept;
    ~File();

    int descriptor() const { return descriptor_; }

    /// A path that leads to this very file, whatever has been renamed since it was opened.
    std::string alias() const;

    std::uint64_t size() const;
    std::vector<std::uint8_t> read(std::uint64_t offset, std::size_t length) const;
    void write(std::uint64_t offset, std::span<const std::uint8_t> bytes) const;

private:
    explicit File(int descriptor) : descriptor_(descriptor) {}

    int descriptor_;
};

/// The system's words for the last failed call.
std::string errno_text();

}  // namespace slidetb::core
