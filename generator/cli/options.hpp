#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "common/puzzle/frame.hpp"

namespace slidetb::cli {

/// slidetb-gen's command line, checked.
struct GeneratorOptions {
    std::string text;  // if not empty, all there is to do is to print it: help, or the version
    std::optional<std::filesystem::path> verify;
    std::vector<core::Frame> frames;  // no two alike
    std::optional<std::filesystem::path> output;
    unsigned threads = 1;
    bool force = false;
    bool quiet = false;
};

/// Throws if the command line is wrong.
GeneratorOptions parse_generator_options(int argc, const char* const* argv);

}  // namespace slidetb::cli
