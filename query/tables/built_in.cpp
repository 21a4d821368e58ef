#include "query/tables/places.hpp"

namespace slidetb::core {

std::span<const ByteView> built_in_databases() {
    // NOLINTBEGIN(*-avoid-c-arrays): the initialisers give the sizes
    static const std::uint8_t small[] = {
#include "small.mdb.inc"
    };
    static const std::uint8_t fifteen[] = {
#include "15-puzzle.mdb.inc"
    };
    static const std::uint8_t small_mtm[] = {
#include "small-mtm.mdb.inc"
    };
    // NOLINTEND(*-avoid-c-arrays)
    static const std::array<ByteView, 3> all{small, fifteen, small_mtm};
    return all;
}

}  // namespace slidetb::core
