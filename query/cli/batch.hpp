#pragma once

#include "query/cli/printer.hpp"

namespace slidetb::cli {

/// Answers the boards that a Reader finds, in their order. Small boards are answered a few at a
/// time; the others wait for `drain`, which shares them among the threads.
class Batch : public core::Sink {
public:
    explicit Batch(Context& context) : context_(context), printer_(context) {}

    /// Names, for messages, the file that boards now come from. Empty for the command line.
    void begin(std::string file);

    void board(std::uint64_t line, core::Shape shape, std::span<const core::Tile> tiles) override;
    void invalid(std::uint64_t line, const std::string& cause) override;
    void miscounted(std::uint64_t line, const std::string& cause) override;

    /// Answers everything so far.
    void drain();

    /// The end of a file.
    void end();

    /// A fault that is no board's.
    void complain(const std::string& message);

    /// The end of the input.
    Status finish();

private:
    /// Up to this size, a board takes less time to answer than to hand to another thread.
    static constexpr unsigned instant_cells = 9;

    /// A solver, and the request that reports on it.
    struct Target {
        Target(Context& context, const core::Board& goal)
            : solver(context.engine, goal), request(context.request(solver)) {}

        core::Solver solver;
        core::Request request;
    };

    struct Job {
        std::uint64_t line = 0;
        core::Board board{};
        std::shared_ptr<const Target> target{};  // null if the board is invalid
        std::optional<core::Error> error{};
        std::optional<core::Solution> solution{};
        bool done = false;
    };

    /// A small board whose solution is on its way from memory.
    struct Pending {
        core::MoveTable::Lookup lookup;
        std::array<core::Tile, instant_cells> tiles;
    };

    void answer_pending();
    std::string place(std::uint64_t line) const;
    void aim_at(core::Shape shape);
    void pair_up(Job job);
    void queue(Job job);
    static void work(Job& job);
    void print(const Job& job);
    void print_error(const Job& job, const core::Error& error);
    void print_all(const Job& job);

    Context& context_;
    Printer printer_;
    Status status_ = Status::ok;
    std::string file_;

    std::map<core::Shape, std::shared_ptr<const Target>> targets_;
    std::shared_ptr<const Target> target_;  // of the last board's shape
    bool instant_ = false;                  // whether that needs no search
    std::array<Pending, 32> pending_{};     // for that target, and older than any job
    std::size_t pending_count_ = 0;

    std::optional<Job> start_;  // of a pair
    std::vector<Job> jobs_;
};

}  // namespace slidetb::cli
