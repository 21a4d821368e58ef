#pragma once

#include "common/format/btree.hpp"
#include "common/format/catalog.hpp"
#include "common/format/seal.hpp"
#include "common/system/file.hpp"

namespace slidetb::core {

/// A database's bytes, checked. It is safe to share between threads, and every Error that it throws
/// names it.
class Database {
public:
    explicit Database(const std::filesystem::path& path);
    /// The bytes must outlive it.
    Database(std::string name, ByteView bytes);

    const std::string& name() const { return name_; }
    std::uint64_t size() const { return bytes_.size(); }
    unsigned format() const { return seal_.format; }
    std::span<const TableHeader> tables() const { return tables_; }
    const Records& records() const { return records_; }

    /// Equal for copies of one file.
    std::uint64_t digest() const { return seal_.body_checksum; }

    /// A block as it is stored, in place, once it has passed its checksum.
    ByteView block(const StreamHeader& stream, std::uint64_t block) const;

    /// The bytes that a table's streams take in the file.
    std::uint64_t stored_size(const TableHeader& table) const;

    /// Checks every byte of the file.
    void check_body() const;

    template <class... Parts>
    Error damaged(const Parts&... cause) const {
        return named(failure(Code::damaged, cause...));
    }

private:
    void read();
    Error named(const Error& error) const;
    ByteView value(std::string_view key) const;

    std::string name_;
    std::optional<MappedFile> file_;
    ByteView bytes_;
    Seal seal_;
    Records records_;
    std::vector<TableHeader> tables_;
};

}  // namespace slidetb::core
