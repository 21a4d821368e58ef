#include "query/console/input.hpp"

#include <cerrno>

#include "common/system/process.hpp"

namespace slidetb::cli {

Input::Input(const std::string& path)
    : standard_(path == "-"),
      name_(standard_ ? "standard input" : path),
      descriptor_(standard_ ? core::standard_input : core::open_to_read(path)) {
    if (descriptor_ < 0) fail();
}

Input::~Input() {
    if (!standard_ && descriptor_ >= 0) core::close_descriptor(descriptor_);
}

bool Input::is_terminal() const {
    return descriptor_ >= 0 && core::is_terminal(descriptor_);
}

std::string_view Input::read() {
    if (!failure_.empty()) return {};
    const std::ptrdiff_t got = core::read_some(descriptor_, {buffer_.get(), capacity});
    if (got < 0) fail();
    return {buffer_.get(), got < 0 ? 0 : static_cast<std::size_t>(got)};
}

void Input::fail() {
    const std::string cause = std::generic_category().message(errno);
    failure_ = "cannot read " + name_ + ": " + cause;
}

std::string end_of_input_key() {
    return core::end_of_input_key;
}

}  // namespace slidetb::cli
