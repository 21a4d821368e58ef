#include "query/cli/commands.hpp"

namespace slidetb::cli {
namespace {

Status run(const Options& options, Console& console, Output& out) {
    Context context(options, console, out);
    switch (options.command) {
        case Command::solve: return solve(context);
        case Command::hint: return hint(context);
        case Command::check: return check(context);
        case Command::random: return random(context);
        case Command::export_boards: return export_boards(context);
        case Command::info: return info(context);
        case Command::rank: return rank(context);
        case Command::unrank: return unrank(context);
        case Command::print: out.write(options.text);
    }
    return Status::ok;
}

}  // namespace
}  // namespace slidetb::cli

int main(int argc, char** argv) {
    using namespace slidetb::cli;
    Console console("slidetb");
    return static_cast<int>(console.guard([&] {
        Output out;
        return out.flushed_after([&] { return run(parse_options(argc, argv), console, out); });
    }));
}
