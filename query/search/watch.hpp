#pragma once

#include <chrono>
#include <functional>

#include "common/error.hpp"

namespace slidetb::core {

using Seconds = std::chrono::duration<double>;

struct Limits {
    Seconds time{0};  // zero for none

    /// If set, hears often that no solution is shorter than `bound`, perhaps from several threads
    /// at once. It may throw to end the search.
    std::function<void(unsigned bound, Seconds spent)> report;
};

/// Holds one search to its limits.
class Watch {
public:
    /// How many nodes a search may go between checks.
    static constexpr unsigned nodes_per_check = 4096;

    explicit Watch(const Limits& limits) : limits_(limits) {}

    void check(unsigned bound) const {
        const Seconds spent = std::chrono::steady_clock::now() - start_;
        if (limits_.time > Seconds::zero() && spent > limits_.time) {
            throw Error(Fault::gave_up, "out of time after ", limits_.time.count(),
                        " s; the board takes at least ", bound, " moves");
        }
        if (limits_.report) limits_.report(bound, spent);
    }

private:
    const Limits& limits_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace slidetb::core
