#include "generator/write/atomic_file.hpp"

#include <random>

namespace slidetb::core {
namespace {

namespace fs = std::filesystem;

fs::path resolved(const fs::path& destination) {
    std::error_code error;
    fs::path path = fs::absolute(destination, error);
    if (!error) path = fs::weakly_canonical(path, error);
    if (error) throw system_failure(Code::unwritable, error);
    return path;
}

/// Hidden, and not `*.mdb`, so that no reader picks it up.
fs::path temporary_name(const fs::path& destination) {
    std::random_device random;
    return destination.parent_path() / concat(".slidetb-", std::hex, random(), random(), ".tmp");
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
    if (!path_.empty()) fs::remove(path_, ignored);
}

void AtomicFile::publish() {
    std::error_code error;
    const fs::file_status old = fs::status(destination_, error);
    fs::permissions(path_, (fs::exists(old) ? old.permissions() : permissions_) & fs::perms::all,
                    error);
    file_->sync();
    file_.reset();
    fs::rename(path_, destination_, error);
    if (error) throw system_failure(Code::unwritable, error);
    path_.clear();
    // Whether or not this works, a power cut leaves one whole file or the other.
    sync_folder(destination_.parent_path());
}

}  // namespace slidetb::core
