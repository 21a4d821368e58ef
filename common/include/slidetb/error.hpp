#pragma once

#include <stdexcept>
#include <string>

#include "slidetb/export.h"
#include "slidetb/names.hpp"

namespace slidetb {

/// What the caller could do about a refusal, so that an app can say it in its own words.
enum class Remedy {
    none,
    give_size,             ///< say what shape the boards have
    give_field,            ///< say which field of a record holds the board
    mark_blank,            ///< the cells are one short of a square
    generate_table,        ///< for the board's shape and goal
    use_idastar,           ///< which needs no memory
    other_notation,        ///< in which the moves are a solution
    name_file,             ///< say which file to write
    force,                 ///< allow that file to be replaced
    generate_large_table,  ///< one that takes a budget of gigabytes
    give_layout,           ///< say how the file is laid out
    use_pairs,             ///< say that the boards are starts and goals
    draw_directly,         ///< ask for a direct draw, which is not uniform
};

constexpr auto names_of(Remedy /*any*/) {
    return std::array{
        "none",        "give_size",      "give_field",   "mark_blank", "generate_table",
        "use_idastar", "other_notation", "name_file",    "force",      "generate_large_table",
        "give_layout", "use_pairs",      "draw_directly"};
}

/// What every call throws, apart from std::bad_alloc. The message names the cause, and any file.
class SLIDETB_API Error : public std::runtime_error {
public:
    enum class Code {
        invalid,      ///< not a board, or a request that no board meets
        missing,      ///< no such file, or no table where one is needed
        damaged,      ///< a database that fails its checks
        unsupported,  ///< a file of another kind, or of a later format
        gave_up,      ///< out of time, memory or file handles, or cancelled
        unwritable,   ///< a failed write
    };

    Error(Code code, const std::string& message, Remedy remedy = Remedy::none,
          unsigned lower_bound = 0)
        : std::runtime_error(message), code_(code), remedy_(remedy), lower_bound_(lower_bound) {}

    Code code() const { return code_; }
    Remedy remedy() const { return remedy_; }
    /// If a search gave up: no solution of its board is shorter.
    unsigned lower_bound() const { return lower_bound_; }

private:
    Code code_;
    Remedy remedy_;
    unsigned lower_bound_;
};

constexpr auto names_of(Error::Code /*any*/) {
    return std::array{"invalid", "missing", "damaged", "unsupported", "gave_up", "unwritable"};
}

}  // namespace slidetb
