#include "common/format/seal.hpp"

#include <algorithm>
#include <array>

#include "common/format/btree.hpp"

namespace slidetb::core {
namespace {

constexpr std::array<std::uint8_t, 8> magic{'s', 'l', 'i', 'd', 'e', 't', 'b', '\n'};

// Every version's seal ends with its length, its version, their checksum and the magic.
constexpr std::size_t tail_length = 24;
constexpr std::size_t unchecked_length = 16;
constexpr std::size_t max_seal_length = std::size_t{1} << 20U;

constexpr std::uint64_t piece_length = std::uint64_t{1} << 16U;

void require_seal(ByteView file) {
    if (has_seal(file)) return;
    if (file.empty()) throw failure(Code::damaged, "the file is empty");
    if (!starts_like_lmdb(file)) throw failure(Code::unsupported, "not a slidetb database");
    throw failure(Code::damaged,
                  "an LMDB file without slidetb's seal: it is cut off, or another program's, or "
                  "was copied with mdb_copy rather than cp");
}

/// The whole seal, once its own checksum and its version have passed.
ByteView read_seal(ByteView file) {
    ByteReader fields(file.last(tail_length));
    const auto length = fields.take<std::uint32_t>();
    const auto version = fields.take<std::uint32_t>();
    if (length < tail_length || length > std::min(file.size(), max_seal_length)) {
        throw failure(Code::damaged, "the seal's length is wrong");
    }
    const ByteView seal = file.last(length);
    if (checksum(seal.first(length - unchecked_length)) != fields.take<std::uint64_t>()) {
        throw failure(Code::damaged, "the seal fails its checksum");
    }
    if (version < 1 || version > latest_format) {
        throw failure(Code::unsupported, "it has format version ", version,
                      ", and this slidetb reads versions 1 to ", latest_format,
                      ": upgrade slidetb");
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

Seal Seal::check(ByteView file) {
    require_seal(file);
    const std::uint64_t size = file.size();
    const ByteView bytes = read_seal(file);
    ByteReader fields(bytes.first(bytes.size() - tail_length));
    Seal seal;
    seal.format = ByteReader(bytes.last(tail_length - sizeof(std::uint32_t))).take<std::uint32_t>();
    seal.body_length = fields.take<std::uint64_t>();
    seal.body_checksum = fields.take<std::uint64_t>();
    seal.tree_checksum = fields.take<std::uint64_t>();
    if (seal.body_length != size - bytes.size()) {
        throw failure(Code::damaged, "its length is not the one that was sealed");
    }
    for (std::uint64_t end = 0; !fields.rest().empty();) {
        const Extent extent{fields.take<std::uint64_t>(), fields.take<std::uint64_t>()};
        if (extent.offset < end || extent.offset > size || extent.length > size - extent.offset) {
            throw failure(Code::damaged, "the seal names pages outside the file");
        }
        end = extent.offset + extent.length;
        seal.tree.push_back(extent);
    }
    if (checksum(file, seal.tree) != seal.tree_checksum) {
        throw failure(Code::damaged, "LMDB's tree fails its checksum");
    }
    return seal;
}

void Seal::check_body(ByteView file) const {
    if (checksum(file, std::array{Extent{0, body_length}}) != body_checksum) {
        throw failure(Code::damaged, "the file fails its checksum");
    }
}

bool has_seal(ByteView file) {
    return file.size() >= tail_length && std::ranges::equal(file.last(magic.size()), magic);
}

std::uint64_t checksum(ByteView file, std::span<const Extent> extents) {
    std::uint64_t sum = 0;
    for (const auto [offset, length] : extents) {
        for (std::uint64_t done = 0; done < length; done += piece_length) {
            sum = checksum(slice(file, offset + done, std::min(piece_length, length - done)), sum);
        }
    }
    return sum;
}

}  // namespace slidetb::core
