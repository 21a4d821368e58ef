#include "generator/write/atomic_file.hpp"

#include "common/text/formatted.hpp"

#include <random>

namespace slidetb::core {
namespace {

namespace fs = std::filesystem;

fs::path resolved(const fs::path& destination) {
    std::error_code error;
    fs::path path = fs::absolute(destination, error);
    if (!error) path = fs::weakly_canonical(path, error);
    if (error) throw system_failure(Code::unwritable, error);
    return system_path(path);
}

/// Hidden, and not `*.mdb`, so that no reader picks it up.
fs::path temporary_name(const fs::path& destination) {
    std::random_device random;
    return destination.parent_path() / formatted(".slidetb-{:x}{:x}.tmp", random(), random());
}

}  // namespace

// Some file systems have no permissions, so failing to set them is no error.

AtomicFile::AtomicFile(const fs::path& destination)
    : destination_(resolved(destination)),
      path_(temporary_name(destination_)),
      file_(std::in_place, path_) {
    std::error_code ignored;
    permissions_ = fs::status(path_, ignored).permissions();
    // LMDB opens it again by name, whatever the umask has left.
    fs::permissions(path_, fs::perms::owner_read | fs::perms::owner_write, fs::perm_options::add,
                    ignored);
}

AtomicFile::~AtomicFile() {
    file_.reset();
    std::error_code ignored;
    if (path_.empty()) return;
    fs::permissions(path_, fs::perms::owner_write, fs::perm_options::add, ignored);  // for Windows
    fs::remove(path_, ignored);
}

void AtomicFile::publish() {
    std::error_code error;
    const fs::file_status old = fs::status(destination_, error);
    // Read-only, so that nothing changes it in place by accident.
    constexpr fs::perms reading =
        fs::perms::owner_read | fs::perms::group_read | fs::perms::others_read;
    fs::permissions(path_, (fs::exists(old) ? old.permissions() : permissions_) & reading, error);
    file_->sync();
    file_.reset();
    replace_file(path_, destination_);
    path_.clear();
}

}  // namespace slidetb::core
