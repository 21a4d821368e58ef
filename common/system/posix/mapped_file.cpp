#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

#include <array>
#include <climits>

#include "common/system/file.hpp"
#include "common/system/posix/descriptor.hpp"

namespace slidetb::core {
namespace {

std::array<std::uint64_t, 2> identity_of(const struct stat& status) {
    return {static_cast<std::uint64_t>(status.st_dev), status.st_ino};
}

std::array<std::int64_t, 2> write_time_of(const struct stat& status) {
#ifdef __APPLE__
    return {status.st_mtimespec.tv_sec, status.st_mtimespec.tv_nsec};
#else
    return {status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
#endif
}

bool copy_through_pipe(std::span<const std::uint8_t> from, std::uint8_t* to) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw system_failure(Code::gave_up);
    const Descriptor out{ends[0]};
    const Descriptor in{ends[1]};
    fcntl(in.number, F_SETFL, O_NONBLOCK);
    for (ssize_t put = 0; !from.empty();
         to += put, from = from.subspan(static_cast<std::size_t>(put))) {
        put = write(in.number, from.data(), from.size());
        if (put <= 0 || read(out.number, to, static_cast<std::size_t>(put)) != put) return false;
    }
    return true;
}

}  // namespace

MappedFile::MappedFile(const std::filesystem::path& path) {
    // Without O_NONBLOCK, a named pipe would hang here.
    const Descriptor file{open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)};
    struct stat status {};
    if (file.number < 0 || fstat(file.number, &status) != 0) throw system_failure(Code::missing);
    if (!S_ISREG(status.st_mode)) throw Error(Code::unsupported, "not a regular file");
    if (status.st_size > PTRDIFF_MAX) throw Error(Code::gave_up, "too large to map into memory");
    std::error_code unknown;
    path_ = absolute(path, unknown);
    identity_ = identity_of(status);
    write_time_ = write_time_of(status);

    size_ = static_cast<std::size_t>(status.st_size);
    if (size_ == 0) return;
    // Some FUSE mounts refuse a shared map. One that is never written costs the same either way.
    void* start = mmap(nullptr, size_, PROT_READ, MAP_PRIVATE, file.number, 0);
    if (start == MAP_FAILED) throw system_failure(Code::unsupported);
    start_ = static_cast<std::uint8_t*>(start);
}

MappedFile::~MappedFile() {
    if (start_ != nullptr) munmap(start_, size_);
}

bool MappedFile::written_to() const {
    struct stat status {};
    return stat(path_.c_str(), &status) == 0 && identity_of(status) == identity_ &&
           write_time_of(status) != write_time_;
}

void MappedFile::let_go() const {
    madvise(start_, size_, MADV_DONTNEED);
}

/// Where the process itself would get SIGBUS, a system call only fails.
bool MappedFile::copy_safely(std::span<const std::uint8_t> from, std::uint8_t* to) {
#ifdef __linux__
    const iovec source{const_cast<std::uint8_t*>(from.data()), from.size()};
    const iovec target{to, from.size()};
    const ssize_t copied = process_vm_readv(getpid(), &target, 1, &source, 1, 0);
    if (copied == static_cast<ssize_t>(from.size())) return true;
        // A sandbox or an emulator may not offer that call, so the pipe has the last word.
#endif
    return copy_through_pipe(from, to);
}

}  // namespace slidetb::core
