#include "tests/support/databases.hpp"

#include <cstring>

#include "common/format/pack.hpp"
#include "common/format/seal.hpp"
#include "common/tables/stream.hpp"
#include "generator/api/new_database.hpp"
#include "generator/write/sealing.hpp"
#include "tests/support/scratch.hpp"

namespace slidetb::test {

using namespace core;

namespace {

constexpr std::size_t map_size = std::size_t{1} << 24U;

Bytes decoded(const Database& database, const StreamHeader& header) {
    BlockCache cache;
    const Stream stream(database, header, header.length, cache);
    Bytes bytes(header.length);
    for (std::size_t i = 0; i < bytes.size(); ++i) bytes[i] = stream[i];
    return bytes;
}

void mend_checksum(const std::string& key, Bytes& value) try {
    ByteReader fields(value);
    std::uint64_t sum = 0;
    if (key == catalog_key) {
        fields.take(sizeof sum);
        sum = checksum(fields.rest());
        std::memcpy(value.data(), &sum, sizeof sum);
        return;
    }
    ByteReader block(value);
    block.take(fields.take<std::uint32_t>());
    sum = block_checksum(block.take(fields.take<std::uint32_t>()), key[4] & 0xFF, 0);
    fields.take(sizeof sum);
    std::memcpy(&value[8], &sum, sizeof sum);
} catch (const Error&) {
    // There is nothing whole to make a checksum of.
}

}  // namespace

void write_database(const std::filesystem::path& path, const std::vector<Wanted>& tables) {
    Workers workers(2);
    Writer writer(path, workers);
    std::vector<TableHeader> headers(tables.size());
    std::ranges::transform(tables, headers.begin(), [&](const Wanted& table) {
        return add_table(writer, table.frame, table.tracked, workers, silent);
    });
    writer.finish(headers);
    writer.publish();
}

std::vector<Table> read_tables(const std::filesystem::path& path) {
    const Database database(path);
    std::vector<Table> tables;
    for (const TableHeader& header : database.tables()) {
        tables.push_back(
            {header, decoded(database, header.entries), decoded(database, header.rare)});
    }
    return tables;
}

void write_tables(const std::filesystem::path& path, const std::vector<Table>& tables) {
    Workers workers(1);
    Writer writer(path, workers);
    std::vector<TableHeader> headers;
    for (const Table& table : tables) {
        TableHeader& header = headers.emplace_back(table.header);
        header.entries = writer.add(header.entries.codec, table.entries);
        header.rare = writer.add(header.rare.codec, table.rare);
    }
    writer.finish(headers);
    writer.publish();
}

Values read_records(const std::filesystem::path& path) {
    const auto environment = lmdb::open(path, MDB_RDONLY, map_size);
    const lmdb::MainTable table = lmdb::begin(environment.get(), MDB_RDONLY);
    Values records;
    MDB_cursor* cursor = nullptr;
    lmdb::check(mdb_cursor_open(table.transaction.get(), table.handle, &cursor));
    for (MDB_val key{}, value{}; mdb_cursor_get(cursor, &key, &value, MDB_NEXT) == MDB_SUCCESS;) {
        const auto* bytes = static_cast<const std::uint8_t*>(value.mv_data);
        records.emplace(std::string(static_cast<const char*>(key.mv_data), key.mv_size),
                        Bytes(bytes, bytes + value.mv_size));
    }
    mdb_cursor_close(cursor);
    return records;
}

void write_records(const std::filesystem::path& path, const Values& records) {
    AtomicFile file(path);
    auto environment = lmdb::open(file.path(), MDB_NOSYNC, map_size);
    lmdb::MainTable table = lmdb::begin(environment.get(), 0);
    for (auto [key, bytes] : records) {
        mend_checksum(key, bytes);
        std::ranges::copy(bytes, lmdb::reserve(table, key, bytes.size()).begin());
    }
    lmdb::check(mdb_txn_commit(table.transaction.release()));
    seal(file, std::move(environment));
    file.publish();
}

void forge_seal(const std::filesystem::path& path, std::size_t from_end, std::uint8_t value) {
    std::string text = contents(path);
    const std::span bytes(reinterpret_cast<std::uint8_t*>(text.data()), text.size());
    const std::span seal = bytes.last(ByteReader(bytes.last(24)).take<std::uint32_t>());
    seal[seal.size() - 1 - from_end % seal.size()] = value;
    const std::uint64_t sum = checksum(seal.first(seal.size() - 16));
    std::memcpy(seal.last(16).data(), &sum, sizeof sum);
    save(path, text);
}

Bytes resealed(Bytes body) {
    append(body,
           Seal{body.size(), checksum(Source(body), std::array{Extent{0, body.size()}}), 0, {}}
               .encode());
    return body;
}

}  // namespace slidetb::test
