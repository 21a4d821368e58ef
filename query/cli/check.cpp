#include <map>

#include "common/terminal/input.hpp"
#include "common/text/formatted.hpp"
#include "query/cli/board_command.hpp"

namespace slidetb::cli {
namespace {

class Checking : public BoardCommand {
public:
    explicit Checking(Invocation& shared)
        : BoardCommand(shared, shared.options.answers.has_value()) {
        if (invocation.options.answers) {
            require_readable(file_.emplace(*invocation.options.answers));
        }
    }

private:
    static void require_readable(const Input& file) {
        if (!file.failure().empty()) throw Error(Code::invalid, file.failure());
    }

    AnswerSheet& sheet() {
        if (sheet_) return *sheet_;
        const auto next_piece = [this] {
            const std::string_view piece = file_->read();
            require_readable(*file_);
            return piece;
        };
        try {
            return sheet_.emplace(next_piece, has_one_board());
        } catch (const Error& error) {
            throw Error(error.code(), formatted("the answers: {}", error.what()));
        }
    }

    Answer take_answer(std::string_view id) {
        Answer taken = sheet().take(id_if_file_has_ids(id));
        if (taken.line > 0) ++with_answer_;
        return taken;
    }

    void answer(std::span<Problem> problems) override {
        given_.resize(std::max(given_.size(), problems.size()));
        for (std::size_t i = 0; i < problems.size(); ++i) {
            given_[i] = file_ ? take_answer(id_of(i)) : Answer{.moves = invocation.options.moves};
        }
        // Boards that have an answer are graded together, up to the next that has none.
        for (std::size_t begin = 0, end = 0; begin < problems.size(); begin = end + 1) {
            for (end = begin; end < problems.size() && given_[end].moves; ++end) {
                problems[end].answer = *given_[end].moves;
            }
            invocation.solver.check_each(
                problems.subspan(begin, end - begin),
                [&](std::size_t i, const Grade& grade) { report_grade(begin + i, grade); });
            if (end < problems.size()) report_lack(end);
        }
    }

    void answer_invalid(const std::string& cause, std::string_view id) override {
        if (file_) take_answer(id);
        print({.verdict = Verdict::invalid, .cause = cause}, id);
    }

    void report_lack(std::size_t index) {
        reach(index);
        const Answer& answer = given_[index];
        print({.verdict = Verdict::invalid, .cause = answer.fault}, id());
        if (answer.line > 0) return complain_of_answer(index, answer.fault, Exit::bad_input);
        // Answers that only run out are counted at the end.
        if (!id().empty()) complain(answer.fault, Exit::bad_input);
    }

    void report_grade(std::size_t index, const Grade& grade) {
        const Problem& problem = reach(index);
        if (grade.verdict == Verdict::gave_up) {
            return report_giving_up(problem, grade,
                                    [this](BoardView, const Grade& shown) { print(shown, id()); });
        }
        print(grade, id());
        if (grade.verdict == Verdict::invalid) {
            complain_of_answer(index, grade.cause, Exit::bad_input);
        } else if (grade.remedy == Remedy::other_notation) {
            complain_of_answer(index,
                               advised("these moves solve the board in the other notation",
                                       grade.remedy, invocation.options),
                               Exit::rejected);
        }
        flush_if_slow(problem.board);
    }

    void complain_of_answer(std::size_t index, const std::string& message, Exit exit) {
        complain(0,
                 file_ ? formatted("{}, line {}: {}", file_->name(), given_[index].line, message)
                       : message,
                 exit);
    }

    void print(const Grade& grade, std::string_view id) {
        const Form form = invocation.options.form;
        invocation.out.line(form == Form::csv ? to_csv(grade, start_row(id, csv_header_of_grades))
                            : form == Form::json ? to_json(grade, id)
                                                 : to_text(grade));
        if (grade.verdict != Verdict::optimal && grade.verdict != Verdict::valid) {
            raise(Exit::rejected);
        }
        ++tally_[grade.verdict];
        ++boards_;
    }

    void finish() override {
        if (invocation.options.form == Form::csv) start_row({}, csv_header_of_grades);
        if (!file_) return;
        std::string tally;
        for (const auto& [verdict, count] : tally_) {
            tally += formatted("{}{} {}", tally.empty() ? ": " : ", ", count,
                               verdict == Verdict::gave_up ? "gave up" : name(verdict));
        }
        invocation.say(formatted("{}{}{}", boards_, boards_ == 1 ? " board" : " boards", tally));

        if (with_answer_ < boards_) {
            complain(
                0,
                formatted("{} has answers for only {} of the boards", file_->name(), with_answer_),
                Exit::bad_input);
        }
        if (const std::optional<Answer> spare = sheet().left_over()) {
            complain(0, formatted("{}, line {}: {}", file_->name(), spare->line, spare->fault),
                     Exit::bad_input);
        }
    }

    std::optional<Input> file_;
    std::optional<AnswerSheet> sheet_;
    std::vector<Answer> given_;
    std::map<Verdict, std::uint64_t> tally_;
    std::uint64_t boards_ = 0;
    std::uint64_t with_answer_ = 0;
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
