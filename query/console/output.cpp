#include "query/console/output.hpp"

#include <algorithm>
#include <cerrno>
#include <utility>

#include "common/error.hpp"
#include "common/system/process.hpp"

namespace slidetb::cli {

void Output::write(std::string_view text) {
    while (!text.empty()) {
        const std::string_view part = text.substr(0, capacity);
        char* start = room(part.size());
        used_ += part.copy(start, part.size());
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
        const std::ptrdiff_t put = core::write_some(core::standard_output, rest);
        if (put < 0 && errno == EPIPE) throw core::failure(core::Code::unwritable);
        if (put < 0) {
            throw core::failure(core::Code::unwritable, "cannot write the output: ",
                                std::generic_category().message(errno));
        }
        rest.remove_prefix(static_cast<std::size_t>(put));
    }
}

}  // namespace slidetb::cli
