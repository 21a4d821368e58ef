#pragma once

#include "query/draw/paths.hpp"
#include "query/draw/source.hpp"

namespace slidetb::core {

/// Deals paths from a goal at random. A draw keeps those that undo their board's first shortest
/// solution: each board has just one of those, so each is as likely as the next.
class PathDeck {
public:
    /// For `unique` boards it deals each path once, unless there are too many to remember.
    PathDeck(const GoalMap& map, Distances lengths, bool unique)
        : paths_(map.target(), map.frame().metric, lengths) {
        constexpr std::uint64_t most_remembered = std::uint64_t{1} << 26U;
        if (unique && paths_.size() <= most_remembered) {
            dealt_ = std::vector<bool>(static_cast<std::size_t>(paths_.size()));
        }
    }

    /// At most so many different paths come.
    std::uint64_t population() const { return dealt_.empty() ? UINT64_MAX : dealt_.size(); }

    /// Nothing once each has been dealt.
    std::optional<Paths::Numbered> deal(SeededRandom& random) {
        if (count_ == population()) return std::nullopt;
        ++count_;
        std::uint64_t number = random.below(paths_.size());
        if (!dealt_.empty()) {
            while (dealt_[static_cast<std::size_t>(number)]) number = random.below(paths_.size());
            dealt_[static_cast<std::size_t>(number)] = true;
        }
        return paths_[number];
    }

private:
    Paths paths_;
    std::vector<bool> dealt_;
    std::uint64_t count_ = 0;
};

}  // namespace slidetb::core
