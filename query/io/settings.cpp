#include "slidetb/settings.hpp"

#include "common/system/machine.hpp"
#include "slidetb/reader.hpp"
#include "slidetb/sampler.hpp"

namespace slidetb {
namespace {

bool read_flag(std::string_view name, std::string_view value) {
    return read_choice(name, value, std::array{"false", "true"}) == 1;
}

Distances read_distances(std::string_view text) {
    const auto number = [](std::string_view part) {
        return static_cast<unsigned>(read_count("a distance", part, UINT32_MAX));
    };
    const std::size_t dash = text.find('-', 1);
    return {number(text.substr(0, dash)), number(text.substr(dash + 1))};
}

}  // namespace

bool read_setting(Settings& settings, std::string_view name, std::string_view value) {
    const auto choose = [&]<class Enum>(Enum& chosen) { chosen = read_name<Enum>(name, value); };
    if (name == "method") {
        choose(settings.method);
    } else if (name == "metric") {
        choose(settings.metric);
    } else if (name == "heuristic") {
        choose(settings.heuristic);
    } else if (name == "notation") {
        choose(settings.notation);
    } else if (name == "accept") {
        choose(settings.accept);
    } else if (name == "order") {
        settings.order = read_order(value);
    } else if (name == "time_limit") {
        settings.time_limit = Seconds(read_amount("the time limit", value));
    } else if (name == "weight") {
        settings.weight = read_amount("the weight", value);
    } else if (name == "max_length") {
        settings.max_length = static_cast<unsigned>(read_count("the length", value, INT32_MAX));
    } else if (name == "part") {
        const std::size_t slash = value.find('/');
        if (slash == std::string_view::npos) {
            throw Error(Error::Code::invalid, "a part is written as 3/16");
        }
        settings.part = {
            static_cast<unsigned>(read_count("a part", value.substr(0, slash), Part::most)),
            static_cast<unsigned>(
                read_count("the number of parts", value.substr(slash + 1), Part::most))};
    } else if (name == "threads") {
        settings.threads = static_cast<unsigned>(read_count(name, value, core::max_threads));
    } else {
        return false;
    }
    return true;
}

bool read_setting(Draw& draw, std::string_view name, std::string_view value) {
    if (name == "size") {
        draw.shape = read_shape(value);
    } else if (name == "seed") {
        draw.seed = read_count("a seed", value);
    } else if (name == "n") {
        draw.count = read_count("the count", value);
        if (draw.unique > 0) draw.unique = *draw.count;
    } else if (name == "unique") {
        draw.unique = read_flag(name, value) ? draw.count.value_or(1) : 0;
    } else if (name == "distance") {
        draw.farthest = value == "max";
        draw.distances = draw.farthest ? std::nullopt : std::optional(read_distances(value));
    } else if (name == "walk") {
        draw.walk = static_cast<unsigned>(read_count("a walk", value, max_moves));
    } else if (name == "direct" || name == "balanced") {
        (name == "direct" ? draw.direct : draw.balanced) = read_flag(name, value);
    } else {
        return false;
    }
    return true;
}

bool read_setting(ReadOptions& options, std::string_view name, std::string_view value) {
    if (name == "size") {
        options.size = read_shape(value);
    } else if (name == "field") {
        options.field = value;
    } else if (name == "layout") {
        options.layout = read_name<FileLayout>("the layout", value);
    } else if (name == "pairs" || name == "alike") {
        (name == "pairs" ? options.pairs : options.alike) = read_flag(name, value);
    } else {
        return false;
    }
    return true;
}

}  // namespace slidetb
