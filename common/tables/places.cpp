#include "common/tables/places.hpp"

#include <algorithm>

#include "common/system/environment.hpp"
#include "common/system/file.hpp"

namespace slidetb::core {
namespace {

/// Where release 1.1 put the files that it wrote in format 2.
constexpr const char* format_2_folder = "format-2";

void list_databases(const std::filesystem::path& folder, std::vector<std::filesystem::path>& files,
                    const std::function<void(const Error&)>& fail) try {
    std::vector<std::filesystem::path> names = names_in(folder);
    std::ranges::sort(names);
    for (const std::filesystem::path& name : names) {
        std::error_code dangling;
        const bool hidden = name.native().starts_with('.');
        if (!hidden && name.extension() == ".mdb" &&
            is_regular_file(system_path(folder / name), dangling)) {
            files.push_back(folder / name);
        }
    }
} catch (const Error& cause) {
    fail({cause.code(), text_of(folder) + ": " + cause.what()});
}

}  // namespace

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

std::vector<std::filesystem::path> databases_in(const std::filesystem::path& folder,
                                                const std::function<void(const Error&)>& fail) {
    std::vector<std::filesystem::path> files;
    list_databases(folder, files, fail);
    if (std::error_code absent; is_directory(system_path(folder / format_2_folder), absent)) {
        list_databases(folder / format_2_folder, files, fail);
    }
    return files;
}

}  // namespace slidetb::core
