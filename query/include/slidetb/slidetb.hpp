/// slidetb's C++ interface: shortest solutions of sliding-tile puzzles.
///
/// Nothing here prints, exits, handles signals, starts a thread or keeps global state.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#pragma GCC visibility push(default)

namespace slidetb {

/// 2 to 16 rows and columns. The cells go row by row, and hold 0 for the blank and each tile once.
struct Board {
    unsigned rows = 0;
    unsigned columns = 0;
    std::vector<std::uint8_t> cells{};

    friend bool operator==(const Board&, const Board&) = default;
};

/// What every call throws, apart from std::bad_alloc. The message names the cause, and any file.
class Error : public std::runtime_error {
public:
    enum class Code {
        invalid,      ///< not a board, or a request that no board meets
        missing,      ///< no such file, or no table where one is needed
        damaged,      ///< a database that fails its checks
        unsupported,  ///< a file of another kind, or of a later format
        gave_up,      ///< out of time, or cancelled
    };

    Error(Code code, const std::string& message) : std::runtime_error(message), code_(code) {}

    Code code() const { return code_; }

private:
    Code code_;
};

struct Options {
    /// By default 1 2 3 … with the blank last.
    std::optional<Board> goal{};

    /// For a board that takes a search. Zero for none.
    std::chrono::duration<double> time_limit = std::chrono::seconds(60);

    /// A search asks it every few thousand nodes, on the calling thread, and gives up on true.
    std::function<bool()> cancelled{};
};

/// Numbers of moves from the goal, both ends included.
struct Distances {
    unsigned least = 0;
    unsigned most = 0;
};

/// Whether any moves lead to the goal. It takes no table and no search.
bool solvable(const Board& board, const Options& options = {});

/// Some open databases. Any number of threads may use one at once, and copies share them.
///
/// A board with a move table is looked up. Any other is searched, with pattern tables if there are
/// some. Either way, an answer is a shortest one.
class Tablebase {
public:
    /// Each path is a database, or a folder of `*.mdb` files. With none, it looks where the slidetb
    /// program does.
    explicit Tablebase(const std::vector<std::filesystem::path>& paths = {});

    /// Letters `u`, `d`, `l` and `r` for where the blank goes. Nothing if the board is unsolvable.
    std::optional<std::string> solve(const Board& board, const Options& options = {}) const;

    /// The length of that solution.
    std::optional<unsigned> distance(const Board& board, const Options& options = {}) const;

    /// Its first letter. Nothing also if the board is the goal.
    std::optional<char> next_move(const Board& board, const Options& options = {}) const;

    /// A solvable board, drawn uniformly. One seed gives the same board everywhere. Distances need
    /// a move table.
    Board random(unsigned rows, unsigned columns, std::uint64_t seed,
                 std::optional<Distances> distances = {}, const Options& options = {}) const;

private:
    class [[gnu::visibility("hidden")]] Solvers;
    std::shared_ptr<Solvers> solvers_;
};

}  // namespace slidetb

#pragma GCC visibility pop
