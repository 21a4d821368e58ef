#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

/// The puzzle written the plain way, with none of the product's code, to check the product by.
namespace slidetb::oracle {

/// Row by row, with 0 for the blank.
using Cells = std::vector<std::uint8_t>;

struct Hash {
    std::size_t operator()(const Cells& cells) const {
        return std::hash<std::string>()({cells.begin(), cells.end()});
    }
};

template <class T>
using ByCells = std::unordered_map<Cells, T, Hash>;

/// 1 2 … with the blank in this cell.
Cells in_order(unsigned cells, unsigned blank);

/// Any arrangement, solvable or not.
Cells shuffled(unsigned cells, std::mt19937& random);

/// After so many random moves.
Cells scrambled(Cells cells, unsigned columns, unsigned moves, std::mt19937& random);

/// Nothing if a move leaves the board.
std::optional<Cells> played(Cells cells, unsigned columns, std::string_view moves);

/// How many times the letter changes, plus one.
unsigned runs_in(std::string moves);

/// Every board's distance from a goal, by breadth-first search.
class Distances {
public:
    /// A tile numbered `untracked` moves at no cost. There may be several, as in a pattern.
    static constexpr std::uint8_t untracked = 255;

    /// With `runs`, any number of slides the same way is one move.
    Distances(const Cells& goal, unsigned columns, bool runs = false)
        : Distances(std::vector<Cells>{goal}, columns, runs) {}
    /// From the nearest of several.
    Distances(const std::vector<Cells>& goals, unsigned columns, bool runs);

    const ByCells<unsigned>& all() const { return distances_; }
    std::optional<unsigned> of(const Cells& cells) const;

    /// Every shortest solution, sorted by an alphabet such as `dlru`.
    std::vector<std::string> solutions(const Cells& cells, std::string_view order) const;

private:
    unsigned columns_;
    std::vector<std::string> moves_;
    ByCells<unsigned> distances_;
};

}  // namespace slidetb::oracle
