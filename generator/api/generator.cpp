#include "slidetb/generator.hpp"

#include "common/puzzle/goal.hpp"
#include "common/system/file.hpp"
#include "common/text/formatted.hpp"
#include "generator/api/destination.hpp"
#include "generator/api/new_database.hpp"
#include "generator/memory.hpp"
#include "generator/plan/budget.hpp"
#include "generator/verify/verify.hpp"

namespace slidetb {
namespace {

struct Job {
    std::filesystem::path path;
    std::vector<core::Plan> plans;
    bool spares_stronger = false;

    /// Another run may write stronger tables at any time.
    bool is_needed() const {
        return !spares_stronger || !core::holds_stronger_tables(path, plans[0]);
    }
};

/// No two with the same tables.
std::vector<core::GoalMap> goals_for(const std::vector<TableRequest>& tables) {
    if (tables.empty()) throw Error(Error::Code::invalid, "no table is asked for");
    std::vector<core::GoalMap> goals;
    const auto add = [&](const core::Colouring& colouring, Metric metric) {
        for (const core::GoalMap& goal : core::goals_to_generate(colouring, metric)) {
            const auto is_same = [&](const core::GoalMap& other) {
                return other.frame() == goal.frame() && other.target() == goal.target();
            };
            if (std::ranges::none_of(goals, is_same)) goals.push_back(goal);
        }
    };
    for (const auto& [shape, goal, metric] : tables) {
        core::require_valid(shape);
        if (goal) add(core::colouring_of(*goal, shape), metric);
        for (const core::Frame& frame :
             goal ? std::vector<core::Frame>() : core::frames_of(shape)) {
            add(frame.goal(), metric);
        }
    }
    return goals;
}

/// Throws at once if they cannot be done.
std::vector<Job> jobs_for(const std::vector<core::Plan>& plans,
                          const std::optional<std::filesystem::path>& file, bool force) {
    std::vector<Job> jobs;
    if (file) jobs.push_back({*file, plans});
    for (const core::Plan& plan : std::span(plans).first(file ? 0 : plans.size())) {
        const std::filesystem::path path = core::name_in(core::make_user_data_folder(), plan);
        jobs.push_back({path, {plan}, !force});
    }

    std::uint64_t bytes = 0;
    for (const Job& job : jobs) {
        if (!job.is_needed()) continue;
        core::require_replaceable(job.path, force);
        for (const core::Plan& plan : job.plans) {
            core::require_memory(plan.memory_needed());
            bytes += plan.least_bytes();
        }
    }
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

/// `database` is null if it was not needed.
void conclude(const Job& job, core::NewDatabase* database, const GeneratorSettings& settings) {
    if (database != nullptr && job.is_needed()) {
        database->publish();
        if (settings.written) settings.written(database->path(), database->size());
    } else if (settings.kept) {
        settings.kept(job.path);
    }
}

std::unique_ptr<core::NewDatabase> make_if_needed(const Job& job, core::Workers& workers,
                                                  const GeneratorSettings& settings) {
    if (!job.is_needed()) return nullptr;
    return std::make_unique<core::NewDatabase>(job.path, job.plans, workers,
                                               reporting_to(settings));
}

/// Nothing is published until all files are known to fit.
void generate_within(std::uint64_t max_size, const std::vector<core::GoalMap>& goals,
                     const std::optional<std::filesystem::path>& file,
                     const GeneratorSettings& settings) {
    core::Workers workers(settings.threads);
    for (core::Budget budget(goals, max_size);;) {
        std::vector<std::unique_ptr<core::NewDatabase>> databases;
        std::uint64_t size = 0;
        const std::vector<Job> jobs = jobs_for(budget.plans(), file, settings.force);
        for (const Job& job : jobs) {
            if (databases.emplace_back(make_if_needed(job, workers, settings))) {
                size += databases.back()->size();
            }
        }
        if (size <= max_size) {
            for (std::size_t i = 0; i < jobs.size(); ++i) {
                conclude(jobs[i], databases[i].get(), settings);
            }
            return;
        }
        if (budget.step_down()) continue;
        throw Error(Error::Code::invalid,
                    core::formatted("no tables fit in {}: the least that works is {} kB",
                                    core::bytes_text(max_size), (size + 999) / 1000));
    }
}

}  // namespace

void generate(const std::vector<TableRequest>& tables,
              const std::optional<std::filesystem::path>& file, const GeneratorSettings& settings) {
    const core::ClosedStreams plugged;
    const std::vector<core::GoalMap> goals = goals_for(tables);
    if (settings.max_size) return generate_within(*settings.max_size, goals, file, settings);
    std::vector<core::Plan> plans(goals.size());
    std::ranges::transform(goals, plans.begin(),
                           [](const auto& goal) { return core::default_plan(goal); });
    core::Workers workers(settings.threads);
    for (const Job& job : jobs_for(plans, file, settings.force)) {
        conclude(job, make_if_needed(job, workers, settings).get(), settings);
    }
}

std::uint64_t verify(const std::filesystem::path& file, const GeneratorSettings& settings) {
    core::Workers workers(settings.threads);
    std::uint64_t entries = 0;
    for (const std::filesystem::path& path : core::files_meant_by(file)) {
        entries += core::verify(path, workers, reporting_to(settings));
    }
    return entries;
}

}  // namespace slidetb
