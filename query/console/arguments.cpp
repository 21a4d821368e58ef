#include "query/console/arguments.hpp"

#include "common/system/crew.hpp"
#include "query/text/reader.hpp"

namespace slidetb::cli {

using core::Error;
using core::Fault;

core::Shape parse_size(std::string_view option, std::string_view text) {
    const std::size_t cross = text.find_first_of("xX");
    if (cross == std::string_view::npos || cross == 0 || cross + 1 == text.size()) {
        throw Error(Fault::invalid, option, ": ", core::excerpt(text),
                    " is not rows and columns, such as 3x4");
    }
    const core::Shape shape{parse_number<unsigned>(option, text.substr(0, cross)),
                            parse_number<unsigned>(option, text.substr(cross + 1))};
    if (!shape.valid()) throw Error(Fault::invalid, option, ": ", shape_fault(shape));
    return shape;
}

core::Goal parse_goal(std::string_view text, std::optional<core::Shape> size) try {
    for (const core::NamedGoal named : core::named_goals) {
        if (text == name(named)) return named;
    }
    return core::read_board(text, {.size = size, .size_source = "the size given"});
} catch (const Error& error) {
    throw Error(Fault::invalid, "--goal is last, first, spiral or a board: ", error.what());
}

unsigned parse_threads(std::string_view text) {
    constexpr unsigned most = 1024;
    if (text.empty()) return core::available_cores();
    const auto threads = parse_number<unsigned>("--threads", text);
    if (threads == 0 || threads > most) throw Error(Fault::invalid, "--threads is 1 to ", most);
    return threads;
}

}  // namespace slidetb::cli
