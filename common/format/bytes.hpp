#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "common/error.hpp"

namespace slidetb::core {

// LMDB writes its own pages in the machine's byte order and word size.
static_assert(std::endian::native == std::endian::little && sizeof(std::size_t) == 8,
              "format 1 is for 64-bit little-endian machines");

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

/// XXH3, 64 bits.
std::uint64_t checksum(ByteView bytes, std::uint64_t seed = 0);

inline void append(Bytes& bytes, ByteView more) {
    const std::size_t end = bytes.size();
    bytes.resize(end + more.size());
    std::copy(more.begin(), more.end(), bytes.data() + end);
}

template <std::unsigned_integral Number>
void append(Bytes& bytes, Number number) {
    bytes.resize(bytes.size() + sizeof number);
    std::memcpy(&bytes[bytes.size() - sizeof number], &number, sizeof number);
}

/// Takes fields from the front of some bytes, and calls it damage when they run out.
class ByteReader {
public:
    explicit ByteReader(ByteView bytes) : rest_(bytes) {}

    ByteView rest() const { return rest_; }

    ByteView take(std::size_t length) {
        if (length > rest_.size()) throw Error(Fault::damaged, "a record is cut short");
        const ByteView taken = rest_.first(length);
        rest_ = rest_.subspan(length);
        return taken;
    }

    template <std::unsigned_integral Number>
    Number take() {
        Number number = 0;
        std::memcpy(&number, take(sizeof number).data(), sizeof number);
        return number;
    }

private:
    ByteView rest_;
};

}  // namespace slidetb::core
