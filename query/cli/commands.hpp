#pragma once

#include "query/cli/invocation.hpp"

namespace slidetb::cli {

Exit solve(Invocation& invocation);
Exit hint(Invocation& invocation);
Exit check(Invocation& invocation);
Exit review(Invocation& invocation);
Exit apply(Invocation& invocation);
Exit random(Invocation& invocation);
Exit export_boards(Invocation& invocation);
Exit info(Invocation& invocation);
Exit rank(Invocation& invocation);
Exit unrank(Invocation& invocation);

}  // namespace slidetb::cli
