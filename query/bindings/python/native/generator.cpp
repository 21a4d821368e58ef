#include "slidetb/generator.hpp"

#include "query/bindings/python/native/interruption.hpp"

namespace slidetb::python {
namespace {

using Path = std::filesystem::path;
using StepInterruption = Interruption<std::tuple<std::string, double>>;

GeneratorSettings heeding(StepInterruption& interruption, unsigned threads) {
    return {.threads = threads, .cancelled = [&](const GeneratorProgress& progress) {
                interruption.advance();
                return interruption.asked(std::tuple(std::string(progress.step), progress.share));
            }};
}

std::vector<Path> generate_files(const std::vector<std::string>& sizes,
                                 const std::optional<Path>& file,
                                 const std::optional<GivenGoal>& goal, const std::string& metric,
                                 const std::optional<std::string>& max_size, bool force,
                                 unsigned threads, nb::object cancelled, nb::object progress) {
    std::vector<TableRequest> tables;
    for (const std::string& size : sizes) {
        const Shape shape = read_shape(size);
        tables.push_back({shape, goal ? std::optional(goal_of(*goal, shape)) : std::nullopt,
                          read_name<Metric>("metric", metric)});
    }
    std::vector<Path> written;
    StepInterruption interruption(std::move(cancelled), std::move(progress));
    GeneratorSettings settings = heeding(interruption, threads);
    settings.force = force;
    if (max_size) settings.max_size = read_bytes(*max_size);
    settings.written = [&](const Path& path, std::uint64_t /*bytes*/) { written.push_back(path); };
    settings.kept = [&](const Path& path) { written.push_back(path); };
    interruption.run([&] { generate(tables, file, settings); });
    return written;
}

std::uint64_t verify_file(const Path& file, unsigned threads, nb::object cancelled,
                          nb::object progress) {
    StepInterruption interruption(std::move(cancelled), std::move(progress));
    std::uint64_t entries = 0;
    interruption.run([&] { entries = verify(file, heeding(interruption, threads)); });
    return entries;
}

}  // namespace

void bind_generator(nb::module_& module) {
    const auto any = nb::arg().none();
    module.def("generate", generate_files, nb::arg(), any, any, nb::arg(), any, nb::arg(),
               nb::arg(), any, any);
    module.def("verify", verify_file, nb::arg(), nb::arg(), any, any);
}

}  // namespace slidetb::python
