#include "generator/write/lmdb.hpp"

#include <cerrno>

namespace slidetb::core::lmdb {

void check(int status) {
    if (status == ENOMEM) throw std::bad_alloc();
    const Code code = status == EMFILE || status == ENFILE ? Code::gave_up : Code::unwritable;
    if (status != MDB_SUCCESS) throw Error(code, mdb_strerror(status));
}

Environment open(const std::filesystem::path& path, unsigned flags, std::size_t map_size) {
    MDB_env* created = nullptr;
    check(mdb_env_create(&created));
    Environment environment(created);
    check(mdb_env_set_mapsize(created, map_size));
    check(mdb_env_open(created, text_of(system_path(path)).c_str(),
                       flags | MDB_NOSUBDIR | MDB_NOLOCK, 0));

    // LMDB leaves its descriptor to be inherited by whatever the host program runs.
    mdb_filehandle_t handle{};
    check(mdb_env_get_fd(created, &handle));
    keep_from_children(handle);
    return environment;
}

MainTable begin(MDB_env* environment, unsigned flags) {
    MDB_txn* begun = nullptr;
    check(mdb_txn_begin(environment, nullptr, flags, &begun));
    MainTable table{Transaction(begun)};
    check(mdb_dbi_open(begun, nullptr, 0, &table.handle));
    return table;
}

std::span<std::uint8_t> reserve(const MainTable& table, std::string key, std::size_t length) {
    MDB_val name{key.size(), key.data()};
    MDB_val value{length, nullptr};
    check(mdb_put(table.transaction.get(), table.handle, &name, &value, MDB_APPEND | MDB_RESERVE));
    return {static_cast<std::uint8_t*>(value.mv_data), length};
}

Size size_of(MDB_env* environment) {
    MDB_envinfo info{};
    MDB_stat stat{};
    check(mdb_env_info(environment, &info));
    check(mdb_env_stat(environment, &stat));
    return {info.me_last_pgno + 1, stat.ms_psize};
}

}  // namespace slidetb::core::lmdb
