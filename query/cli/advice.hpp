#pragma once

#include "query/cli/options.hpp"

namespace slidetb::cli {

/// A message of the library's, and its remedy in the command line's words. The goal is needed only
/// to say which table to make.
std::string advised(std::string_view message, Remedy remedy, const Options& options,
                    BoardView goal = {});

/// `slidetb-gen 4x4`
std::string generating_command(BoardView goal, const Options& options);

}  // namespace slidetb::cli
