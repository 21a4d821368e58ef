#include "query/tables/places.hpp"

#include "common/system/environment.hpp"

namespace slidetb::core {

std::optional<std::filesystem::path> user_data_folder() {
    const auto root = user_data_root();
    return root ? std::optional(*root / "slidetb") : std::nullopt;
}

std::vector<std::filesystem::path> default_places() {
    std::vector<std::filesystem::path> places = path_list("SLIDETB_PATH");
    if (const auto folder = user_data_folder()) places.push_back(*folder);
    for (const auto& root : shared_data_roots()) places.push_back(root / "slidetb");

    const auto add_beside = [&](const std::filesystem::path& file, const char* way) {
        if (!file.empty()) places.push_back((file.parent_path() / way).lexically_normal());
    };
    add_beside(program_path(), SLIDETB_BIN_TO_TABLES);
#ifdef SLIDETB_LIB_TO_TABLES
    add_beside(library_path(), SLIDETB_LIB_TO_TABLES);
#endif
    return places;
}

}  // namespace slidetb::core
