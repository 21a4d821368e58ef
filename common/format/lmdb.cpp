#include "common/format/lmdb.hpp"

#include <fcntl.h>

#include <cerrno>

namespace slidetb::core::lmdb {

void check(int status, Fault fault) {
    if (status == ENOMEM) throw std::bad_alloc();
    if (status != MDB_SUCCESS) throw Error(fault, mdb_strerror(status));
}

Environment open(const File& file, unsigned flags, std::size_t map_size, Fault fault) {
    MDB_env* created = nullptr;
    check(mdb_env_create(&created), fault);
    Environment environment(created);
    check(mdb_env_set_mapsize(created, map_size), fault);
    check(mdb_env_open(created, file.alias().c_str(), flags | MDB_NOSUBDIR | MDB_NOLOCK, 0), fault);

    // LMDB leaves its descriptor to be inherited by whatever the host program runs.
    mdb_filehandle_t descriptor = -1;
    check(mdb_env_get_fd(created, &descriptor), fault);
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    return environment;
}

MainTable begin(MDB_env* environment, unsigned flags, Fault fault) {
    MDB_txn* begun = nullptr;
    check(mdb_txn_begin(environment, nullptr, flags, &begun), fault);
    MainTable table{Transaction(begun)};
    check(mdb_dbi_open(begun, nullptr, 0, &table.handle), fault);
    return table;
}

}  // namespace slidetb::core::lmdb
