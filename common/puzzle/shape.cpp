#include "common/puzzle/shape.hpp"

#include "common/error.hpp"

namespace slidetb {

std::string to_text(Shape shape) {
    return std::to_string(shape.rows) + 'x' + std::to_string(shape.columns);
}

std::ostream& operator<<(std::ostream& out, Shape shape) {
    return out << to_text(shape);
}

std::string core::shape_fault(Shape shape) {
    return concat("a board has ", Shape::min_side, " to ", Shape::max_side,
                  " rows and columns, not ", shape);
}

void core::require_valid(Shape shape) {
    if (!shape.valid()) throw failure(Code::invalid, shape_fault(shape));
}

}  // namespace slidetb
