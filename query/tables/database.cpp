#include "query/tables/database.hpp"

#include "common/format/pack.hpp"

namespace slidetb::core {
namespace {

// LMDB rounds this up to the file's size. Left unset, it would reserve the writer's map.
constexpr std::size_t smallest_map = 1;

}  // namespace

Database::Database(const std::filesystem::path& path) try
    : path_(path),
      file_(File::open(path)),
      seal_(Seal::check(file_)),
      environment_(lmdb::open(file_, MDB_RDONLY | MDB_NOTLS, smallest_map, Fault::unsupported)),
      table_(lmdb::begin(environment_.get(), MDB_RDONLY, Fault::damaged)),
      values_(lmdb::all_values(table_)),
      tables_(decode_catalog(value(catalog_key))) {
} catch (const Error& error) {
    throw named(path, error);
}

Error Database::named(const std::filesystem::path& path, const Error& error) {
    return Error(error.fault(), path.string(), error.fault() == Fault::damaged ? " is damaged" : "",
                 ": ", error.what());
}

ByteView Database::value(std::string_view key) const {
    const auto found = values_.find(key);
    if (found == values_.end()) throw Error(Fault::damaged, "a record is missing");
    return found->second;
}

ByteView Database::block(const StreamHeader& stream, std::uint64_t block) const try {
    return checked_block(value(pack_key(stream.number, block / blocks_per_pack)), stream.number,
                         block);
} catch (const Error& error) {
    throw named(path_, error);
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
    throw named(path_, error);
}

void Database::check_body() const try {
    seal_.check_body(file_);  // to its last byte
} catch (const Error& error) {
    throw named(path_, error);
}

}  // namespace slidetb::core
