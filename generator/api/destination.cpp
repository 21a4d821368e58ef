#include "generator/api/destination.hpp"

#include "common/tables/database.hpp"
#include "common/tables/places.hpp"
#include "common/text/formatted.hpp"
#include "common/text/size_or_file.hpp"

namespace slidetb::core {
namespace {

namespace fs = std::filesystem;

bool is_sealed(const fs::path& path) {
    const MappedFile file(path);
    return has_seal(Source(file));
}

bool holds_other_tables(const fs::path& path, const Frame& frame) try {
    const Database database(path);
    return std::ranges::any_of(database.tables(),
                               [&](const TableHeader& table) { return table.frame != frame; });
} catch (const Error& error) {
    if (error.code() == Code::gave_up) throw;
    // A later version's file is not ours to judge. A damaged one is best replaced.
    return error.code() == Code::unsupported && fs::is_regular_file(system_path(path)) &&
           is_sealed(path);
}

/// Whatever the umask, a new folder is its owner's alone, as the XDG specification asks.
void make_folders(const fs::path& folder) {
    std::error_code error;
    if (!folder.has_relative_path() || fs::is_directory(system_path(folder), error)) return;
    make_folders(folder.parent_path());
    if (fs::create_directory(system_path(folder), error)) {
        std::error_code ignored;
        fs::permissions(system_path(folder), fs::perms::owner_all, ignored);
    }
    if (error) {
        throw Error(Code::unwritable,
                    formatted("cannot make {}: {}", text_of(folder), message_of(error)));
    }
}

}  // namespace

fs::path make_user_data_folder() {
    std::optional<fs::path> folder = user_data_folder();
    if (!folder) {
        throw Error(Code::invalid, "the environment names no home folder", Remedy::name_file);
    }
    make_folders(*folder);
    return *folder;
}

void require_room(const fs::path& path, std::uint64_t bytes) {
    std::error_code unknown;
    const fs::space_info disk = fs::space(fs::absolute(path, unknown).parent_path(), unknown);
    // Some file systems, such as ramfs, have no size to report.
    if (unknown || disk.capacity == 0 || disk.available >= bytes) return;
    throw Error(Code::unwritable,
                formatted("cannot write {}: this job needs {} on the disk, and {} is free",
                          text_of(path), bytes_text(bytes), bytes_text(disk.available)));
}

void require_replaceable(const fs::path& path, bool forced) {
    std::error_code unknown;
    const fs::file_status status = fs::status(system_path(path), unknown);
    if (!fs::exists(status) && path.has_filename()) return;
    if (!fs::is_regular_file(status)) {
        throw Error(Code::invalid, formatted("'{}' is not a regular file", text_of(path)),
                    Remedy::name_file);
    }
    try {
        if (forced || is_sealed(path)) return;
    } catch (const Error& error) {
        if (error.code() == Code::gave_up) {
            throw Error(error.code(), formatted("{}: {}", text_of(path), error.what()));
        }
        throw Error(Code::invalid, formatted("{}: {}", text_of(path), error.what()), Remedy::force);
    }
    throw Error(Code::invalid, formatted("{} exists and is not a slidetb database", text_of(path)),
                Remedy::force);
}

bool holds_stronger_tables(const fs::path& path, const Plan& plan) try {
    const Database database(path);
    if (plan.is_move_table()) return false;
    return entries_for(database.tables(), plan.frame, TableKind::moves) > 0 ||
           entries_for(database.tables(), plan.frame, kind_of(plan.tables[0])) >
               plan.pattern_entries();
} catch (const Error& error) {
    if (error.code() == Code::gave_up) throw;
    return false;
}

std::vector<fs::path> files_meant_by(const fs::path& path) {
    const std::optional<Shape> size = size_meant_by(path);
    if (!size && !path.empty()) return {path};
    const std::optional<fs::path> folder = user_data_folder();
    std::error_code absent;
    std::vector<fs::path> files;
    if (folder && fs::is_directory(system_path(*folder), absent)) {
        files = databases_in(*folder, [](const Error& error) { throw error; });
    }
    if (size) {
        const auto has_size = [&](const TableHeader& table) {
            return table.frame.shape == Frame::of(*size, 0).shape;
        };
        std::erase_if(files, [&](const fs::path& file) {
            return std::ranges::none_of(Database(file).tables(), has_size);
        });
    }
    if (!files.empty()) return files;
    throw Error(Code::missing,
                formatted("there is no {}table in {}", size ? to_text(*size) + ' ' : "",
                          folder ? text_of(*folder) : "a data folder"));
}

fs::path name_in(const fs::path& folder, const Plan& plan) {
    const Frame& frame = plan.frame;
    const std::string goal =
        plan.goal ? formatted("goal{:016x}", checksum(plan.goal->cells) + plan.goal->blank)
                  : formatted("blank{}", frame.blank);
    const std::string stem =
        formatted("{}-{}{}", frame.shape, goal, has_runs(frame.metric) ? "-mtm" : "");
    fs::path path = folder / (stem + ".mdb");
    for (unsigned copy = 2; holds_other_tables(path, frame); ++copy) {
        path = folder / formatted("{}-{}.mdb", stem, copy);
    }
    return path;
}

}  // namespace slidetb::core
