#include "common/system/environment.hpp"

#include <algorithm>

#include "common/system/file.hpp"

namespace slidetb::core {

std::vector<std::filesystem::path> path_list(const char* name) {
    const std::string list = variable(name);
    std::vector<std::filesystem::path> paths;
    for (std::size_t start = 0, end = 0; start < list.size(); start = end + 1) {
        end = std::min(list.find(path_list_separator, start), list.size());
        if (end > start) paths.push_back(path_of(list.substr(start, end - start)));
    }
    return paths;
}

}  // namespace slidetb::core
