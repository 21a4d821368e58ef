#include "generator/sweep/rows.hpp"

#include <map>

#include "common/format/catalog.hpp"

namespace slidetb::core {

Rows::Rows(const Frame& frame, CellSet tracked)
    : frame_(frame),
      tracked_(tracked),
      parity_bits_(tracked == all_tiles(frame) ? 0 : 1),
      layout_(frame.shape, size_of(tracked)),
      packing_(layout_.tiles()) {
    std::map<std::pair<unsigned, unsigned>, std::uint8_t> shuffle_numbers;
    const auto shuffle_number = [&](unsigned from, unsigned to) {
        if (from == to) from = to = 0;
        const auto [known, added] = shuffle_numbers.try_emplace({from, to}, shuffles_.size());
        if (added) shuffles_.emplace_back(layout_.tiles(), from, to);
        return known->second;
    };
    for (const Placement placement : layout_.placements()) {
        const std::vector<Slide> slides = layout_.slides(placement);
        placements_.push_back({static_cast<std::uint32_t>(links_.size()),
                               static_cast<std::uint8_t>(slides.size()),
                               layout_.dark(placement.tiles) != layout_.dark(tracked),
                               frame.odd_at(first_cell(placement.region))});
        for (const Slide slide : slides) {
            const unsigned from = slide.old_place(placement.tiles);
            const unsigned to = slide.new_place(placement.tiles);
            links_.push_back({layout_.number(slide.applied_to(placement.tiles), slide.from),
                              shuffle_number(from, to), (from + to) % 2 == 1, slide.move});
        }
    }
}

std::uint64_t Rows::memory_needed(const Frame& frame, CellSet tracked) {
    const unsigned tiles = size_of(tracked);
    const std::uint64_t rows_each = tracked == all_tiles(frame) ? 1 : 2;
    const std::uint64_t planes_each = has_runs(frame.metric) ? 5 : 2;
    const std::uint64_t in_planes =
        planes_each * rows_each * Packing(tiles).row_words * sizeof(Word);
    const std::uint64_t most_links = std::uint64_t{4} * tiles * sizeof(Link);
    const std::uint64_t planes = Layout(frame.shape, tiles).size() * (in_planes + most_links);
    return planes + planes / 20;  // for the lists of rare boards
}

}  // namespace slidetb::core
