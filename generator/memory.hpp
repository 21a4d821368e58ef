#pragma once

#include "common/system/machine.hpp"
#include "common/text/formatted.hpp"

namespace slidetb::core {

/// Throws, with both amounts, if less than this is available.
inline void require_memory(std::uint64_t needed) {
    const std::uint64_t available = available_memory();
    if (needed <= available) return;
    throw Error(Code::gave_up, formatted("this job needs {} of memory, and {} is available",
                                         bytes_text(needed), bytes_text(available)));
}

}  // namespace slidetb::core
