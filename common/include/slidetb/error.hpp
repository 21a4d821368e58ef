#pragma once

#include <stdexcept>
#include <string>

#include "slidetb/export.h"
#include "slidetb/names.hpp"

namespace slidetb {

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

    Error(Code code, const std::string& message) : std::runtime_error(message), code_(code) {}

    Code code() const { return code_; }

private:
    Code code_;
};

constexpr auto names_of(Error::Code /*any*/) {
    return std::array{"invalid", "missing", "damaged", "unsupported", "gave_up", "unwritable"};
}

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
};

constexpr auto names_of(Remedy /*any*/) {
    return std::array{"none",           "give_size",           "give_field",     "mark_blank",
                      "generate_table", "use_idastar",         "other_notation", "name_file",
                      "force",          "generate_large_table"};
}

/// An Error that has a remedy.
class SLIDETB_API RemediableError : public Error {
public:
    RemediableError(Code code, const std::string& message, Remedy remedy)
        : Error(code, message), remedy_(remedy) {}

    Remedy remedy() const { return remedy_; }

private:
    Remedy remedy_;
};

inline Remedy remedy_for(const Error& error) {
    const auto* remediable = dynamic_cast<const RemediableError*>(&error);
    return remediable != nullptr ? remediable->remedy() : Remedy::none;
}

}  // namespace slidetb
