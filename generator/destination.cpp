#include "generator/destination.hpp"

#include "query/tables/database.hpp"

namespace slidetb::core {
namespace {

namespace fs = std::filesystem;

bool holds_other_tables(const fs::path& path, const Frame& frame) try {
    const Database database(path);
    return std::ranges::any_of(database.tables(),
                               [&](const TableHeader& table) { return table.frame != frame; });
} catch (const Error& error) {
    // A later version's file is not ours to judge. A damaged one is best replaced.
    return error.fault() == Fault::unsupported && fs::is_regular_file(path) &&
           has_seal(File::open(path));
}

}  // namespace

void require_replaceable(const fs::path& path, bool forced) {
    std::error_code unknown;
    const fs::file_status status = fs::status(path, unknown);
    if (!fs::exists(status) && path.has_filename()) return;
    if (!fs::is_regular_file(status)) {
        throw Error(Fault::invalid, "'", path.string(),
                    "' is not a regular file: give -o a file's name");
    }
    try {
        if (forced || has_seal(File::open(path))) return;
    } catch (const Error& error) {
        throw Error(Fault::invalid, path.string(), ": ", error.what(),
                    "; --force replaces it unread");
    }
    throw Error(Fault::invalid, path.string(),
                " exists and is not a slidetb database; --force replaces it");
}

fs::path name_in(const fs::path& folder, const Frame& frame) {
    const std::string stem = concat(frame.shape, "-blank", frame.blank);
    fs::path path = folder / (stem + ".mdb");
    for (unsigned copy = 2; holds_other_tables(path, frame); ++copy) {
        path = folder / concat(stem, '-', copy, ".mdb");
    }
    return path;
}

}  // namespace slidetb::core
