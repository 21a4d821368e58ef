#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "common/format/catalog.hpp"
#include "generator/progress.hpp"

// Databases that slidetb-gen would not write: with small patterns, or wrong but well sealed.
namespace slidetb::test {

inline const core::StepReport silent = [](const std::string& /*step*/, double /*share*/) {};

/// A frame, and what one table of it tracks.
struct Wanted {
    core::Frame frame;
    core::Tracked tracked{};
};

void write_database(const std::filesystem::path& path, const std::vector<Wanted>& tables);

/// A table with its streams decoded.
struct Table {
    core::TableHeader header;
    core::Bytes entries;
    core::Bytes rare;
};

std::vector<Table> read_tables(const std::filesystem::path& path);
void write_tables(const std::filesystem::path& path, const std::vector<Table>& tables);

/// LMDB's keys and values, read and written by liblmdb.
using Values = std::map<std::string, core::Bytes>;

Values read_records(const std::filesystem::path& path);

/// Makes the checksums in the records valid, whatever else is in them. Each pack has one block.
void write_records(const std::filesystem::path& path, const Values& records);

/// Changes a byte of the seal, counted from the file's end, and makes the seal's checksum valid.
void forge_seal(const std::filesystem::path& path, std::size_t from_end, std::uint8_t value);

/// Any pages, under a valid seal that vouches for none of them.
core::Bytes resealed(core::Bytes body);

}  // namespace slidetb::test
