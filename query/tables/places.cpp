#include "query/tables/places.hpp"

#include <algorithm>

#include "common/system/environment.hpp"
#include "common/system/file.hpp"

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

std::vector<std::filesystem::path> databases_in(const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    std::vector<fs::path> files;
    std::vector<fs::path> later;
    std::error_code error;
    for (fs::directory_iterator at(folder, error); !error && at != end(at); at.increment(error)) {
        std::error_code dangling;
        if (at->path().extension() == ".mdb" && at->is_regular_file(dangling)) files.push_back(*at);
        if (at->path().filename() == later_formats_folder &&
            folder.filename() != later_formats_folder && at->is_directory(dangling)) {
            later = databases_in(*at);
        }
    }
    if (error) {
        const Error cause = system_failure(Code::missing, error);
        throw failure(cause.code(), text_of(folder), ": ", cause.what());
    }
    std::ranges::sort(files);
    files.insert(files.end(), later.begin(), later.end());
    return files;
}

}  // namespace slidetb::core
