#pragma once

#include "common/concat.hpp"
#include "slidetb/error.hpp"

namespace slidetb::core {

using Code = Error::Code;

/// The message is written for the user of an app, so it names no option of the command line.
template <class... Parts>
Error failure(Code code, const Parts&... parts) {
    return {code, concat(parts...)};
}

template <class... Parts>
RemediableError failure(Code code, Remedy remedy, const Parts&... parts) {
    return {code, concat(parts...), remedy};
}

}  // namespace slidetb::core
