#pragma once

#include <optional>

#include "common/system/file.hpp"

namespace slidetb::core {

/// A file in the making, under a temporary name beside its destination. Readers of the destination
/// see the old file or the whole new one. Unless it is published, it is removed.
class AtomicFile {
public:
    explicit AtomicFile(const std::filesystem::path& destination);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    ~AtomicFile();

    /// The temporary one.
    const std::filesystem::path& path() const { return path_; }
    const NewFile& file() const { return *file_; }

    /// Makes the file read-only, syncs it, and renames it.
    void publish();

private:
    std::filesystem::path destination_;
    std::filesystem::path path_;
    std::optional<NewFile> file_;
    std::filesystem::perms permissions_;  // those that a new file gets
};

}  // namespace slidetb::core
