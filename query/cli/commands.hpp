#pragma once

#include "query/cli/context.hpp"

namespace slidetb::cli {

Status solve(Context& context);
Status hint(Context& context);
Status check(Context& context);
Status random(Context& context);
Status export_boards(Context& context);
Status info(Context& context);
Status rank(Context& context);
Status unrank(Context& context);

}  // namespace slidetb::cli
