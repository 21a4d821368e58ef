#include "common/system/file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "common/error.hpp"

namespace slidetb::core {
namespace {

struct stat status_of(int descriptor) {
    struct stat status {};
    if (fstat(descriptor, &status) != 0) throw Error(Fault::damaged, errno_text());
    return status;
}

}  // namespace

File File::open(const std::filesystem::path& path) {
    // Without O_NONBLOCK, a named pipe would hang here.
    File file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    if (file.descriptor_ < 0) throw Error(Fault::missing, errno_text());
    if (!S_ISREG(status_of(file.descriptor_).st_mode)) {
        throw Error(Fault::unsupported, "not a regular file");
    }
    return file;
}

File File::create(const std::filesystem::path& path) {
    File file(::open(path.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (file.descriptor_ < 0) throw Error(Fault::unwritable, errno_text());
    return file;
}

File::File(File&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}

File::~File() {
    if (descriptor_ >= 0) close(descriptor_);
}

std::string File::alias() const {
    return "/proc/self/fd/" + std::to_string(descriptor_);
}

std::uint64_t File::size() const {
    return static_cast<std::uint64_t>(status_of(descriptor_).st_size);
}

std::vector<std::uint8_t> File::read(std::uint64_t offset, std::size_t length) const {
    std::vector<std::uint8_t> bytes(length);
    for (std::size_t done = 0; done < length;) {
        const ssize_t got =
            pread(descriptor_, &bytes[done], length - done, static_cast<off_t>(offset + done));
        if (got <= 0) throw Error(Fault::damaged, got == 0 ? "it is cut off" : errno_text());
        done += static_cast<std::size_t>(got);
    }
    return bytes;
}

void File::write(std::uint64_t offset, std::span<const std::uint8_t> bytes) const {
    for (std::size_t done = 0; done < bytes.size();) {
        const ssize_t put = pwrite(descriptor_, &bytes[done], bytes.size() - done,
                                   static_cast<off_t>(offset + done));
        if (put < 0) throw Error(Fault::unwritable, errno_text());
        done += static_cast<std::size_t>(put);
    }
}

std::string errno_text() {
    return std::generic_category().message(errno);
}

}  // namespace slidetb::core
