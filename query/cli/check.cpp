#include <map>

#include "query/cli/board_command.hpp"
#include "query/cli/commands.hpp"
#include "query/console/line_input.hpp"

namespace slidetb::cli {
namespace {

class Checking : public BoardCommand {
public:
    explicit Checking(Invocation& shared) : BoardCommand(shared) {
        if (invocation.options.answers) answers_.emplace(*invocation.options.answers);
    }

private:
    void answer(std::span<Problem> problems) override {
        texts_.resize(std::max(texts_.size(), problems.size()));
        std::size_t answered = 0;
        for (; answered < problems.size() && next_answer(texts_[answered]); ++answered) {
            problems[answered].answer = texts_[answered];
        }
        invocation.solver.check_each(
            problems.first(answered),
            [this](std::size_t i, const Grade& grade) { report_grade(i, grade); });
        for (; answered < problems.size(); ++answered) {
            print({.verdict = Verdict::invalid, .cause = "there is no answer"});
        }
    }

    void answer_invalid(const std::string& cause) override {
        std::string unused;
        next_answer(unused);
        print({.verdict = Verdict::invalid, .cause = cause});
    }

    bool next_answer(std::string& text) {
        if (!answers_) text = invocation.options.moves.value_or("");
        return !answers_ || answers_->next(text);
    }

    void report_grade(std::size_t index, const Grade& grade) {
        const Problem& problem = reach(index);
        if (grade.verdict == Verdict::gave_up) {
            return report_giving_up(problem, grade,
                                    [this](BoardView, const Grade& shown) { print(shown); });
        }
        print(grade);
        if (grade.verdict == Verdict::invalid) {
            complain_of_answer(grade.cause, Exit::bad_input);
        } else if (grade.remedy == Remedy::other_notation) {
            complain_of_answer(advised("these moves solve the board in the other notation",
                                       grade.remedy, invocation.options),
                               Exit::rejected);
        }
        flush_if_slow(problem.board);
    }

    void complain_of_answer(const std::string& message, Exit exit) {
        complain(0,
                 answers_ ? concat(answers_->name(), ", line ", boards_, ": ", message) : message,
                 exit);
    }

    void print(const Grade& grade) {
        invocation.out.line(invocation.options.form == Form::json ? to_json(grade)
                                                                  : to_text(grade));
        if (grade.verdict != Verdict::optimal && grade.verdict != Verdict::valid) {
            raise(Exit::rejected);
        }
        ++tally_[grade.verdict];
        ++boards_;
    }

    void finish() override {
        if (!answers_) return;
        std::string tally;
        for (const auto& [verdict, count] : tally_) {
            tally += concat(tally.empty() ? ": " : ", ", count, ' ',
                            verdict == Verdict::gave_up ? "gave up" : name(verdict));
        }
        invocation.say(concat(boards_, boards_ == 1 ? " board" : " boards", tally));

        // Editors leave empty lines at the end of a file.
        std::uint64_t answers = answers_->lines();
        for (std::string text; answers_->next(text);) {
            if (text.find_first_not_of(" \t") != std::string::npos) answers = answers_->lines();
        }
        if (answers != boards_) {
            complain(0,
                     concat(answers_->name(), " has ", answers,
                            answers == 1 ? " answer" : " answers", " for them"),
                     Exit::bad_input);
        }
    }

    std::optional<LineInput> answers_;
    std::vector<std::string> texts_;
    std::map<Verdict, std::uint64_t> tally_;
    std::uint64_t boards_ = 0;
};

}  // namespace

Exit check(Invocation& invocation) {
    const Options& options = invocation.options;
    if (!options.answers && !(options.moves && options.words)) {
        throw Error(Code::invalid, "give a BOARD and --moves MOVES, or -i FILE and --answers FILE");
    }
    if (options.answers == "-" && !options.words &&
        (options.inputs.empty() || std::ranges::count(options.inputs, "-") > 0)) {
        throw Error(Code::invalid, "the boards and the answers cannot both be standard input");
    }
    return Checking(invocation).run();
}

}  // namespace slidetb::cli
