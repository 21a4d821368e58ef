#include "query/cli/invocation.hpp"

namespace slidetb::cli {
namespace {

Exit run_and_warn(Invocation& invocation) try {
    // In the order of Command.
    constexpr std::array<Exit (*)(Invocation&), 10> runners{
        solve, hint, check, review, apply, random, export_boards, info, rank, unrank};
    const Options& options = invocation.options;
    invocation.out.write(options.reply);
    if (!options.reply.empty()) return Exit::ok;
    const Exit exit = runners[static_cast<std::size_t>(options.command)](invocation);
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
