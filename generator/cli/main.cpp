#include "common/system/file.hpp"
#include "common/terminal/output.hpp"
#include "common/terminal/process.hpp"
#include "generator/cli/options.hpp"
#include "generator/cli/progress_line.hpp"

namespace slidetb::cli {
namespace {

void work(const GeneratorOptions& options, Console& console) {
    ProgressLine line(console);
    const auto report = [&](const std::string& message) {
        if (!options.quiet) console.say(message);
    };
    GeneratorSettings settings = options.settings;
    settings.cancelled = [&](const GeneratorProgress& progress) {
        if (!options.quiet) line.update(progress.step, progress.share);
        return signal_deferred();
    };
    settings.written = [&](const std::filesystem::path& path, std::uint64_t bytes) {
        report(formatted("wrote {} ({})", core::text_of(path), core::bytes_text(bytes)));
    };
    settings.kept = [&](const std::filesystem::path& path) {
        report(formatted("kept {}, whose tables are stronger; --force replaces it",
                         core::text_of(path)));
    };

    if (options.verify) {
        const std::uint64_t entries = verify(*options.verify, settings);
        return report(formatted(
            "{} is intact, and all {} entries are optimal",
            options.verify->empty() ? "the data folder" : core::text_of(*options.verify), entries));
    }
    // A signal waits until the job has unwound, and removed its unfinished file.
    const DeferredSignals deferred;
    generate(options.tables, options.output, settings);
}

Exit run(const std::vector<std::string>& words, Console& console) try {
    const GeneratorOptions options = parse_generator_options(words);
    if (options.reply.empty()) {
        work(options, console);
    } else {
        Output out;
        out.write(options.reply);
        out.flush();
    }
    return Exit::ok;
} catch (const Error& error) {
    const char* advice = error.remedy() == Remedy::force       ? "; --force replaces it"
                         : error.remedy() == Remedy::name_file ? ": give -o a file's name"
                                                               : "";
    throw Error(error.code(), formatted("{}{}", error.what(), advice));
}

}  // namespace
}  // namespace slidetb::cli

int main(int argc, char** argv) {
    using namespace slidetb::cli;
    return run_program("slidetb-gen", argc, argv, run);
}
