#include "generator/destination.hpp"

#include "common/system/memory.hpp"
#include "query/tables/database.hpp"
#include "query/tables/places.hpp"

namespace slidetb::core {
namespace {

namespace fs = std::filesystem;

bool holds_other_tables(const fs::path& path, const Frame& frame) try {
    const Database database(path);
    return std::ranges::any_of(database.tables(),
                               [&](const TableHeader& table) { return table.frame != frame; });
} catch (const Error& error) {
    if (error.code() == Code::gave_up) throw;
    // A later version's file is not ours to judge. A damaged one is best replaced.
    return error.code() == Code::unsupported && fs::is_regular_file(path) &&
           has_seal(MappedFile(path).bytes());
}

/// Whatever the umask, its owner can write in a folder that is made here.
void make_folders(const fs::path& folder) {
    std::error_code error;
    if (!folder.has_relative_path() || fs::is_directory(folder, error)) return;
    make_folders(folder.parent_path());
    if (fs::create_directory(folder, error)) {
        std::error_code ignored;
        fs::permissions(folder, fs::perms::owner_all, fs::perm_options::add, ignored);
    }
    if (error) {
        throw failure(Code::unwritable, "cannot make ", text_of(folder), ": ", error.message());
    }
}

}  // namespace

fs::path make_user_data_folder(unsigned format) {
    std::optional<fs::path> folder = user_data_folder();
    if (!folder) {
        throw failure(Code::invalid, Remedy::name_file, "the environment names no home folder");
    }
    if (format > 1) *folder /= later_formats_folder;
    make_folders(*folder);
    return *folder;
}

void require_room(const fs::path& path, std::uint64_t bytes) {
    std::error_code unknown;
    const fs::space_info disk = fs::space(fs::absolute(path, unknown).parent_path(), unknown);
    if (unknown || disk.available >= bytes) return;
    throw failure(Code::unwritable, "cannot write ", text_of(path), ": this job needs ",
                  bytes_text(bytes), " on the disk, and ", bytes_text(disk.available), " is free");
}

void require_replaceable(const fs::path& path, bool forced) {
    std::error_code unknown;
    const fs::file_status status = fs::status(path, unknown);
    if (!fs::exists(status) && path.has_filename()) return;
    if (!fs::is_regular_file(status)) {
        throw failure(Code::invalid, Remedy::name_file, "'", text_of(path),
                      "' is not a regular file");
    }
    try {
        if (forced || has_seal(MappedFile(path).bytes())) return;
    } catch (const Error& error) {
        if (error.code() == Code::gave_up) {
            throw failure(error.code(), text_of(path), ": ", error.what());
        }
        throw failure(Code::invalid, Remedy::force, text_of(path), ": ", error.what());
    }
    throw failure(Code::invalid, Remedy::force, text_of(path),
                  " exists and is not a slidetb database");
}

fs::path name_in(const fs::path& folder, const Frame& frame) {
    const std::string stem =
        concat(frame.shape, "-blank", frame.blank, has_runs(frame.metric) ? "-mtm" : "");
    fs::path path = folder / (stem + ".mdb");
    for (unsigned copy = 2; holds_other_tables(path, frame); ++copy) {
        path = folder / concat(stem, '-', copy, ".mdb");
    }
    return path;
}

}  // namespace slidetb::core
