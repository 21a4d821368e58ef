#include "query/cli/commands.hpp"

namespace slidetb::cli {
namespace {

Exit run_command(Invocation& invocation) {
    invocation.out.write(invocation.options.reply);
    if (!invocation.options.reply.empty()) return Exit::ok;
    switch (invocation.options.command) {
        case Command::solve: return solve(invocation);
        case Command::hint: return hint(invocation);
        case Command::check: return check(invocation);
        case Command::review: return review(invocation);
        case Command::apply: return cli::apply(invocation);
        case Command::random: return random(invocation);
        case Command::export_boards: return export_boards(invocation);
        case Command::info: return info(invocation);
        case Command::rank: return rank(invocation);
        case Command::unrank: return unrank(invocation);
    }
    return Exit::ok;
}

Exit run_and_warn(Invocation& invocation) try {
    const Exit exit = run_command(invocation);
    invocation.warn();
    return exit;
} catch (const Error&) {
    invocation.warn();  // which may be why a table is missing
    throw;
}

Exit run(const std::vector<std::string>& words, Console& console) {
    Output out;
    Options options;
    try {
        options = parse_options(words);
        Invocation invocation(options, console, out);
        return out.flushed_after([&] { return run_and_warn(invocation); });
    } catch (const Error& error) {
        if (error.remedy() == Remedy::none) throw;
        throw Error(error.code(),
                    advised(error.what(), error.remedy(), options, options.settings.goal,
                            options.reading.size.value_or(Shape{})));
    }
}

}  // namespace
}  // namespace slidetb::cli

int main(int argc, char** argv) {
    using namespace slidetb::cli;
    return run_program("slidetb", argc, argv, run);
}
