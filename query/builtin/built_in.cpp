#include <array>

#include "slidetb/tablebase.hpp"

namespace slidetb {

std::span<const std::span<const std::byte>> built_in_databases() {
    // NOLINTBEGIN(*-avoid-c-arrays): the initialisers give the sizes
    static const std::uint8_t small[] = {
#include "small.mdb.inc"
    };
    static const std::uint8_t small_mtm[] = {
#include "small-mtm.mdb.inc"
    };
    static const std::uint8_t fifteen[] = {
#include "15-puzzle.mdb.inc"
    };
    // NOLINTEND(*-avoid-c-arrays)
    static const std::array<std::span<const std::byte>, 3> all{
        as_bytes(std::span(small)), as_bytes(std::span(small_mtm)), as_bytes(std::span(fifteen))};
    return all;
}

}  // namespace slidetb
