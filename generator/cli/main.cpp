#include "generator/cli/options.hpp"
#include "generator/cli/progress_line.hpp"
#include "query/console/interruption.hpp"
#include "query/console/output.hpp"

namespace slidetb::cli {
namespace {

void work(const GeneratorOptions& options, Console& console) {
    ProgressLine line(console);
    const auto report = [&](const auto&... parts) {
        if (!options.quiet) console.say(concat(parts...));
    };
    GeneratorSettings settings = options.settings;
    settings.cancelled = [&](const GeneratorProgress& progress) {
        if (!options.quiet) line.update(progress.step, progress.share);
        return signal_deferred();
    };
    settings.written = [&](const std::filesystem::path& path, std::uint64_t bytes) {
        report("wrote ", text_of(path), " (", bytes_text(bytes), ')');
    };
    if (options.verify) {
        const std::uint64_t entries = verify(*options.verify, settings);
        return report(text_of(*options.verify), " is intact, and all ", entries,
                      " entries are optimal");
    }
    defer_signals();
    generate(options.tables, options.output, settings);
}

Exit run(const std::vector<std::string>& words, Console& console) try {
    const GeneratorOptions options = parse_generator_options(words);
    if (options.text.empty()) {
        work(options, console);
    } else {
        Output out;
        out.write(options.text);
        out.flush();
    }
    return Exit::ok;
} catch (const Error& error) {
    if (signal_deferred()) return Exit::gave_up;
    const Remedy remedy = remedy_for(error);
    throw Error(error.code(),
                concat(error.what(), remedy == Remedy::force       ? "; --force replaces it"
                                     : remedy == Remedy::name_file ? ": give -o a file's name"
                                                                   : ""));
}

}  // namespace
}  // namespace slidetb::cli

int main(int argc, char** argv) {
    using namespace slidetb::cli;
    Console console("slidetb-gen");
    const Exit exit = console.guard([&] { return run(start_program(argc, argv), console); });
    console.show({});
    obey_deferred_signal();
    return static_cast<int>(exit);
}
