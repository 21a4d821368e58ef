#include "query/tables/places.hpp"

#include <cstdlib>
#include <sstream>

#include "common/format/catalog.hpp"
#include "common/puzzle/goal.hpp"

namespace slidetb::core {
namespace {

namespace fs = std::filesystem;

std::string variable(const char* name) {
    const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing here sets any
    return value == nullptr ? "" : value;
}

}  // namespace

std::optional<fs::path> user_data_folder() {
    // The XDG specification has a relative path ignored.
    if (const fs::path data = variable("XDG_DATA_HOME"); data.is_absolute()) {
        return data / "slidetb";
    }
    if (const fs::path home = variable("HOME"); !home.empty()) return home / ".local/share/slidetb";
    return std::nullopt;
}

std::vector<fs::path> default_places() {
    std::vector<fs::path> places;
    const std::string list = variable("SLIDETB_PATH");
    for (std::size_t start = 0, end = 0; start < list.size(); start = end + 1) {
        end = std::min(list.find(':', start), list.size());
        places.emplace_back(list.substr(start, end - start));
    }
    if (const auto folder = user_data_folder()) places.push_back(*folder);
    std::error_code unknown;
    const fs::path program = fs::read_symlink("/proc/self/exe", unknown);
    if (!unknown) {
        places.push_back((program.parent_path() / SLIDETB_BIN_TO_TABLES).lexically_normal());
    }
    return places;
}

std::optional<std::string> generating_command(const Board& goal) {
    const Shape shape = goal.shape();
    if (shape.cells() > max_table_cells) return std::nullopt;
    const std::string command = concat("slidetb-gen ", shape);
    for (const NamedGoal named : named_goals) {
        if (Frame::of(shape, goal_board(named, shape).blank()) == Frame::of(shape, goal.blank())) {
            return named == NamedGoal::last ? command : concat(command, " --goal ", name(named));
        }
    }
    return concat(command, " --goal '", to_text(goal), "'");
}

}  // namespace slidetb::core
