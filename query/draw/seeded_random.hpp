#pragma once

#include <random>

namespace slidetb::core {

/// Random numbers that a seed makes the same everywhere. The standard fixes the engine's, but
/// leaves its distributions to each library.
class SeededRandom {
public:
    explicit SeededRandom(std::uint64_t seed) : engine_(seed) {}

    std::uint64_t below(std::uint64_t limit) {
        while (true) {
            // The numbers below 2⁶⁴ mod limit would make the draw uneven.
            const std::uint64_t number = engine_();
            if (number >= limit || number >= (0 - limit) % limit) return number % limit;
        }
    }

    template <class Items>
    void shuffle(Items& items) {
        for (std::size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[static_cast<std::size_t>(below(left))]);
        }
    }

private:
    std::mt19937_64 engine_;
};

}  // namespace slidetb::core
