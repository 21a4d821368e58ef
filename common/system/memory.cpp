#include "common/system/memory.hpp"

#include <algorithm>
#include <iomanip>
#include <limits>

#include "common/error.hpp"

namespace slidetb::core {

std::uint64_t available_memory() {
    return std::min<std::uint64_t>(memory_left(), std::numeric_limits<std::ptrdiff_t>::max());
}

void require_memory(std::uint64_t needed) {
    const std::uint64_t available = available_memory();
    if (needed <= available) return;
    throw failure(Code::gave_up, "this job needs ", bytes_text(needed), " of memory, and ",
                  bytes_text(available), " is available");
}

std::string bytes_text(std::uint64_t bytes) {
    if (bytes < 1000) return concat(bytes, " bytes");
    auto amount = static_cast<double>(bytes) / 1000;
    const char* prefix = "kMGTPE";
    for (; amount >= 1000; ++prefix) amount /= 1000;
    return concat(std::fixed, std::setprecision(1), amount, ' ', *prefix, 'B');
}

}  // namespace slidetb::core
