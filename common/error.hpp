#pragma once

#include "slidetb/error.hpp"

// A message is written for the user of an app, so it names no option of the command line.

namespace slidetb::core {

using Code = Error::Code;

}  // namespace slidetb::core
