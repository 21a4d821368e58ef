#pragma once

#include <chrono>

#include "common/terminal/console.hpp"
#include "common/text/formatted.hpp"

namespace slidetb::cli {

/// Shows a job's step, its share done, and a guess at the time left.
class ProgressLine {
public:
    explicit ProgressLine(Console& console) : console_(console) {}

    void update(std::string_view step, double share) {
        const auto now = std::chrono::steady_clock::now();
        // A search's first levels are too small to tell its pace by.
        if (share < 0.01) start_ = now;
        const double spent = std::chrono::duration<double>(now - start_).count();
        console_.show(
            formatted("{}: {}%{}", step, static_cast<int>(100 * share),
                      share < 0.05 ? ""
                                   : formatted(", about {} s left",
                                               static_cast<int>(spent * (1 - share) / share) + 1)));
    }

private:
    Console& console_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace slidetb::cli
