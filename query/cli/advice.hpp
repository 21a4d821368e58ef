#pragma once

#include "query/cli/options.hpp"

namespace slidetb::cli {

/// A message of the library's, and its remedy in the command line's words. The goal and its shape
/// are needed only to say which table to make.
std::string advised(std::string_view message, Remedy remedy, const Options& options,
                    const Goal& goal = {}, Shape shape = {});

}  // namespace slidetb::cli
