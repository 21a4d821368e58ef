#include "common/puzzle/shape.hpp"

#include "common/error.hpp"

namespace slidetb {

std::string to_text(Shape shape) {
    return std::to_string(shape.rows) + 'x' + std::to_string(shape.columns);
}

std::string core::shape_fault(Shape shape) {
    return "a board has " + std::to_string(Shape::min_side) + " to " +
           std::to_string(Shape::max_side) + " rows and columns, not " + to_text(shape);
}

void core::require_valid(Shape shape) {
    if (!shape.valid()) throw Error(Code::invalid, shape_fault(shape));
}

}  // namespace slidetb
