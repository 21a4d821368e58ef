#include "generator/write/sealing.hpp"

#include <unistd.h>

#include "common/format/seal.hpp"

namespace slidetb::core {
namespace {

/// Every page but those that hold large values. In LMDB 0.9, bytes 10 and 11 of a page are its
/// flags, and where it starts a large value, the next four count that value's pages.
std::vector<Extent> tree_pages(const File& file, std::uint64_t pages, std::uint64_t page_size) {
    constexpr std::uint16_t overflow = 0x04;
    std::vector<Extent> tree;
    for (std::uint64_t page = 0; page < pages;) {
        const Bytes header = file.read(page * page_size + 10, 6);
        ByteReader fields(header);
        if ((fields.take<std::uint16_t>() & overflow) != 0) {
            page += fields.take<std::uint32_t>();
            continue;
        }
        if (tree.empty() || tree.back().offset + tree.back().length != page * page_size) {
            tree.push_back({page * page_size, 0});
        }
        tree.back().length += page_size;
        ++page;
    }
    return tree;
}

}  // namespace

void seal(const File& file, lmdb::Environment environment) {
    const lmdb::Size size = lmdb::size_of(environment.get());
    environment.reset();
    Seal seal;
    seal.body_length = size.bytes();
    // LMDB does not write last pages that it took and freed again.
    if (ftruncate(file.descriptor(), static_cast<off_t>(seal.body_length)) != 0) {
        throw Error(Fault::unwritable, errno_text());
    }
    seal.tree = tree_pages(file, size.pages, size.page_size);
    seal.tree_checksum = checksum(file, seal.tree);
    seal.body_checksum = checksum(file, std::array{Extent{0, seal.body_length}});
    file.write(seal.body_length, seal.encode());
}

}  // namespace slidetb::core
