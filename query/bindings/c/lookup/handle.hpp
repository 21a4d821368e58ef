#pragma once

#include "common/c/translation.hpp"
#include "slidetb/slidetb.h"
#include "slidetb/tablebase.hpp"

struct slidetb_tablebase : slidetb::Tablebase {};  // NOLINT(readability-identifier-naming)
