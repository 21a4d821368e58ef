#include "common/format/seal.hpp"

#include <algorithm>
#include <array>

#include "common/format/btree.hpp"

namespace slidetb::core {
namespace {

constexpr std::array<std::uint8_t, 8> magic{'s', 'l', 'i', 'd', 'e', 't', 'b', '\n'};

constexpr std::size_t tail_length = Seal::tail_length;
constexpr std::size_t unchecked_length = 16;
constexpr std::size_t max_seal_length = std::size_t{1} << 20U;

constexpr std::uint64_t piece_length = std::uint64_t{1} << 16U;

void require_seal(const Source& file) {
    if (has_seal(file)) return;
    if (file.size() == 0) throw Error(Code::damaged, "the file is empty");
    if (!starts_like_lmdb(file)) throw Error(Code::unsupported, "not a slidetb database");
    throw Error(Code::damaged,
                "an LMDB file without slidetb's seal: it is cut off, or another program's, or "
                "was copied with mdb_copy rather than cp");
}

/// The whole seal, once its own checksum and its version have passed.
Bytes read_seal(const Source& file) {
    const Bytes tail = file.last(tail_length);
    ByteReader fields(tail);
    const auto length = fields.take<std::uint32_t>();
    const auto version = fields.take<std::uint32_t>();
    if (length < tail_length || length > std::min<std::uint64_t>(file.size(), max_seal_length)) {
        throw Error(Code::damaged, "the seal's length is wrong");
    }
    Bytes seal = file.last(length);
    if (checksum(ByteView(seal).first(length - unchecked_length)) != fields.take<std::uint64_t>()) {
        throw Error(Code::damaged, "the seal fails its checksum");
    }
    if (version < 1 || version > latest_format) {
        throw Error(Code::unsupported, "it has format version " + std::to_string(version) +
                                           ", and this slidetb reads versions 1 to " +
                                           std::to_string(latest_format) + ": upgrade slidetb");
    }
    return seal;
}

}  // namespace

Bytes Seal::encode() const {
    Bytes bytes;
    append(bytes, body_length);
    append(bytes, body_checksum);
    append(bytes, tree_checksum);
    for (const Extent& extent : tree) {
        append(bytes, extent.offset);
        append(bytes, extent.length);
    }
    append(bytes, static_cast<std::uint32_t>(bytes.size() + tail_length));
    append(bytes, format);
    append(bytes, checksum(bytes));
    append(bytes, magic);
    return bytes;
}

Seal Seal::check(const Source& file) {
    require_seal(file);
    const std::uint64_t size = file.size();
    const Bytes whole = read_seal(file);
    const ByteView bytes = whole;
    ByteReader fields(bytes.first(bytes.size() - tail_length));
    Seal seal;
    seal.format = ByteReader(bytes.last(tail_length - sizeof(std::uint32_t))).take<std::uint32_t>();
    seal.body_length = fields.take<std::uint64_t>();
    seal.body_checksum = fields.take<std::uint64_t>();
    seal.tree_checksum = fields.take<std::uint64_t>();
    if (seal.body_length != size - bytes.size()) {
        throw Error(Code::damaged, "its length is not the one that was sealed");
    }
    for (std::uint64_t end = 0; !fields.rest().empty();) {
        const Extent extent{fields.take<std::uint64_t>(), fields.take<std::uint64_t>()};
        if (extent.offset < end || extent.offset > size || extent.length > size - extent.offset) {
            throw Error(Code::damaged, "the seal names pages outside the file");
        }
        end = extent.offset + extent.length;
        seal.tree.push_back(extent);
    }
    if (checksum(file, seal.tree) != seal.tree_checksum) {
        throw Error(Code::damaged, "LMDB's tree fails its checksum");
    }
    return seal;
}

void Seal::check_body(const Source& file) const {
    if (checksum(file, std::array{Extent{0, body_length}}) != body_checksum) {
        throw Error(Code::damaged, "the file fails its checksum");
    }
}

bool has_seal(const Source& file) {
    return file.size() >= tail_length && std::ranges::equal(file.last(magic.size()), magic);
}

std::uint64_t checksum(const Source& file, std::span<const Extent> extents) {
    std::uint64_t sum = 0;
    Bytes room;
    for (const auto [offset, length] : extents) {
        for (std::uint64_t done = 0; done < length; done += piece_length) {
            sum = checksum(file.read({offset + done, std::min(piece_length, length - done)}, room),
                           sum);
        }
    }
    return sum;
}

}  // namespace slidetb::core
