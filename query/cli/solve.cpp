#include <charconv>
#include <utility>

#include "query/cli/board_command.hpp"

namespace slidetb::cli {
namespace {

bool is_looked_up(const Solution& solution) {
    return solution.status <= Status::unsolvable && solution.expanded == 0 &&
           solution.method != Method::fast;
}

class Solving : public BoardCommand {
public:
    using BoardCommand::BoardCommand;

protected:
    void answer(std::span<Problem> problems) override {
        if (const auto& known = invocation.options.moves) {
            return show(0, invocation.solver.improve(problems[0].board, *known));
        }
        const auto print_next = [this](std::size_t i, const Solution& solution) {
            // Most of a large batch's time would go into calls, and into making strings.
            if (form_ > Form::length || !is_looked_up(solution) || !reach_quietly(i)) {
                return show(i, solution);
            }
            const bool solved = solution.status == Status::solved;
            if (form_ == Form::length) {
                return print_number(solved ? static_cast<int>(solution.length) : -1);
            }
            solved ? invocation.out.line(solution.moves) : invocation.out.line("unsolvable");
        };
        if (form_ == Form::length) return invocation.solver.label_each(problems, print_next);
        invocation.solver.solve_each(problems, print_next);
    }

    void show(std::size_t index, const Solution& solution) {
        stop_if_interrupted(solution.expanded > 0);
        report(index, solution,
               [this](BoardView board, const Solution& shown) { print(board, shown, id()); });
    }

    void answer_invalid(const std::string& cause, std::string_view id) override {
        print({}, {{Status::invalid, 0, 0, cause}}, id);
    }

    void finish() override {
        if (form_ == Form::csv) row_id({});
    }

    void print(BoardView board, const Solution& solution, std::string_view id) {
        if (std::exchange(any_, true)) invocation.out.write(between_answers());
        invocation.out.line(to_text(board, solution, form_, invocation.options.stats,
                                    form_ == Form::csv ? row_id(id) : id));
        // Where it takes a search, the next answer may be a long time coming.
        if (solution.expanded > 0 || solution.method == Method::fast) invocation.out.flush();
    }

private:
    void print_number(int number) {
        std::array<char, 12> digits;
        invocation.out.line(
            {digits.data(), std::to_chars(digits.data(), &digits.back(), number).ptr});
    }

    std::optional<std::string_view> row_id(std::string_view id) {
        return start_row(id, [&](bool ids) { return csv_header(invocation.options.stats, ids); });
    }

    /// One empty line parts the steps of a drawing, so two part the answers.
    std::string_view between_answers() const {
        return invocation.options.form == Form::boards ? "\n\n" : form_ == Form::steps ? "\n" : "";
    }

    Form form_ = invocation.options.form == Form::boards && output_takes_colour()
                     ? Form::highlighted_boards
                     : invocation.options.form;
    bool any_ = false;
};

/// --all
class Listing : public Solving {
public:
    using Solving::Solving;

private:
    void answer(std::span<Problem> problems) override {
        const Problem& problem = problems.front();
        const Outcome outcome = invocation.solver.solve_all(problem, [&](const Solution& solution) {
            invocation.console.show({});
            print(problem.board, solution, id_of(0));
            invocation.out.flush();
            return true;
        });
        if (outcome.status == Status::solved) return;
        show(0, Solution{outcome});
    }
};

class Hinting : public BoardCommand {
public:
    using BoardCommand::BoardCommand;

private:
    void answer(std::span<Problem> problems) override {
        invocation.solver.hint_each(problems, [this](std::size_t i, const Hint& hint) {
            stop_if_interrupted(false);
            report(i, hint,
                   [this](BoardView board, const Hint& shown) { print(board, shown, id()); });
        });
    }

    void answer_invalid(const std::string& cause, std::string_view id) override {
        print({}, {{Status::invalid, 0, 0, cause}}, id);
    }

    void print(BoardView board, const Hint& hint, std::string_view id) {
        const bool json = invocation.options.form == Form::json;
        if (!json && std::exchange(any_, true)) invocation.out.write("\n");
        invocation.out.line(json ? to_json(board, hint, id) : to_text(hint, has_header_));
        flush_if_slow(board);
    }

    bool has_header_ = output_is_terminal();
    bool any_ = false;
};

}  // namespace

Exit solve(Invocation& invocation) {
    return invocation.options.all ? Listing(invocation).run() : Solving(invocation).run();
}

Exit hint(Invocation& invocation) {
    return Hinting(invocation).run();
}

}  // namespace slidetb::cli
