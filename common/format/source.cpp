#include "common/format/source.hpp"

namespace slidetb::core {

ByteView Source::read(Extent extent, Bytes& room) const {
    const ByteView bytes = slice(bytes_, extent.offset, extent.length);
    if (file_ == nullptr) return bytes;
    room.resize(bytes.size());
    if (file_->copy(bytes, room.data())) return room;
    throw Error(Code::damaged, "it has been cut off, or its disk has failed");
}

Bytes Source::last(std::uint64_t length) const {
    Bytes room;
    const ByteView bytes = read({size() - length, length}, room);
    return {bytes.begin(), bytes.end()};
}

}  // namespace slidetb::core
