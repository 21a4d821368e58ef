#include "query/tables/database.hpp"

#include "common/format/pack.hpp"

namespace slidetb::core {

Database::Database(const std::filesystem::path& path) : name_(text_of(path)) {
    try {
        bytes_ = file_.emplace(path).bytes();
    } catch (const Error& error) {
        throw named(error);
    }
    read();
}

Database::Database(std::string name, ByteView bytes) : name_(std::move(name)), bytes_(bytes) {
    read();
}

void Database::read() try {
    seal_ = Seal::check(bytes_);
    records_ = read_btree(slice(bytes_, 0, seal_.body_length));
    tables_ = decode_catalog(value(catalog_key));
    if (format_needed(tables_) > seal_.format) {
        throw failure(Code::damaged, "its tables are not those of format ", seal_.format);
    }
} catch (const Error& error) {
    throw named(error);
}

Error Database::named(const Error& error) const {
    return failure(error.code(), name_, error.code() == Code::damaged ? " is damaged" : "", ": ",
                   error.what());
}

ByteView Database::value(std::string_view key) const {
    const auto found = records_.find(key);
    if (found == records_.end()) throw failure(Code::damaged, "a record is missing");
    return found->second;
}

ByteView Database::block(const StreamHeader& stream, std::uint64_t block) const try {
    return checked_block(value(pack_key(stream.number, block / blocks_per_pack)), stream.number,
                         block);
} catch (const Error& error) {
    throw named(error);
}

std::uint64_t Database::stored_size(const TableHeader& table) const try {
    std::uint64_t size = 0;
    for (const StreamHeader& stream : {table.entries, table.rare}) {
        for (std::uint64_t pack = 0; pack < packs_in(stream); ++pack) {
            size += value(pack_key(stream.number, pack)).size();
        }
    }
    return size;
} catch (const Error& error) {
    throw named(error);
}

void Database::check_body() const try { seal_.check_body(bytes_); } catch (const Error& error) {
    throw named(error);
}

}  // namespace slidetb::core
