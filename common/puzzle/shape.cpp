#include "common/puzzle/shape.hpp"

#include "common/error.hpp"

namespace slidetb::core {

std::string shape_fault(Shape shape) {
    return concat("a board has ", Shape::min_side, " to ", Shape::max_side,
                  " rows and columns, not ", shape);
}

void require_valid(Shape shape) {
    if (!shape.valid()) throw Error(Fault::invalid, shape_fault(shape));
}

std::ostream& operator<<(std::ostream& out, Shape shape) {
    return out << shape.rows << 'x' << shape.columns;
}

}  // namespace slidetb::core
