#pragma once

#include "common/system/file.hpp"
#include "common/text/written_cells.hpp"

namespace slidetb::core {

/// A table goes by its size as well as by its file. A file that has that very name comes first.
inline std::optional<Shape> size_meant_by(const std::filesystem::path& path) {
    std::error_code unknown;
    const std::optional<Shape> size = shape_in(text_of(path));
    return size && size->valid() && !exists(system_path(path), unknown) ? size : std::nullopt;
}

}  // namespace slidetb::core
