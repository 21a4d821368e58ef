#pragma once

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "common/error.hpp"

namespace slidetb::core {

static_assert(std::endian::native == std::endian::little, "numbers are copied as they are stored");

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

inline ByteView view_of(std::span<const std::byte> bytes) {
    return {reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
}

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

    ByteView take(std::uint64_t length) {
        if (length > rest_.size()) throw Error(Code::damaged, "a record is cut short");
        const ByteView taken = rest_.first(static_cast<std::size_t>(length));
        rest_ = rest_.subspan(taken.size());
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

/// Part of some bytes, at a place that a file gave, and so may lie outside them.
inline ByteView slice(ByteView bytes, std::uint64_t offset, std::uint64_t length) {
    ByteReader reader(bytes);
    reader.take(offset);
    return reader.take(length);
}

template <std::unsigned_integral Number>
Number number_at(ByteView bytes, std::uint64_t offset) {
    return ByteReader(slice(bytes, offset, sizeof(Number))).take<Number>();
}

}  // namespace slidetb::core
