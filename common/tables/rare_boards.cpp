#include "common/tables/rare_boards.hpp"

namespace slidetb::core {

RareBoards::RareBoards(const Database& database, const TableHeader& header, BlockCache& cache)
    : database_(database),
      header_(header),
      boards_(header.total()),
      numbers_(database, header.rare, listed_before(header.max_depth() + 1) * sizeof(Rank), cache) {
}

std::uint64_t RareBoards::listed_before(unsigned depth) const {
    std::uint64_t listed = 0;
    for (unsigned before = 0; before < depth; ++before) {
        if (lists(before)) listed += header_.counts[before];
    }
    return listed;
}

std::uint64_t RareBoards::number(unsigned depth, std::uint64_t i) const {
    const std::uint64_t offset = (listed_before(depth) + i) * sizeof(Rank);
    std::uint64_t number = 0;
    for (unsigned byte = 0; byte < sizeof number; ++byte) {
        number |= std::uint64_t{numbers_[offset + byte]} << 8 * byte;
    }
    if (number >= boards_) throw database_.damaged("it lists a board that does not exist");
    return number;
}

}  // namespace slidetb::core
