#include <chrono>
#include "common/system/file.hpp"
#include "common/terminal/console.hpp"
#include "common/terminal/output.hpp"
#include "common/terminal/process.hpp"
#include "common/text/formatted.hpp"
#include "generator/cli/options.hpp"

namespace slidetb::cli {
namespace {

/// Shows a job's step, its share done, and a guess at the time left.
class ProgressLine {
public:
    explicit ProgressLine(Console& console) : console_(console) {}

    void update(std::string_view step, double share) {
        const auto now = std::chrono::steady_clock::now();
        // A search's first levels are too small to tell its pace by.
        if (share < 0.01) start_ = now;
        const double spent = std::chrono::duration<double>(now - start_).count();
        console_.show(
            formatted("{}: {}%{}", step, static_cast<int>(100 * share),
                      share < 0.05 ? ""
                                   : formatted(", about {} s left",
                                               static_cast<int>(spent * (1 - share) / share) + 1)));
    }

private:
    Console& console_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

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
