#include "common/format/seal.hpp"

#include <algorithm>
#include <array>

namespace slidetb::core {
namespace {

constexpr std::array<std::uint8_t, 8> magic{'s', 'l', 'i', 'd', 'e', 't', 'b', '\n'};

// Every version's seal ends with its length, its version, their checksum and the magic.
constexpr std::size_t tail_length = 24;
constexpr std::size_t unchecked_length = 16;
constexpr std::size_t max_seal_length = std::size_t{1} << 20U;

constexpr std::uint64_t piece_length = std::uint64_t{1} << 16U;

bool starts_like_lmdb(const File& file) {
    constexpr std::uint32_t lmdb_magic = 0xBEEFC0DE;
    constexpr std::size_t magic_offset = 16;
    return file.size() >= magic_offset + sizeof lmdb_magic &&
           ByteReader(file.read(magic_offset, 4)).take<std::uint32_t>() == lmdb_magic;
}

void require_seal(const File& file) {
    if (has_seal(file)) return;
    if (file.size() == 0) throw Error(Fault::damaged, "the file is empty");
    if (!starts_like_lmdb(file)) throw Error(Fault::unsupported, "not a slidetb database");
    throw Error(Fault::damaged,
                "an LMDB file without slidetb's seal: it is cut off, or another program's, or "
                "was copied with mdb_copy rather than cp");
}

/// The whole seal, once its own checksum and its version have passed.
Bytes read_seal(const File& file, std::uint64_t size) {
    const Bytes tail = file.read(size - tail_length, tail_length);
    ByteReader fields(tail);
    const auto length = fields.take<std::uint32_t>();
    const auto version = fields.take<std::uint32_t>();
    if (length < tail_length || length > std::min(size, max_seal_length)) {
        throw Error(Fault::damaged, "the seal's length is wrong");
    }
    Bytes seal = file.read(size - length, length);
    if (checksum(ByteView(seal).first(length - unchecked_length)) != fields.take<std::uint64_t>()) {
        throw Error(Fault::damaged, "the seal fails its checksum");
    }
    if (version != format_version) {
        throw Error(Fault::unsupported, "it has format version ", version,
                    ", and this slidetb reads version ", format_version, ": upgrade slidetb");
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
    append(bytes, format_version);
    append(bytes, checksum(bytes));
    append(bytes, magic);
    return bytes;
}

Seal Seal::check(const File& file) {
    require_seal(file);
    const std::uint64_t size = file.size();
    const Bytes bytes = read_seal(file, size);
    ByteReader fields(ByteView(bytes).first(bytes.size() - tail_length));
    Seal seal;
    seal.body_length = fields.take<std::uint64_t>();
    seal.body_checksum = fields.take<std::uint64_t>();
    seal.tree_checksum = fields.take<std::uint64_t>();
    if (seal.body_length != size - bytes.size()) {
        throw Error(Fault::damaged, "its length is not the one that was sealed");
    }
    for (std::uint64_t end = 0; !fields.rest().empty();) {
        const Extent extent{fields.take<std::uint64_t>(), fields.take<std::uint64_t>()};
        if (extent.offset < end || extent.offset > size || extent.length > size - extent.offset) {
            throw Error(Fault::damaged, "the seal names pages outside the file");
        }
        end = extent.offset + extent.length;
        seal.tree.push_back(extent);
    }
    if (checksum(file, seal.tree) != seal.tree_checksum) {
        throw Error(Fault::damaged, "LMDB's tree fails its checksum");
    }
    return seal;
}

void Seal::check_body(const File& file) const {
    if (checksum(file, std::array{Extent{0, body_length}}) != body_checksum) {
        throw Error(Fault::damaged, "the file fails its checksum");
    }
}

bool has_seal(const File& file) {
    const std::uint64_t size = file.size();
    return size >= tail_length &&
           std::ranges::equal(file.read(size - magic.size(), magic.size()), magic);
}

std::uint64_t checksum(const File& file, std::span<const Extent> extents) {
    std::uint64_t sum = 0;
    for (const auto [offset, length] : extents) {
        for (std::uint64_t done = 0; done < length; done += piece_length) {
            sum = checksum(file.read(offset + done, std::min(piece_length, length - done)), sum);
        }
    }
    return sum;
}

}  // namespace slidetb::core
