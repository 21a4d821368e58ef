#include "query/cli/commands.hpp"

namespace slidetb::cli {
namespace {

Exit run_command(Context& context) {
    switch (context.options.command) {
        case Command::solve: return solve(context);
        case Command::hint: return hint(context);
        case Command::check: return check(context);
        case Command::apply: return cli::apply(context);
        case Command::random: return random(context);
        case Command::export_boards: return export_boards(context);
        case Command::info: return info(context);
        case Command::rank: return rank(context);
        case Command::unrank: return unrank(context);
        case Command::print: context.out.write(context.options.text);
    }
    return Exit::ok;
}

Exit run_and_warn(Context& context) try {
    const Exit exit = run_command(context);
    context.warn();
    return exit;
} catch (const Error&) {
    context.warn();  // which may be why a table is missing
    throw;
}

Exit run(const std::vector<std::string>& words, Console& console, Output& out) {
    Options options;
    try {
        options = parse_options(words);
        Context context(options, console, out);
        return run_and_warn(context);
    } catch (const RemediableError& error) {
        const std::optional<Shape> size = options.reading.size;
        const Board goal = size ? board_of(options.settings.goal, *size) : Board{};
        throw Error(error.code(), advised(error.what(), error.remedy(), options, goal));
    }
}

}  // namespace
}  // namespace slidetb::cli

int main(int argc, char** argv) {
    using namespace slidetb::cli;
    Console console("slidetb");
    return static_cast<int>(console.guard([&] {
        Output out;
        return out.flushed_after([&] { return run(start_program(argc, argv), console, out); });
    }));
}
