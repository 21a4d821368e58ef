#include "query/console/input.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>

#include "common/system/file.hpp"

namespace slidetb::cli {

Input::Input(const std::string& path)
    : name_(path == "-" ? "standard input" : path),
      descriptor_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (descriptor_ < 0) fail();
}

Input::~Input() {
    if (descriptor_ >= 0) close(descriptor_);
}

bool Input::is_terminal() const {
    return isatty(descriptor_) == 1;
}

std::string_view Input::read() {
    while (failure_.empty()) {
        const ssize_t got = ::read(descriptor_, buffer_.get(), capacity);
        if (got >= 0) return {buffer_.get(), static_cast<std::size_t>(got)};
        pollfd readable{descriptor_, POLLIN, 0};
        if (errno != EAGAIN || poll(&readable, 1, -1) < 0) fail();
    }
    return {};
}

void Input::fail() {
    const std::string cause = core::errno_text();
    failure_ = "cannot read " + name_ + ": " + cause;
}

}  // namespace slidetb::cli
