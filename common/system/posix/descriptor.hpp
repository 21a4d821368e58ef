#pragma once

#include <unistd.h>

namespace slidetb::core {

/// Closes a file at the end of the scope.
struct Descriptor {
    int number;

    ~Descriptor() {
        if (number >= 0) close(number);
    }
};

}  // namespace slidetb::core
