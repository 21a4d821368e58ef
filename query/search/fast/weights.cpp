#include "query/search/fast/weights.hpp"

#include <bit>

namespace slidetb::core {
namespace {

struct Fitted {
    unsigned most_cells;  // 0 for boards of two rows or columns
    std::array<float, sizeof(Weights) / sizeof(float)> values;
};

constexpr std::array fitted{
#include "query/search/fast/weights.inc"
};

}  // namespace

Weights weights_for(Shape shape) {
    const auto suits = [&](const Fitted& set) {
        return std::min(shape.rows, shape.columns) == 2 ? set.most_cells == 0
                                                        : shape.cells() <= set.most_cells;
    };
    return std::bit_cast<Weights>(std::ranges::find_if(fitted, suits)->values);
}

}  // namespace slidetb::core
