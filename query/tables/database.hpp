#pragma once

#include <map>

#include "common/format/catalog.hpp"
#include "common/format/lmdb.hpp"
#include "common/format/seal.hpp"

namespace slidetb::core {

/// A database file, checked and mapped. It is safe to share between threads, and every Error that
/// it throws names the file.
class Database {
public:
    explicit Database(const std::filesystem::path& path);

    const std::filesystem::path& path() const { return path_; }
    std::uint64_t size() const { return file_.size(); }
    std::span<const TableHeader> tables() const { return tables_; }

    /// A block as it is stored, in the map, once it has passed its checksum.
    ByteView block(const StreamHeader& stream, std::uint64_t block) const;

    /// The bytes that a table's streams take in the file.
    std::uint64_t stored_size(const TableHeader& table) const;

    /// Checks every byte of the file.
    void check_body() const;

    template <class... Parts>
    Error damaged(const Parts&... cause) const {
        return named(path_, Error(Fault::damaged, cause...));
    }

private:
    static Error named(const std::filesystem::path& path, const Error& error);
    ByteView value(std::string_view key) const;

    std::filesystem::path path_;
    File file_;
    Seal seal_;
    lmdb::Environment environment_;
    // LMDB does not let threads share a transaction, so the constructor looks up every value, and
    // the transaction only keeps them valid.
    lmdb::MainTable table_;
    std::map<std::string_view, ByteView> values_;
    std::vector<TableHeader> tables_;
};

}  // namespace slidetb::core
