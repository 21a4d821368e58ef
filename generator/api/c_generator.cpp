#include "common/c/translation.hpp"
#include "common/system/file.hpp"
#include "slidetb/generator.h"
#include "slidetb/generator.hpp"

namespace {

using namespace slidetb;
using namespace slidetb::c;

GeneratorSettings generator_settings(const slidetb_generator_settings& given) {
    GeneratorSettings settings{threads_of(given.threads), given.force != 0};
    if (given.max_size != 0) settings.max_size = given.max_size;
    if (given.cancelled != nullptr) {
        settings.cancelled = [given](const GeneratorProgress& progress) {
            return given.cancelled(given.context, std::string(progress.step).c_str(),
                                   progress.share) != 0;
        };
    }
    return settings;
}

}  // namespace

slidetb_status slidetb_generate(const slidetb_puzzle* puzzles, size_t count, const char* path,
                                const slidetb_generator_settings* settings, slidetb_error* error) {
    return guarded(error, [&] {
        const slidetb_generator_settings given = read_sized(settings);
        std::vector<TableRequest> tables;
        for (const slidetb_puzzle& puzzle : std::span(required(puzzles), count)) {
            tables.push_back({shape_of(&puzzle),
                              given.any_goal != 0 ? std::nullopt : std::optional(goal_of(&puzzle)),
                              enum_of(given.metric, Metric::mtm)});
        }
        generate(tables, path != nullptr ? std::optional(core::path_of(path)) : std::nullopt,
                 generator_settings(given));
    });
}

slidetb_status slidetb_verify(const char* path, const slidetb_generator_settings* settings,
                              slidetb_error* error) {
    return guarded(error, [&] {
        verify(core::path_of(required(path)), generator_settings(read_sized(settings)));
    });
}
