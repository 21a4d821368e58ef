/// slidetb's C++ interface: solutions of sliding-tile puzzles.
///
/// Nothing here prints, exits or handles signals. A call starts threads only if its Settings ask
/// for them, and they end before it returns.
#pragma once

#include "slidetb/fields.hpp"
#include "slidetb/reader.hpp"
#include "slidetb/sampler.hpp"
#include "slidetb/solver.hpp"
#include "slidetb/tablebase.hpp"
#include "slidetb/writer.hpp"
