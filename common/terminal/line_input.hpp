#pragma once

#include <cstdint>

#include "common/terminal/input.hpp"

namespace slidetb::cli {

/// An Input a line at a time, however its lines end. It throws if the file cannot be read, or has a
/// line that is too long.
class LineInput {
public:
    static constexpr std::size_t max_length = std::size_t{8} << 20U;

    explicit LineInput(const std::string& path);

    const std::string& name() const { return input_.name(); }
    std::uint64_t lines() const { return lines_; }

    /// Returns false at the end.
    bool next(std::string& line);

private:
    bool refill();

    Input input_;
    std::string_view rest_;
    bool after_return_ = false;
    bool ended_ = false;
    std::uint64_t lines_ = 0;
};

}  // namespace slidetb::cli
