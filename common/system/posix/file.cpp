#include "common/system/file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace slidetb::core {
namespace {

struct Descriptor {
    int number;

    ~Descriptor() {
        if (number >= 0) close(number);
    }
};

void require_written(bool succeeded) {
    if (!succeeded) throw system_failure(Code::unwritable);
}

}  // namespace

MappedFile::MappedFile(const std::filesystem::path& path) {
    // Without O_NONBLOCK, a named pipe would hang here.
    const Descriptor file{open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)};
    struct stat status {};
    if (file.number < 0 || fstat(file.number, &status) != 0) throw system_failure(Code::missing);
    if (!S_ISREG(status.st_mode)) throw failure(Code::unsupported, "not a regular file");
    if (status.st_size > PTRDIFF_MAX) throw failure(Code::gave_up, "too large to map into memory");
    size_ = static_cast<std::size_t>(status.st_size);
    if (size_ == 0) return;
    void* start = mmap(nullptr, size_, PROT_READ, MAP_SHARED, file.number, 0);
    if (start == MAP_FAILED) throw system_failure(Code::unsupported);
    start_ = static_cast<std::uint8_t*>(start);
}

MappedFile::~MappedFile() {
    if (start_ != nullptr) munmap(start_, size_);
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
    require_written(fsync(static_cast<int>(handle_)) == 0);
}

void sync_folder(const std::filesystem::path& folder) {
    const Descriptor opened{open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
    if (opened.number >= 0) fsync(opened.number);
}

void keep_from_children(int descriptor) {
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
}

std::error_code last_error() {
    return {errno, std::generic_category()};
}

std::string text_of(const std::filesystem::path& path) {
    return path.native();
}

std::filesystem::path path_of(std::string_view text) {
    return text;
}

}  // namespace slidetb::core
