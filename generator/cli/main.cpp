#include "common/system/memory.hpp"
#include "generator/cli/interruption.hpp"
#include "generator/cli/options.hpp"
#include "generator/cli/progress_line.hpp"
#include "generator/destination.hpp"
#include "generator/generate.hpp"
#include "generator/verify/verify.hpp"
#include "query/console/output.hpp"
#include "query/tables/places.hpp"

namespace slidetb::cli {
namespace {

using namespace core;

struct Job {
    std::filesystem::path path;
    std::vector<Frame> frames;
};

std::vector<Job> plan(const GeneratorOptions& options) {
    if (options.output) return {{*options.output, options.frames}};
    const std::optional<std::filesystem::path> folder = user_data_folder();
    if (!folder) throw Error(Fault::invalid, "neither XDG_DATA_HOME nor HOME is set: give -o FILE");
    std::error_code error;
    std::filesystem::create_directories(*folder, error);
    if (error) {
        throw Error(Fault::unwritable, "cannot make ", folder->string(), ": ", error.message());
    }
    std::vector<Job> jobs;
    for (const Frame& frame : options.frames) jobs.push_back({name_in(*folder, frame), {frame}});
    return jobs;
}

Status run(const GeneratorOptions& options, Console& console) {
    if (!options.text.empty()) {
        Output out;
        out.write(options.text);
        out.flush();
        return Status::ok;
    }
    Crew crew(options.threads);
    ProgressLine line(console);
    const Progress progress = [&](const std::string& step, double share) {
        throw_if_interrupted();
        if (!options.quiet) line.update(step, share);
    };
    const auto report = [&](const auto&... parts) {
        if (!options.quiet) console.say(concat(parts...));
    };
    if (options.verify) {
        const std::uint64_t entries = verify(*options.verify, crew, progress);
        report(options.verify->string(), " is intact, and all ", entries, " entries are optimal");
        return Status::ok;
    }
    require_memory(memory_to_generate(options.frames));
    const std::vector<Job> jobs = plan(options);
    for (const Job& job : jobs) require_replaceable(job.path, options.force);
    defer_signals();
    for (const Job& job : jobs) {
        const std::uint64_t size = generate(job.frames, job.path, crew, progress);
        report("wrote ", job.path.string(), " (", bytes_text(size), ')');
    }
    return Status::ok;
}

}  // namespace
}  // namespace slidetb::cli

int main(int argc, char** argv) {
    using namespace slidetb::cli;
    Console console("slidetb-gen");
    const Status status =
        console.guard([&] { return run(parse_generator_options(argc, argv), console); });
    console.show({});
    obey_deferred_signal();
    return static_cast<int>(status);
}
