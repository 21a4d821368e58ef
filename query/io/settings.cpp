#include "slidetb/settings.hpp"

#include "common/system/machine.hpp"
#include "slidetb/words.hpp"

namespace slidetb {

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

}  // namespace slidetb
