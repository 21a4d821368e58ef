#pragma once

#include "common/format/catalog.hpp"
#include "common/workers/workers.hpp"
#include "generator/progress.hpp"
#include "generator/write/atomic_file.hpp"
#include "generator/write/lmdb.hpp"

namespace slidetb::core {

/// Writes a database: streams first, then the catalog and the seal. The same calls give the same
/// bytes, with any workers.
class Writer {
public:
    /// Fills `out` with the stream's bytes from `offset` on. Several threads call it at once.
    using Source = std::function<void(std::uint64_t offset, std::span<std::uint8_t> out)>;

    /// The most memory that writing takes.
    static constexpr std::uint64_t memory_needed = std::uint64_t{128} << 20U;

    Writer(const std::filesystem::path& path, Workers& workers);

    StreamHeader add(Codec codec, std::uint64_t length, const Source& source,
                     const StepReport& progress);
    StreamHeader add(Codec codec, ByteView bytes);

    /// Ends the file, and returns its size.
    std::uint64_t finish(std::span<const TableHeader> tables);

    /// Puts the finished file in its place.
    void publish() { file_.publish(); }

private:
    void commit();

    Workers& workers_;
    AtomicFile file_;
    lmdb::Environment environment_;
    lmdb::MainTable table_;
    std::uint64_t uncommitted_ = 0;
    std::uint32_t streams_ = 0;
};

}  // namespace slidetb::core
