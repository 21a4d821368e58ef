#include "slidetb/generator.hpp"

#include "common/puzzle/goal.hpp"
#include "common/system/memory.hpp"
#include "generator/destination.hpp"
#include "generator/generate.hpp"
#include "generator/verify/verify.hpp"

namespace slidetb {
namespace {

struct Job {
    std::filesystem::path path;
    std::vector<core::Frame> frames;
};

/// No two alike.
std::vector<core::Frame> frames_for(const std::vector<TableRequest>& tables) {
    if (tables.empty()) throw Error(Error::Code::invalid, "no table is asked for");
    std::vector<core::Frame> frames;
    for (const TableRequest& table : tables) {
        core::require_valid(table.shape);
        for (const core::Frame& frame :
             table.goal
                 ? std::vector{core::GoalMap(core::goal_board(*table.goal, table.shape)).frame()}
                 : core::frames_of(table.shape)) {
            if (std::ranges::find(frames, frame) == frames.end()) frames.push_back(frame);
        }
    }
    return frames;
}

std::vector<Job> jobs_for(const std::vector<core::Frame>& frames,
                          const std::optional<std::filesystem::path>& file) {
    if (file) return {{*file, frames}};
    const std::filesystem::path folder = core::make_user_data_folder();
    std::vector<Job> jobs;
    jobs.reserve(frames.size());
    for (const core::Frame& frame : frames) jobs.push_back({core::name_in(folder, frame), {frame}});
    return jobs;
}

core::StepReport reporting_to(const GeneratorSettings& settings) {
    return [&](const std::string& step, double share) {
        if (settings.cancelled && settings.cancelled({step, share})) {
            throw Error(Error::Code::gave_up, "cancelled");
        }
    };
}

}  // namespace

void generate(const std::vector<TableRequest>& tables,
              const std::optional<std::filesystem::path>& file, const GeneratorSettings& settings) {
    const std::vector<core::Frame> frames = frames_for(tables);
    core::require_memory(core::memory_to_generate(frames));
    const std::vector<Job> jobs = jobs_for(frames, file);
    for (const Job& job : jobs) core::require_replaceable(job.path, settings.force);
    core::Workers workers(settings.threads);
    for (const Job& job : jobs) {
        const std::uint64_t size =
            core::generate(job.frames, job.path, workers, reporting_to(settings));
        if (settings.written) settings.written(job.path, size);
    }
}

std::uint64_t verify(const std::filesystem::path& file, const GeneratorSettings& settings) {
    core::Workers workers(settings.threads);
    return core::verify(file, workers, reporting_to(settings));
}

}  // namespace slidetb
