#pragma once

#include <lmdb.h>

#include <memory>

#include "common/error.hpp"
#include "common/system/file.hpp"

namespace slidetb::core::lmdb {

struct Close {
    void operator()(MDB_env* environment) const { mdb_env_close(environment); }
    void operator()(MDB_txn* transaction) const { mdb_txn_abort(transaction); }
    void operator()(MDB_cursor* cursor) const { mdb_cursor_close(cursor); }
};

using Environment = std::unique_ptr<MDB_env, Close>;
using Transaction = std::unique_ptr<MDB_txn, Close>;
using Cursor = std::unique_ptr<MDB_cursor, Close>;

/// Throws unless `status` is success: std::bad_alloc for lack of memory, otherwise `fault`.
void check(int status, Fault fault);

/// Opens this very file, with no lock file beside it. None is needed: a database is written once,
/// by one process, and only then renamed to where readers find it.
Environment open(const File& file, unsigned flags, std::size_t map_size, Fault fault);

struct MainTable {
    Transaction transaction;
    MDB_dbi handle = 0;
};

/// Begins a transaction on LMDB's unnamed database.
MainTable begin(MDB_env* environment, unsigned flags, Fault fault);

}  // namespace slidetb::core::lmdb
