#include "query/tables/database_set.hpp"

#include <utility>

#include "query/tables/places.hpp"

namespace slidetb::core {
namespace {

namespace fs = std::filesystem;

/// A move table beats any patterns, and more entries beat fewer.
std::uint64_t strength(const Database& database, const Frame& frame) {
    std::uint64_t entries = 0;
    for (const TableHeader& table : database.tables()) {
        if (table.frame != frame) continue;
        if (table.kind == TableKind::moves) return UINT64_MAX;
        entries += table.total();
    }
    return entries;
}

std::unique_ptr<Tables> tables_in(const Database& database, const Frame& frame, BlockCache& cache) {
    auto tables = std::make_unique<Tables>();
    for (const TableHeader& header : database.tables()) {
        if (header.frame != frame || header.kind != TableKind::moves) continue;
        tables->moves.emplace(database, header, cache);
        tables->rare.emplace(database, header, cache);
        return tables;
    }
    for (const TableHeader& header : database.tables()) {
        if (header.frame == frame && header.is_coloured() &&
            tables->colours.size() < ColourTable::max_per_frame) {
            tables->colours.emplace_back(database, header, cache);
        }
    }
    if (tables->colours.empty()) tables->patterns.emplace(database, frame, cache);
    return tables;
}

}  // namespace

DatabaseSet::DatabaseSet(const std::vector<fs::path>& paths) : chosen_(!paths.empty()) {
    for (fs::path& place : chosen_ ? std::vector(paths) : default_places()) {
        unopened_.push_back(std::move(place));
    }
    if (chosen_) {
        databases();
    } else {
        built_in_ = built_in_databases();
    }
}

DatabaseSet::DatabaseSet(std::span<const ByteView> databases) : chosen_(true) {
    for (const ByteView bytes : databases) {
        const std::string name = concat("database ", places_.size() + 1);
        places_.emplace_back().databases.emplace_back(name, bytes);
    }
}

/// A place that fails stays first in line, so that every caller meets the same error.
bool DatabaseSet::open_another() {
    for (; !unopened_.empty(); unopened_.pop_front()) {
        std::error_code absent;
        const fs::file_status status = fs::status(unopened_.front(), absent);
        if (absent && !chosen_) continue;
        open(unopened_.front(), fs::is_directory(status));
        unopened_.pop_front();
        return true;
    }
    if (built_in_.empty()) return false;
    places_.emplace_back().databases.emplace_back("(built in)", built_in_.front());
    places_.back().built_in = true;
    built_in_ = built_in_.subspan(1);
    return true;
}

void DatabaseSet::open(const fs::path& path, bool folder) {
    Place place{{}, folder && !chosen_};
    for (const fs::path& file : folder ? databases_in(path) : std::vector{path}) {
        try {
            place.databases.emplace_back(file);
        } catch (const Error& error) {
            if (!place.searched) throw;
            pass_over(error);
        }
    }
    places_.push_back(std::move(place));
}

std::unique_ptr<Tables> DatabaseSet::strongest(const Place& place, const Frame& frame) {
    std::multimap<std::uint64_t, const Database*, std::greater<>> by_strength;
    for (const Database& database : place.databases) {
        if (const std::uint64_t entries = strength(database, frame)) {
            by_strength.emplace(entries, &database);
        }
    }
    for (const auto& [entries, database] : by_strength) {
        try {
            return tables_in(*database, frame, cache_);
        } catch (const Error& error) {
            if (!place.searched) throw;
            pass_over(error);
        }
    }
    return nullptr;
}

void DatabaseSet::pass_over(const Error& error) {
    warnings_.push_back(concat(error.what(), "; going on without it"));
}

const Tables& DatabaseSet::tables(const Frame& frame) {
    const std::scoped_lock lock(mutex_);
    if (const auto known = tables_.find(frame); known != tables_.end()) return *known->second;
    std::unique_ptr<Tables> tables;
    for (std::size_t i = 0; !tables && (i < places_.size() || open_another()); ++i) {
        tables = strongest(places_[i], frame);
        if (tables) tables->built_in = places_[i].built_in;
    }
    if (!tables) tables = std::make_unique<Tables>();
    return *tables_.emplace(frame, std::move(tables)).first->second;
}

std::vector<const Database*> DatabaseSet::databases() {
    const std::scoped_lock lock(mutex_);
    std::vector<const Database*> all;
    for (std::size_t i = 0; i < places_.size() || open_another(); ++i) {
        for (const Database& database : places_[i].databases) all.push_back(&database);
    }
    return all;
}

std::vector<std::string> DatabaseSet::warnings() {
    const std::scoped_lock lock(mutex_);
    return warnings_;
}

}  // namespace slidetb::core
