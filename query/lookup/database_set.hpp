#pragma once

#include <functional>
#include <list>
#include <typeindex>

#include "common/puzzle/colouring.hpp"
#include "common/tables/block_cache.hpp"
#include "common/tables/database.hpp"

namespace slidetb::core {

/// Some databases. The strongest tables that any of them has for a frame serve it, and of equals,
/// the first. Safe to share between threads.
class DatabaseSet {
public:
    /// Each path is a file, or a folder of `*.mdb` files, and is opened now. With none, the
    /// built-in databases and then the default places are opened as they are needed.
    explicit DatabaseSet(const std::vector<std::filesystem::path>& paths);
    /// The bytes must outlive it.
    explicit DatabaseSet(std::span<const ByteView> databases);

    /// Built-in ones, which are opened as they are needed.
    explicit DatabaseSet(std::span<const std::span<const std::byte>> built_in)
        : built_in_(built_in) {}

    /// Whether those that are open have a table of the goal's frame or, if it asks for less, of its
    /// shape.
    bool may_serve(const Colouring& goal, Metric metric);

    /// Whether the caller chose the databases.
    bool chosen() const { return chosen_; }

    /// A frame's tables of `Tables::kind`, which `Tables::open` makes once. Null if there are none.
    template <class Tables>
    const Tables* tables(const Frame& frame) {
        const auto open = [&](const Database& database) -> Kept {
            return Tables::open(database, frame, cache_);
        };
        return static_cast<const Tables*>(
            keep(typeid(Tables), frame, [&] { return strongest(frame, Tables::kind, open); }));
    }

    /// Something else that a layer above keeps for a frame, from one call to the next.
    template <class Cache>
    const Cache& cache(const Frame& frame) {
        return *static_cast<const Cache*>(
            keep(typeid(Cache), frame, [] { return std::make_shared<Cache>(); }));
    }

    std::vector<const Database*> databases();
    /// Why each file was passed over, so far. Only those in a default folder are.
    std::vector<std::string> warnings();

private:
    using Kept = std::shared_ptr<const void>;

    struct Member {
        template <class... From>
        explicit Member(bool is_optional, const From&... from)
            : database(from...), optional(is_optional) {}

        Database database;
        bool optional;  // whether it was only found in a default folder
    };

    struct Shelved {
        std::type_index type;
        Frame frame;
        Kept kept;
    };

    const void* keep(std::type_index type, const Frame& frame, const std::function<Kept()>& make);
    Kept strongest(const Frame& frame, TableKind kind,
                   const std::function<Kept(const Database&)>& open);
    bool open_more();
    void open_default_places();
    void open_place(const std::filesystem::path& place, bool is_default);
    void pass_over(const Error& error, bool optional);

    ForkSafeMutex mutex_;
    bool chosen_ = true;
    std::span<const std::span<const std::byte>> built_in_;  // those not yet opened
    /// A pointer, so that an app that has only buffers links nothing about folders.
    void (DatabaseSet::*open_last_)() = nullptr;
    std::list<Member> members_;
    std::vector<std::string> warnings_;
    BlockCache cache_;
    std::vector<Shelved> shelf_;
};

/// Every ordinary goal of up to so many cells has a built-in move table.
inline constexpr unsigned most_cells_built_in = 9;

/// The `Database::name` of a built-in database.
inline constexpr const char* built_in_name = "(built in)";

}  // namespace slidetb::core
