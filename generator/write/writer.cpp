#include "generator/write/writer.hpp"

#include <zstd.h>

#include <cerrno>

#include "common/format/pack.hpp"
#include "generator/write/sealing.hpp"

namespace slidetb::core {
namespace {

// The map counts against a limit on address space, so it keeps only this far ahead of the file.
constexpr std::size_t map_step = std::size_t{32} << 20U;

// A transaction keeps its pages in memory.
constexpr std::uint64_t commit_bytes = std::uint64_t{16} << 20U;
constexpr std::uint64_t batch_bytes = std::uint64_t{32} << 20U;

// A query decodes a whole zstd block for one move, but only checksums a raw one.
constexpr unsigned zstd_block_bits = 12;
constexpr unsigned raw_block_bits = 15;

// Level 19 saves a few percent, and takes many times as long.
constexpr int zstd_level = 1;

/// Compresses blocks where they lie, leaving as it is any that would not shrink.
class Compressor {
public:
    ByteView operator()(std::span<std::uint8_t> block) {
        scratch_.resize(ZSTD_compressBound(block.size()));
        if (!context_) throw std::bad_alloc();
        const std::size_t length =
            ZSTD_compressCCtx(context_.get(), scratch_.data(), scratch_.size(), block.data(),
                              block.size(), zstd_level);
        if (ZSTD_isError(length) != 0) throw Error(Code::unwritable, ZSTD_getErrorName(length));
        if (length >= block.size()) return block;
        std::copy_n(scratch_.begin(), length, block.begin());
        return block.first(length);
    }

private:
    std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context_{ZSTD_createCCtx(), ZSTD_freeCCtx};
    Bytes scratch_;
};

/// One pack's blocks, ready to store. Its buffer serves one pack after another.
struct Pack {
    void fill(const StreamHeader& stream, std::uint64_t number, const Writer::Source& source) {
        const std::uint64_t first = number * blocks_per_pack;
        const std::uint64_t offset = first * stream.block_length();
        buffer.resize(std::min<std::uint64_t>(blocks_per_pack * stream.block_length(),
                                              stream.length - offset));
        source(offset, buffer);
        blocks.clear();
        for (std::span<std::uint8_t> rest = buffer; !rest.empty();) {
            const std::uint64_t block = first + blocks.size();
            const std::span<std::uint8_t> plain = rest.first(stream.length_of(block));
            const ByteView stored = stream.codec == Codec::zstd ? compress(plain) : plain;
            blocks.push_back({stored, block_checksum(stored, stream.number, block)});
            rest = rest.subspan(plain.size());
        }
    }

    Bytes buffer;
    Compressor compress;
    std::vector<StoredBlock> blocks;
};

}  // namespace

Writer::Writer(const std::filesystem::path& path, Workers& workers)
    : workers_(workers),
      file_(path),
      environment_(lmdb::open(file_.path(), MDB_NOSYNC, map_step)),
      table_(lmdb::begin(environment_.get(), 0)) {}

StreamHeader Writer::add(Codec codec, std::uint64_t length, const Source& source,
                         const StepReport& progress) {
    const StreamHeader stream{streams_++, codec,
                              codec == Codec::zstd ? zstd_block_bits : raw_block_bits, length};
    const std::uint64_t packs = packs_in(stream);
    std::vector<Pack> batch(std::min(packs, batch_bytes / blocks_per_pack / stream.block_length()));
    for (std::uint64_t first = 0; first < packs; first += batch.size()) {
        progress("writing", static_cast<double>(first) / static_cast<double>(packs));
        const std::size_t count = std::min<std::uint64_t>(batch.size(), packs - first);
        workers_.for_each(count, [&](std::size_t i) { batch[i].fill(stream, first + i, source); });
        for (std::size_t i = 0; i < count; ++i) {
            const std::vector<StoredBlock>& blocks = batch[i].blocks;
            const std::size_t size = pack_length(blocks);
            encode_pack(blocks, lmdb::reserve(table_, pack_key(stream.number, first + i), size));
            uncommitted_ += size;
            if (uncommitted_ >= commit_bytes) commit();
        }
    }
    return stream;
}

StreamHeader Writer::add(Codec codec, ByteView bytes) {
    const auto copy = [&](std::uint64_t offset, std::span<std::uint8_t> out) {
        std::ranges::copy(bytes.subspan(offset, out.size()), out.begin());
    };
    return add(codec, bytes.size(), copy, [](const std::string&, double) {});
}

std::uint64_t Writer::finish(std::span<const TableHeader> tables) {
    const Bytes catalog = encode_catalog(tables);
    std::ranges::copy(catalog,
                      lmdb::reserve(table_, std::string(catalog_key), catalog.size()).begin());
    commit();
    table_ = {};
    return seal(file_, std::move(environment_));
}

void Writer::commit() {
    const int status = mdb_txn_commit(table_.transaction.release());
    // LMDB reports a short write, which is how a full disk first shows, as EIO.
    if (status == EIO) throw Error(Code::unwritable, "the disk is full or failing");
    lmdb::check(status);
    uncommitted_ = 0;
    file_.file().start_syncing();
    const std::uint64_t used = lmdb::size_of(environment_.get()).bytes();
    lmdb::check(mdb_env_set_mapsize(environment_.get(), used + map_step));
    table_ = lmdb::begin(environment_.get(), 0);
}

}  // namespace slidetb::core
