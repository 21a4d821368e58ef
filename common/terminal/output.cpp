#include "common/terminal/output.hpp"

#include <algorithm>
#include <cerrno>
#include <utility>

#include "common/terminal/process.hpp"
#include "common/text/formatted.hpp"

namespace slidetb::cli {

void Output::write(std::string_view text) {
    while (!text.empty()) {
        const std::string_view part = text.substr(0, capacity);
        if (used_ + part.size() > capacity) flush();
        used_ += part.copy(buffer_.get() + used_, part.size());
        text.remove_prefix(part.size());
    }
}

void Output::line_past_the_end(std::string_view text) {
    flush();  // so that what has gone out ends with a whole line
    write(text);
    write("\n");
}

void Output::flush() {
    for (std::string_view rest(buffer_.get(), std::exchange(used_, 0)); !rest.empty();) {
        const std::ptrdiff_t put = write_some(standard_output, rest);
        if (put < 0 && errno == EPIPE) throw Error(core::Code::unwritable, "");
        if (put < 0) {
            throw Error(core::Code::unwritable,
                        core::formatted("cannot write the output: {}",
                                        std::generic_category().message(errno)));
        }
        rest.remove_prefix(static_cast<std::size_t>(put));
    }
}

}  // namespace slidetb::cli
