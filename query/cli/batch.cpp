#include "query/cli/batch.hpp"

#include <utility>

namespace slidetb::cli {

using namespace core;

namespace {

constexpr std::size_t most_jobs = 4096;

}  // namespace

void Batch::begin(std::string file) {
    if (jobs_.empty()) file_ = std::move(file);  // else --all is holding an earlier file's board
}

std::string Batch::place(std::uint64_t line) const {
    return file_.empty() ? "" : file_ + ", line " + std::to_string(line) + ": ";
}

void Batch::aim_at(Shape shape) {
    answer_pending();
    const Options& options = context_.options;
    std::shared_ptr<const Target>& target = targets_[shape];
    if (!target) target = std::make_shared<Target>(context_, goal_board(options.goal(), shape));
    target_ = target;
    instant_ = shape.cells() <= instant_cells && may_use_tables(options.method) && !options.order &&
               !options.all;
}

void Batch::board(std::uint64_t line, Shape shape, std::span<const Tile> tiles) {
    if (context_.options.pairs) return pair_up({line, {shape, tiles}});
    if (!target_ || target_->solver.goal().shape() != shape) aim_at(shape);
    if (!instant_ || !target_->solver.walks()) {
        queue({line, {shape, tiles}, target_});
        // The first board of a size finds out whether there is a table.
        if (instant_) drain();
        return;
    }
    if (!jobs_.empty()) drain();
    Pending& pending = pending_[pending_count_++];
    pending.lookup = target_->solver.look_up(tiles);
    std::ranges::copy(tiles, pending.tiles.begin());
    if (pending_count_ == pending_.size()) answer_pending();
}

void Batch::answer_pending() {
    Solution solution;
    for (const Pending& pending : std::span(pending_).first(std::exchange(pending_count_, 0))) {
        const Solver& solver = target_->solver;
        const Shape shape = solver.goal().shape();
        const BoardView board{shape, {pending.tiles.data(), shape.cells()}};
        solver.walk(pending.lookup, solution) ? printer_.solved(board, solution)
                                              : printer_.unsolvable(board, solver.goal());
    }
}

void Batch::invalid(std::uint64_t line, const std::string& cause) {
    Job job{line, {}};
    job.error.emplace(Fault::invalid, cause);
    context_.options.pairs ? pair_up(std::move(job)) : queue(std::move(job));
}

void Batch::miscounted(std::uint64_t line, const std::string& cause) {
    complain(place(line) + cause);
}

void Batch::complain(const std::string& message) {
    drain();
    context_.say(message);
    status_ = std::max(status_, Status::bad_input);
}

void Batch::pair_up(Job job) {
    if (!start_) {
        start_ = std::move(job);
        return;
    }
    Job start = *std::exchange(start_, std::nullopt);
    if (start.error || job.error) return queue(std::move(start.error ? start : job));
    if (start.board.shape() == job.board.shape()) {
        start.target = std::make_shared<Target>(context_, job.board);
    } else {
        start.error.emplace(Fault::invalid, "the board is ", start.board.shape(),
                            ", but its goal is ", job.board.shape());
    }
    queue(std::move(start));
}

void Batch::queue(Job job) {
    if (context_.options.all && !jobs_.empty()) {
        throw Error(Fault::invalid, place(job.line), "--all takes one board, and this is a second");
    }
    jobs_.push_back(std::move(job));
    if (jobs_.size() == most_jobs) drain();
}

void Batch::end() {
    if (start_) {
        if (!start_->error) {
            start_->error.emplace(Fault::invalid, "--pairs: this board has no goal");
        }
        queue(*std::exchange(start_, std::nullopt));
    }
    drain();
}

Status Batch::finish() {
    if (context_.options.all) {
        if (jobs_.empty()) throw Error(Fault::invalid, "--all takes one board, and there is none");
        print_all(jobs_.front());
    }
    return status_;
}

void Batch::drain() {
    if (context_.options.all) return;
    answer_pending();
    std::mutex printing;
    std::size_t printed = 0;
    context_.engine.crew.for_each(jobs_.size(), [&](std::size_t i) {
        work(jobs_[i]);
        const std::scoped_lock lock(printing);
        if (context_.abandoned) return;
        jobs_[i].done = true;
        try {
            for (; printed < jobs_.size() && jobs_[printed].done; ++printed) print(jobs_[printed]);
        } catch (...) {
            context_.abandoned = true;
            throw;
        }
    });
    jobs_.clear();
}

void Batch::work(Job& job) try {
    if (job.error) return;
    if (!job.target->solver.solve(job.board.tiles(), job.target->request, job.solution.emplace())) {
        job.solution.reset();
    }
} catch (const Error& error) {
    job.error = error;
} catch (const std::bad_alloc&) {
    job.error.emplace(Fault::gave_up, "out of memory");
}

void Batch::print(const Job& job) {
    const BoardView board{job.board.shape(), job.board.tiles()};
    context_.console.show({});
    if (job.error) return print_error(job, *job.error);
    job.solution ? printer_.solved(board, *job.solution)
                 : printer_.unsolvable(board, job.target->solver.goal());
    // Where it takes a search, the next answer may be a long time coming.
    if (!job.target->solver.walks()) context_.out.flush();
}

void Batch::print_error(const Job& job, const Error& error) {
    std::string cause = error.what();
    if (error.fault() == Fault::invalid) {
        printer_.invalid(cause);
    } else if (error.fault() == Fault::gave_up) {
        if (const auto advice = context_.advice(job.target->solver)) cause += "; " + *advice;
        printer_.gave_up({job.board.shape(), job.board.tiles()}, cause);
    } else {
        throw error;  // NOLINT(misc-throw-by-value-catch-by-reference): held until its turn
    }
    context_.say(place(job.line) + cause);
    status_ = std::max(status_, status_for(error.fault()));
}

void Batch::print_all(const Job& job) try {
    if (job.error) return print_error(job, *job.error);
    const BoardView board{job.board.shape(), job.board.tiles()};
    const auto print_one = [&](const Solution& solution) {
        context_.console.show({});
        printer_.solved(board, solution);
        context_.out.flush();
    };
    if (!job.target->solver.solve_all(job.board, job.target->request, print_one)) {
        printer_.unsolvable(board, job.target->solver.goal());
    }
} catch (const Error& error) {
    print_error(job, error);
}

}  // namespace slidetb::cli
