#include "common/terminal/input.hpp"

#include <cerrno>

#include "common/terminal/process.hpp"

namespace slidetb::cli {

Input::Input(const std::string& path)
    : standard_(path == "-"),
      name_(standard_ ? "standard input" : path),
      descriptor_(standard_ ? standard_input : open_to_read(path)) {
    if (descriptor_ < 0) fail();
}

Input::~Input() {
    if (!standard_ && descriptor_ >= 0) close_descriptor(descriptor_);
}

bool Input::is_terminal() const {
    return descriptor_ >= 0 && cli::is_terminal(descriptor_);
}

bool Input::is_file() const {
    return descriptor_ >= 0 && is_regular_file(descriptor_);
}

std::string_view Input::read() {
    if (!failure_.empty()) return {};
    const std::ptrdiff_t got = read_some(descriptor_, {buffer_.get(), capacity});
    if (got < 0) fail();
    return {buffer_.get(), got < 0 ? 0 : static_cast<std::size_t>(got)};
}

void Input::fail() {
    const std::string cause = std::generic_category().message(errno);
    failure_ = "cannot read " + name_ + ": " + cause;
}

}  // namespace slidetb::cli
