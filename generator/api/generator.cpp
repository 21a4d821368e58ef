#include "slidetb/generator.hpp"

#include <list>

#include "common/puzzle/goal.hpp"
#include "common/system/memory.hpp"
#include "generator/destination.hpp"
#include "generator/generate.hpp"
#include "generator/plan/budget.hpp"
#include "generator/verify/verify.hpp"

namespace slidetb {
namespace {

struct Job {
    std::filesystem::path path;
    std::vector<core::Plan> plans;
};

/// No two alike.
std::vector<core::Frame> frames_for(const std::vector<TableRequest>& tables) {
    if (tables.empty()) throw Error(Error::Code::invalid, "no table is asked for");
    std::vector<core::Frame> frames;
    for (const TableRequest& table : tables) {
        core::require_valid(table.shape);
        for (const core::Frame& frame :
             table.goal ? std::vector{core::GoalMap(core::goal_board(*table.goal, table.shape),
                                                    table.metric)
                                          .frame()}
                        : core::frames_of(table.shape, table.metric)) {
            if (std::ranges::find(frames, frame) == frames.end()) frames.push_back(frame);
        }
    }
    return frames;
}

/// Throws at once if they cannot be done.
std::vector<Job> jobs_for(const std::vector<core::Plan>& plans,
                          const std::optional<std::filesystem::path>& file, bool force) {
    std::uint64_t bytes = 0;
    for (const core::Plan& plan : plans) {
        core::require_memory(plan.memory_needed());
        bytes += plan.least_bytes();
    }
    std::vector<Job> jobs;
    if (file) jobs.push_back({*file, plans});
    for (const core::Plan& plan : std::span(plans).first(file ? 0 : plans.size())) {
        jobs.push_back(
            {core::name_in(core::make_user_data_folder(plan.format()), plan.frame), {plan}});
    }
    for (const Job& job : jobs) core::require_replaceable(job.path, force);
    core::require_room(jobs.front().path, bytes);
    return jobs;
}

core::StepReport reporting_to(const GeneratorSettings& settings) {
    return [&](const std::string& step, double share) {
        if (settings.cancelled && settings.cancelled({step, share})) {
            throw Error(Error::Code::gave_up, "cancelled");
        }
    };
}

void publish(core::NewDatabase& database, const GeneratorSettings& settings) {
    database.publish();
    if (settings.written) settings.written(database.path(), database.size());
}

/// Nothing is published until all files are known to fit.
void generate_within(std::uint64_t max_size, const std::vector<core::Frame>& frames,
                     const std::optional<std::filesystem::path>& file,
                     const GeneratorSettings& settings) {
    core::Workers workers(settings.threads);
    for (core::Budget budget(frames, max_size);;) {
        std::list<core::NewDatabase> databases;
        std::uint64_t size = 0;
        for (const Job& job : jobs_for(budget.plans(), file, settings.force)) {
            size +=
                databases.emplace_back(job.path, job.plans, workers, reporting_to(settings)).size();
        }
        if (size <= max_size) {
            for (core::NewDatabase& database : databases) publish(database, settings);
            return;
        }
        if (budget.step_down()) continue;
        throw core::failure(Error::Code::invalid, "no tables fit in ", core::bytes_text(max_size),
                            ": the least that works is ", (size + 999) / 1000, " kB");
    }
}

}  // namespace

void generate(const std::vector<TableRequest>& tables,
              const std::optional<std::filesystem::path>& file, const GeneratorSettings& settings) {
    const std::vector<core::Frame> frames = frames_for(tables);
    if (settings.max_size) return generate_within(*settings.max_size, frames, file, settings);
    std::vector<core::Plan> plans(frames.size());
    std::ranges::transform(frames, plans.begin(), core::default_plan);
    core::Workers workers(settings.threads);
    for (const Job& job : jobs_for(plans, file, settings.force)) {
        core::NewDatabase database(job.path, job.plans, workers, reporting_to(settings));
        publish(database, settings);
    }
}

std::uint64_t verify(const std::filesystem::path& file, const GeneratorSettings& settings) {
    core::Workers workers(settings.threads);
    return core::verify(file, workers, reporting_to(settings));
}

}  // namespace slidetb
