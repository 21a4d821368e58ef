#pragma once

#include <sstream>
#include <stdexcept>
#include <string>

namespace slidetb::core {

enum class Fault {
    invalid,      // a bad board, option or request
    missing,      // no such file or table
    damaged,      // a file that fails its checks
    unsupported,  // a file of another kind, or of a later format
    unwritable,   // a failed write
    gave_up,      // out of time or memory, or cancelled
};

/// For messages. Cold, or its many instances would each inline a stream.
template <class... Parts>
[[gnu::cold]] std::string concat(const Parts&... parts) {
    std::ostringstream text;
    text.imbue(std::locale::classic());
    ((text << parts), ...);
    return text.str();
}

/// The one exception that the project throws. Its message is written for the user.
class Error : public std::runtime_error {
public:
    template <class... Parts>
    explicit Error(Fault fault, const Parts&... parts)
        : std::runtime_error(concat(parts...)), fault_(fault) {}

    Fault fault() const { return fault_; }

private:
    Fault fault_;
};

}  // namespace slidetb::core
