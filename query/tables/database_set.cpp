#include "query/tables/database_set.hpp"

#include <utility>

#include "query/tables/places.hpp"

namespace slidetb::core {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> databases_in(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator at(folder, error); !error && at != end(at); at.increment(error)) {
        std::error_code dangling;
        if (at->path().extension() == ".mdb" && at->is_regular_file(dangling)) files.push_back(*at);
    }
    if (error) {
        const Error cause = system_failure(Code::missing, error);
        throw failure(cause.code(), text_of(folder), ": ", cause.what());
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace

DatabaseSet::DatabaseSet(const std::vector<fs::path>& paths) : chosen_(!paths.empty()) {
    for (fs::path& place : chosen_ ? std::vector(paths) : default_places()) {
        unopened_.push_back(std::move(place));
    }
    if (chosen_) databases();
}

DatabaseSet::DatabaseSet(std::span<const ByteView> databases) : chosen_(true) {
    for (const ByteView bytes : databases) {
        databases_.emplace_back(concat("database ", databases_.size() + 1), bytes);
    }
}

/// A place that fails stays first in line, so that every caller meets the same error.
bool DatabaseSet::open_another() {
    while (!unopened_.empty()) {
        std::error_code absent;
        const fs::file_status status = fs::status(unopened_.front(), absent);
        if (fs::is_directory(status)) {
            const std::vector<fs::path> files = databases_in(unopened_.front());
            unopened_.pop_front();
            unopened_.insert(unopened_.begin(), files.begin(), files.end());
        } else if (absent && !chosen_) {
            unopened_.pop_front();
        } else {
            databases_.emplace_back(unopened_.front());
            unopened_.pop_front();
            return true;
        }
    }
    return !chosen_ && open_built_in();
}

bool DatabaseSet::open_built_in() {
    if (std::exchange(built_in_open_, true)) return false;
    databases_.emplace_back("(built in)", built_in_database());
    return true;
}

const Tables& DatabaseSet::tables(const Frame& frame) {
    const std::scoped_lock lock(mutex_);
    if (const auto known = tables_.find(frame); known != tables_.end()) return *known->second;
    auto tables = std::make_unique<Tables>();
    for (std::size_t i = 0; i < databases_.size() || open_another(); ++i) {
        const Database& database = databases_[i];
        const auto header = std::ranges::find(database.tables(), frame, &TableHeader::frame);
        if (header == database.tables().end()) continue;
        if (header->kind == TableKind::moves) {
            tables->moves.emplace(database, *header, cache_);
            tables->rare.emplace(database, *header, cache_);
        } else {
            tables->patterns.emplace(database, frame, cache_);
        }
        break;
    }
    return *tables_.emplace(frame, std::move(tables)).first->second;
}

std::vector<const Database*> DatabaseSet::databases() {
    const std::scoped_lock lock(mutex_);
    std::vector<const Database*> all;
    while (all.size() < databases_.size() || open_another()) all.push_back(&databases_[all.size()]);
    return all;
}

}  // namespace slidetb::core
