#include "common/system/file.hpp"

#include <fcntl.h>

#include <cstdio>

#include "common/system/posix/descriptor.hpp"

#include <cerrno>

namespace slidetb::core {
namespace {

bool reach_disk(int descriptor) {
#ifdef F_FULLFSYNC
    // On macOS, fsync stops at the drive's cache. Not every file system there can go further.
    if (fcntl(descriptor, F_FULLFSYNC) == 0) return true;
#endif
    return fsync(descriptor) == 0;
}

void require_written(bool succeeded) {
    if (!succeeded) throw system_failure(Code::unwritable);
}

}  // namespace

ClosedStreams::ClosedStreams() {
    for (int stream = 0; bool& plugged : plugged_) {
        // A new file gets the lowest free number. This one is open the wrong way round.
        plugged = fcntl(stream, F_GETFD) < 0 &&
                  open("/dev/null", (stream == 0 ? O_WRONLY : O_RDONLY) | O_CLOEXEC) == stream;
        ++stream;
    }
}

ClosedStreams::~ClosedStreams() {
    for (int stream = 0; const bool plugged : plugged_) {
        if (plugged) close(stream);
        ++stream;
    }
}

NewFile::NewFile(const std::filesystem::path& path)
    : handle_(open(path.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_EXCL | O_CLOEXEC, 0666)) {
    require_written(handle_ >= 0);
}

NewFile::~NewFile() {
    close(static_cast<int>(handle_));
}

void NewFile::resize(std::uint64_t size) const {
    require_written(ftruncate(static_cast<int>(handle_), static_cast<off_t>(size)) == 0);
}

void NewFile::append(std::span<const std::uint8_t> bytes) const {
    while (!bytes.empty()) {
        const ssize_t put = write(static_cast<int>(handle_), bytes.data(), bytes.size());
        require_written(put >= 0);
        bytes = bytes.subspan(static_cast<std::size_t>(put));
    }
}

void NewFile::start_syncing() const {
#ifdef SYNC_FILE_RANGE_WRITE
    sync_file_range(static_cast<int>(handle_), 0, 0, SYNC_FILE_RANGE_WRITE);
#endif
}

void NewFile::sync() const {
    require_written(reach_disk(static_cast<int>(handle_)));
}

void replace_file(const std::filesystem::path& from, const std::filesystem::path& to) {
    require_written(std::rename(from.c_str(), to.c_str()) == 0);
    // Whether or not this works, a power cut leaves one whole file or the other.
    const Descriptor folder{open(to.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
    if (folder.number >= 0) reach_disk(folder.number);
}

void keep_from_children(int descriptor) {
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
}

std::vector<std::filesystem::path> names_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> names;
    std::error_code cause;
    for (std::filesystem::directory_iterator at(folder, cause); !cause && at != end(at);
         at.increment(cause)) {
        names.push_back(at->path().filename());
    }
    if (cause) throw system_failure(Code::missing, cause);
    return names;
}

std::error_code last_error() {
    return {errno, std::generic_category()};
}

std::string message_of(std::error_code cause) {
    return cause.message();
}

std::filesystem::path system_path(const std::filesystem::path& path) {
    return path;
}

std::string text_of(const std::filesystem::path& path) {
    return path.native();
}

std::filesystem::path path_of(std::string_view text) {
    return text;
}

}  // namespace slidetb::core
