// What the look-up library has in place of ../built_in.cpp.

#include "slidetb/tablebase.hpp"

std::span<const std::span<const std::byte>> slidetb::built_in_databases() {
    return {};
}
