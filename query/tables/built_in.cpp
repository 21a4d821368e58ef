#include "query/tables/places.hpp"

namespace slidetb::core {

ByteView built_in_database() {
    // NOLINTNEXTLINE(*-avoid-c-arrays): the initialiser gives the size
    static const std::uint8_t bytes[] = {
#include "small.mdb.inc"
    };
    return bytes;
}

}  // namespace slidetb::core
