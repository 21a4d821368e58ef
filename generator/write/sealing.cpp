#include "generator/write/sealing.hpp"

#include "common/format/btree.hpp"
#include "common/format/seal.hpp"

namespace slidetb::core {
namespace {

/// Every page but those that hold large values.
std::vector<Extent> tree_pages(ByteView body, std::uint64_t page_size) {
    std::vector<Extent> tree;
    for (std::uint64_t offset = 0; offset < body.size();) {
        if (const std::uint32_t pages = overflow_pages(slice(body, offset, page_size)); pages > 0) {
            offset += pages * page_size;
            continue;
        }
        if (tree.empty() || tree.back().offset + tree.back().length != offset) {
            tree.push_back({offset, 0});
        }
        tree.back().length += page_size;
        offset += page_size;
    }
    return tree;
}

Seal seal_for(ByteView body, std::uint64_t page_size) {
    std::vector<Extent> tree = tree_pages(body, page_size);
    return {body.size(), checksum(Source(body), std::array{Extent{0, body.size()}}),
            checksum(Source(body), tree), std::move(tree)};
}

}  // namespace

std::uint64_t seal(const AtomicFile& file, lmdb::Environment environment) {
    const lmdb::Size size = lmdb::size_of(environment.get());
    environment.reset();
    // LMDB does not write last pages that it took and freed again, and on Windows it makes the file
    // as long as its map.
    file.file().resize(size.bytes());
    const Bytes bytes = seal_for(MappedFile(file.path()).bytes(), size.page_size).encode();
    file.file().append(bytes);
    return size.bytes() + bytes.size();
}

}  // namespace slidetb::core
