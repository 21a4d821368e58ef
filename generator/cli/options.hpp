#pragma once

#include "common/terminal/console.hpp"
#include "slidetb/generator.hpp"

namespace slidetb::cli {

/// slidetb-gen's command line, checked.
struct GeneratorOptions {
    std::string reply;  // if not empty, all there is to do is to print it: help, or the version
    std::optional<std::filesystem::path> verify;
    std::vector<TableRequest> tables;
    std::optional<std::filesystem::path> output;
    GeneratorSettings settings{.threads = 0};
    bool quiet = false;
};

/// Throws if the command line is wrong.
GeneratorOptions parse_generator_options(const std::vector<std::string>& words);

}  // namespace slidetb::cli
