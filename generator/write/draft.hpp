#pragma once

#include "common/system/file.hpp"

namespace slidetb::core {

/// A file in the making, under a temporary name beside its destination. Readers of the destination
/// see the old file or the whole new one. Unless it is published, the draft is removed.
class Draft {
public:
    explicit Draft(const std::filesystem::path& destination);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

    const File& file() const { return file_; }

    /// Has the disk start on what is written so far, so that `publish` waits less.
    void start_syncing() const;

    /// Syncs the file, renames it, and syncs the folder.
    void publish();

private:
    std::filesystem::path destination_;
    std::filesystem::path path_;
    File file_;
};

}  // namespace slidetb::core
