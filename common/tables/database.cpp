#include "common/tables/database.hpp"

namespace slidetb::core {
namespace {

constexpr const char* overwritten = "it has been changed since it was opened";

std::shared_ptr<const MappedFile> map_file(const std::filesystem::path& path) try {
    return std::make_shared<MappedFile>(path);
} catch (const Error& error) {
    throw Error(error.code(), text_of(path) + ": " + error.what());
}

}  // namespace

Database::Database(const std::filesystem::path& path)
    : name_(text_of(path)), file_(map_file(path)), source_(*file_) {
    read();
}

Database::Database(std::string name, ByteView bytes) : name_(std::move(name)), source_(bytes) {
    read();
}

void Database::read() try {
    ending_ = source_.last(std::min<std::uint64_t>(size(), Seal::tail_length));
    seal_ = Seal::check(source_);
    records_ = read_btree(source_, seal_.body_length);
    Bytes room;
    tables_ = decode_catalog(source_.read(value(catalog_key), room));
    if (changed()) throw Error(Code::damaged, overwritten);
} catch (const Error& error) {
    throw named(error);
}

/// A copy keeps the time of its original, if it is told to. An overwrite that is still going on has
/// not reached the end. So both the time and the last bytes are checked.
bool Database::changed() const {
    return file_ && (file_->written_to() || source_.last(ending_.size()) != ending_);
}

void Database::require_unchanged() const try {
    if (changed()) throw Error(Code::damaged, overwritten);
} catch (const Error& error) {
    throw named(error);
}

Error Database::named(const Error& error) const {
    return {error.code(),
            name_ + (error.code() == Code::damaged ? " is damaged: " : ": ") + error.what()};
}

Extent Database::value(const std::string& key) const {
    const auto found = records_.find(key);
    if (found == records_.end()) throw Error(Code::damaged, "a record is missing");
    return found->second;
}

/// Another database's blocks would pass that one's checksums, so these must be the original's.
std::vector<BlockEntry> Database::directory(const StreamHeader& stream, std::uint64_t pack) const
    try {
    std::vector<BlockEntry> entries =
        read_directory(source_, value(pack_key(stream.number, pack)), blocks_in(stream, pack));
    if (changed()) throw Error(Code::damaged, overwritten);
    return entries;
} catch (const Error& error) {
    throw named(error);
}

ByteView Database::block(const StreamHeader& stream, std::uint64_t number, const BlockEntry& entry,
                         Bytes& room) const try {
    // No block is stored larger than it is, which also bounds the copy.
    if (entry.stored.length <= stream.length_of(number)) {
        const ByteView stored = source_.read(entry.stored, room);
        if (block_checksum(stored, stream.number, number) == entry.checksum) return stored;
    }
    throw Error(Code::damaged,
                changed() ? overwritten : block_name(stream, number) + " fails its checksum");
} catch (const Error& error) {
    throw named(error);
}

std::uint64_t Database::stored_size(const TableHeader& table) const try {
    std::uint64_t size = 0;
    for (const StreamHeader& stream : {table.entries, table.rare}) {
        for (std::uint64_t pack = 0; pack < packs_in(stream); ++pack) {
            size += value(pack_key(stream.number, pack)).length;
        }
    }
    return size;
} catch (const Error& error) {
    throw named(error);
}

void Database::check_body() const try { seal_.check_body(source_); } catch (const Error& error) {
    throw named(error);
}

}  // namespace slidetb::core
