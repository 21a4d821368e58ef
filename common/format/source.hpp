#pragma once

#include "common/format/bytes.hpp"
#include "common/system/file.hpp"

namespace slidetb::core {

/// A stretch of a file.
struct Extent {
    std::uint64_t offset = 0;
    std::uint64_t length = 0;
};

/// The bytes of a database. Those in a buffer stay as they are, and are read in place. Those in a
/// map can change or vanish at any moment, so they are copied, and it is the copy that is checked.
class Source {
public:
    explicit Source(ByteView buffer) : bytes_(buffer) {}
    /// The file must outlive it.
    explicit Source(const MappedFile& file) : bytes_(file.bytes()), file_(&file) {}

    std::uint64_t size() const { return bytes_.size(); }

    /// The bytes, in place or in `room`. It is damage if they are not all there.
    ByteView read(Extent extent, Bytes& room) const;
    /// A copy of so many at the end.
    Bytes last(std::uint64_t length) const;

private:
    ByteView bytes_;
    const MappedFile* file_ = nullptr;
};

}  // namespace slidetb::core
