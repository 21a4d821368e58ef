#pragma once

#include <sstream>
#include <string>

#include "common/system/compiler.hpp"

namespace slidetb::core {

/// For messages. Rare, or its many instances would each inline a stream.
template <class... Parts>
SLIDETB_RARE std::string concat(const Parts&... parts) {
    std::ostringstream text;
    text.imbue(std::locale::classic());
    ((text << parts), ...);
    return text.str();
}

}  // namespace slidetb::core
