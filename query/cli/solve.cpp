#include <charconv>
#include <utility>

#include "query/cli/batch.hpp"
#include "query/cli/commands.hpp"

namespace slidetb::cli {
namespace {

class Solving : public Batch {
public:
    using Batch::Batch;

protected:
    void answer(std::span<Problem> problems) override {
        const auto show = [this](std::size_t i, const Solution& solution) {
            report(i, solution,
                   [this](BoardView board, const Solution& shown) { print(board, shown); });
        };
        if (const auto& known = context.options.moves) {
            return show(0, context.solver.improve(problems[0].board, *known));
        }
        context.solver.solve_each(problems, show);
    }

    void answer_invalid(const std::string& cause) override {
        print({}, {{Status::invalid, 0, 0, cause}});
    }

    void print(BoardView board, const Solution& solution) {
        // Most of a large batch's time would go into making strings.
        if (form_ == Form::moves && solution.status <= Status::unsolvable) {
            const std::array<std::string_view, 2> lines{solution.moves, "unsolvable"};
            context.out.line(lines[static_cast<std::size_t>(solution.status)]);
        } else if (form_ == Form::length && solution.status <= Status::unsolvable) {
            std::array<char, 12> digits{};
            const int length =
                solution.status == Status::solved ? static_cast<int>(solution.length) : -1;
            context.out.line(
                {digits.data(), std::to_chars(digits.data(), &digits.back(), length).ptr});
        } else {
            if (std::exchange(any_, true)) context.out.write(between_answers());
            context.out.line(to_text(board, solution, form_));
        }
        // Where it takes a search, the next answer may be a long time coming.
        if (solution.expanded > 0 || solution.method == Method::fast) context.out.flush();
    }

private:
    /// One empty line parts the steps of a drawing, so two part the answers.
    std::string_view between_answers() const {
        return context.options.form == Form::boards ? "\n\n" : form_ == Form::steps ? "\n" : "";
    }

    Form form_ = context.options.form == Form::boards && output_takes_colour()
                     ? Form::highlighted_boards
                     : context.options.form;
    bool any_ = false;
};

/// --all
class Listing : public Solving {
public:
    using Solving::Solving;

private:
    void answer(std::span<Problem> problems) override {
        const Problem& problem = problems.front();
        const Outcome outcome = context.solver.solve_all(problem, [&](const Solution& solution) {
            context.console.show({});
            print(problem.board, solution);
            context.out.flush();
            return true;
        });
        if (outcome.status == Status::solved) return;
        report(0, Solution{outcome},
               [this](BoardView board, const Solution& shown) { print(board, shown); });
    }
};

class Hinting : public Batch {
public:
    using Batch::Batch;

private:
    void answer(std::span<Problem> problems) override {
        context.solver.hint_each(problems, [this](std::size_t i, const Hint& hint) {
            report(i, hint, [this](BoardView board, const Hint& shown) { print(board, shown); });
        });
    }

    void answer_invalid(const std::string& cause) override {
        print({}, {{Status::invalid, 0, 0, cause}});
    }

    void print(BoardView board, const Hint& hint) {
        const bool json = context.options.form == Form::json;
        if (!json && std::exchange(any_, true)) context.out.write("\n");
        context.out.line(json ? to_json(board, hint) : to_text(hint));
        flush_if_slow(board);
    }

    bool any_ = false;
};

}  // namespace

Exit solve(Context& context) {
    return context.options.all ? Listing(context).run() : Solving(context).run();
}

Exit hint(Context& context) {
    return Hinting(context).run();
}

}  // namespace slidetb::cli
