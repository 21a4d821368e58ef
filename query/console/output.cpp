#include "query/console/output.hpp"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <utility>

#include "common/error.hpp"
#include "common/system/file.hpp"

namespace slidetb::cli {

void Output::write(std::string_view text) {
    while (!text.empty()) {
        const std::string_view part = text.substr(0, capacity);
        advance(std::ranges::copy(part, room(part.size())).out);
        text.remove_prefix(part.size());
    }
}

void Output::flush() {
    for (std::string_view rest(buffer_.get(), std::exchange(used_, 0)); !rest.empty();) {
        const ssize_t put = ::write(STDOUT_FILENO, rest.data(), rest.size());
        if (put >= 0) {
            rest.remove_prefix(static_cast<std::size_t>(put));
        } else if (errno == EAGAIN) {  // Some parents, such as Node.js, leave pipes non-blocking.
            pollfd writable{STDOUT_FILENO, POLLOUT, 0};
            poll(&writable, 1, -1);
        } else if (errno == EPIPE) {
            throw core::Error(core::Fault::unwritable);
        } else {
            throw core::Error(core::Fault::unwritable,
                              "cannot write the output: ", core::errno_text());
        }
    }
}

}  // namespace slidetb::cli
