#include "common/text/formatted.hpp"

namespace slidetb::core {

std::string formatted_from(fmt::string_view pattern, fmt::format_args values) {
    return fmt::vformat(pattern, values);
}

std::string bytes_text(std::uint64_t bytes) {
    if (bytes < 1000) return formatted("{} bytes", bytes);
    auto amount = static_cast<double>(bytes) / 1000;
    const char* prefix = "kMGTPE";
    for (; amount >= 1000; ++prefix) amount /= 1000;
    return formatted("{:.1f} {}B", amount, *prefix);
}

}  // namespace slidetb::core
