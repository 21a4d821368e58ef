#include "query/lookup/database_set.hpp"

#include "common/tables/places.hpp"
#include "slidetb/tablebase.hpp"

namespace slidetb::core {

DatabaseSet::DatabaseSet(const std::vector<std::filesystem::path>& paths)
    : chosen_(!paths.empty()) {
    for (const std::filesystem::path& path : paths) open_place(path, false);
    if (chosen_) return;
    built_in_ = built_in_databases();
    open_last_ = &DatabaseSet::open_default_places;
}

DatabaseSet::DatabaseSet(std::span<const ByteView> databases) {
    for (const ByteView bytes : databases) {
        members_.emplace_back(false, "database " + std::to_string(members_.size() + 1), bytes);
    }
}

bool DatabaseSet::may_serve(const Colouring& goal, Metric metric) {
    const Frame frame = Frame::of(goal.shape(), goal.example().blank(), metric);
    const auto fits = [&](const TableHeader& table) {
        if (goal.is_ordinary()) return table.frame == frame && table.kind() != TableKind::distances;
        return table.frame.shape == frame.shape && table.frame.metric == metric;
    };
    const std::scoped_lock lock(mutex_);
    return std::ranges::any_of(members_, [&](const Member& member) {
        return std::ranges::any_of(member.database.tables(), fits);
    });
}

const void* DatabaseSet::keep(std::type_index type, const Frame& frame,
                              const std::function<Kept()>& make) {
    const std::scoped_lock lock(mutex_);
    for (const Shelved& shelved : shelf_) {
        if (shelved.frame == frame && shelved.type == type) return shelved.kept.get();
    }
    shelf_.push_back({type, frame, make()});
    return shelf_.back().kept.get();
}

DatabaseSet::Kept DatabaseSet::strongest(const Frame& frame, TableKind kind,
                                         const std::function<Kept(const Database&)>& open) {
    for (std::vector<const Member*> failed;;) {
        const Member* best = nullptr;
        std::uint64_t most = 0;
        for (const Member& member : members_) {
            const std::uint64_t entries = entries_for(member.database.tables(), frame, kind);
            if (entries <= most || std::ranges::count(failed, &member) > 0) continue;
            best = &member;
            most = entries;
        }
        // All move tables are as good, so with a built-in one, no file is even looked for.
        if ((best == nullptr || kind != TableKind::moves) && open_more()) continue;
        if (best == nullptr) return nullptr;
        try {
            return open(best->database);
        } catch (const Error& error) {
            pass_over(error, best->optional);
            failed.push_back(best);
        }
    }
}

bool DatabaseSet::open_more() {
    if (!built_in_.empty()) {
        members_.emplace_back(false, built_in_name, view_of(built_in_.front()));
        built_in_ = built_in_.subspan(1);
        return true;
    }
    if (open_last_ == nullptr) return false;
    (this->*open_last_)();
    open_last_ = nullptr;
    return true;
}

/// All of them or none, so that after an error every caller meets the same one.
void DatabaseSet::open_default_places() {
    const std::size_t members = members_.size();
    try {
        for (const std::filesystem::path& place : default_places()) open_place(place, true);
    } catch (...) {
        while (members_.size() > members) members_.pop_back();
        throw;
    }
}

void DatabaseSet::open_place(const std::filesystem::path& place, bool is_default) {
    std::error_code absent;
    const bool folder = is_directory(system_path(place), absent);
    if (absent && is_default) return;
    const bool optional = folder && is_default;
    const auto fail = [&](const Error& error) { pass_over(error, optional); };
    for (const std::filesystem::path& file :
         folder ? databases_in(place, fail) : std::vector{place}) {
        try {
            members_.emplace_back(optional, file);
        } catch (const Error& error) {
            fail(error);
        }
    }
}

void DatabaseSet::pass_over(const Error& error, bool optional) {
    if (!optional) throw Error(error);
    std::string warning = error.what() + std::string("; going on without it");
    if (std::ranges::count(warnings_, warning) == 0) warnings_.push_back(std::move(warning));
}

std::vector<const Database*> DatabaseSet::databases() {
    const std::scoped_lock lock(mutex_);
    while (open_more()) {
    }
    std::vector<const Database*> all;
    for (const Member& member : members_) all.push_back(&member.database);
    return all;
}

std::vector<std::string> DatabaseSet::warnings() {
    const std::scoped_lock lock(mutex_);
    return warnings_;
}

}  // namespace slidetb::core
