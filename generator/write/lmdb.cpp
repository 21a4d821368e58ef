#include "generator/write/lmdb.hpp"

#include <cerrno>

namespace slidetb::core::lmdb {

void check(int status, Code code) {
    if (status == ENOMEM) throw std::bad_alloc();
    if (status == EMFILE || status == ENFILE) code = Code::gave_up;
    if (status != MDB_SUCCESS) throw Error(code, mdb_strerror(status));
}

Environment open(const std::filesystem::path& path, unsigned flags, std::size_t map_size,
                 Code code) {
    MDB_env* created = nullptr;
    check(mdb_env_create(&created), code);
    Environment environment(created);
    check(mdb_env_set_mapsize(created, map_size), code);
    check(mdb_env_open(created, text_of(path).c_str(), flags | MDB_NOSUBDIR | MDB_NOLOCK, 0), code);

    // LMDB leaves its descriptor to be inherited by whatever the host program runs.
    mdb_filehandle_t handle{};
    check(mdb_env_get_fd(created, &handle), code);
    keep_from_children(handle);
    return environment;
}

MainTable begin(MDB_env* environment, unsigned flags, Code code) {
    MDB_txn* begun = nullptr;
    check(mdb_txn_begin(environment, nullptr, flags, &begun), code);
    MainTable table{Transaction(begun)};
    check(mdb_dbi_open(begun, nullptr, 0, &table.handle), code);
    return table;
}

Records all_values(const MainTable& table) {
    MDB_cursor* opened = nullptr;
    check(mdb_cursor_open(table.transaction.get(), table.handle, &opened), Code::damaged);
    const std::unique_ptr<MDB_cursor, Close> cursor(opened);
    Records values;
    while (true) {
        MDB_val key{};
        MDB_val value{};
        const int status = mdb_cursor_get(opened, &key, &value, MDB_NEXT);
        if (status == MDB_NOTFOUND) return values;
        check(status, Code::damaged);
        values.emplace(std::string_view(static_cast<const char*>(key.mv_data), key.mv_size),
                       ByteView(static_cast<const std::uint8_t*>(value.mv_data), value.mv_size));
    }
}

std::span<std::uint8_t> reserve(const MainTable& table, std::string key, std::size_t length) {
    MDB_val name{key.size(), key.data()};
    MDB_val value{length, nullptr};
    check(mdb_put(table.transaction.get(), table.handle, &name, &value, MDB_APPEND | MDB_RESERVE),
          Code::unwritable);
    return {static_cast<std::uint8_t*>(value.mv_data), length};
}

Size size_of(MDB_env* environment) {
    MDB_envinfo info{};
    MDB_stat stat{};
    check(mdb_env_info(environment, &info), Code::unwritable);
    check(mdb_env_stat(environment, &stat), Code::unwritable);
    return {info.me_last_pgno + 1, stat.ms_psize};
}

}  // namespace slidetb::core::lmdb
