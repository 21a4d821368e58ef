#include "generator/write/draft.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <random>

#include "common/error.hpp"

namespace slidetb::core {
namespace {

/// Hidden, and not `*.mdb`, so that no reader picks it up.
std::filesystem::path temporary_name(const std::filesystem::path& destination) {
    std::random_device random;
    return destination.parent_path() / concat(".slidetb-", std::hex, random(), random(), ".tmp");
}

}  // namespace

Draft::Draft(const std::filesystem::path& destination)
    : destination_(std::filesystem::weakly_canonical(std::filesystem::absolute(destination))),
      path_(temporary_name(destination_)),
      file_(File::create(path_)) {}

Draft::~Draft() {
    if (!path_.empty()) unlink(path_.c_str());
}

void Draft::start_syncing() const {
    sync_file_range(file_.descriptor(), 0, 0, SYNC_FILE_RANGE_WRITE);
}

void Draft::publish() {
    struct stat old {};
    if (stat(destination_.c_str(), &old) == 0) {
        fchmod(file_.descriptor(), old.st_mode & ACCESSPERMS);
    }
    if (fsync(file_.descriptor()) != 0 || std::rename(path_.c_str(), destination_.c_str()) != 0) {
        throw Error(Fault::unwritable, errno_text());
    }
    path_.clear();

    // Whether or not this works, a power cut leaves one whole file or the other.
    const int folder = open(destination_.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) return;
    fsync(folder);
    close(folder);
}

}  // namespace slidetb::core
