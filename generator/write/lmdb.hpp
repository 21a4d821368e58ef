#pragma once

#include <lmdb.h>

#include <memory>

#include "common/system/file.hpp"

namespace slidetb::core::lmdb {

static_assert(sizeof(std::size_t) == 8, "liblmdb writes its pages in the machine's word size");

struct Close {
    void operator()(MDB_env* environment) const { mdb_env_close(environment); }
    void operator()(MDB_txn* transaction) const { mdb_txn_abort(transaction); }
};

using Environment = std::unique_ptr<MDB_env, Close>;
using Transaction = std::unique_ptr<MDB_txn, Close>;

/// Throws unless `status` is success; for lack of memory, std::bad_alloc.
void check(int status);

/// Opens a file with no lock file beside it. None is needed: a database is written once,
/// by one process, and only then renamed to where readers find it.
Environment open(const std::filesystem::path& path, unsigned flags, std::size_t map_size);

struct MainTable {
    Transaction transaction;
    MDB_dbi handle = 0;
};

/// Begins a transaction on LMDB's unnamed database.
MainTable begin(MDB_env* environment, unsigned flags);

/// Room for a value, whose key must sort after all earlier ones.
std::span<std::uint8_t> reserve(const MainTable& table, std::string key, std::size_t length);

struct Size {
    std::uint64_t pages = 0;
    std::uint64_t page_size = 0;

    std::uint64_t bytes() const { return pages * page_size; }
};

/// What the committed transactions have used.
Size size_of(MDB_env* environment);

}  // namespace slidetb::core::lmdb
