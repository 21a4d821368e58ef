#pragma once

#include "query/cli/context.hpp"

namespace slidetb::cli {

Exit solve(Context& context);
Exit hint(Context& context);
Exit check(Context& context);
Exit apply(Context& context);
Exit random(Context& context);
Exit export_boards(Context& context);
Exit info(Context& context);
Exit rank(Context& context);
Exit unrank(Context& context);

}  // namespace slidetb::cli
