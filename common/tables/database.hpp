#pragma once

#include <filesystem>
#include <optional>

#include "common/format/btree.hpp"
#include "common/format/catalog.hpp"
#include "common/format/pack.hpp"
#include "common/format/seal.hpp"

namespace slidetb::core {

/// A database's bytes, checked. It is safe to share between threads, and every Error that it throws
/// names it.
class Database {
public:
    explicit Database(const std::filesystem::path& path);
    /// The bytes must outlive it.
    Database(std::string name, ByteView bytes);

    const std::string& name() const { return name_; }
    std::uint64_t size() const { return source_.size(); }
    unsigned format() const { return seal_.format; }
    std::span<const TableHeader> tables() const { return tables_; }
    /// Equal for copies of one file.
    std::uint64_t digest() const { return seal_.body_checksum; }

    /// Where each block of a pack is, and its checksum, in the file as it was opened.
    std::vector<BlockEntry> directory(const StreamHeader& stream, std::uint64_t pack) const;
    /// A block as it is stored, in place or in `room`, once it has passed its checksum.
    ByteView block(const StreamHeader& stream, std::uint64_t number, const BlockEntry& entry,
                   Bytes& room) const;
    /// The bytes that a table's streams take in the file.
    std::uint64_t stored_size(const TableHeader& table) const;
    /// Checks every byte of the file.
    void check_body() const;
    /// Throws if the file has been written to since it was opened.
    void require_unchanged() const;

    Error damaged(const std::string& cause) const { return named({Code::damaged, cause}); }

private:
    void read();
    bool changed() const;
    Error named(const Error& error) const;
    Extent value(const std::string& key) const;

    std::string name_;
    std::shared_ptr<const MappedFile> file_;
    Source source_;
    Bytes ending_;  // which sums the whole file up
    Seal seal_;
    Records records_;
    std::vector<TableHeader> tables_;
};

}  // namespace slidetb::core
