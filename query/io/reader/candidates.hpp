#pragma once

#include "query/io/reader/framer.hpp"

// The layouts that a file's first lines could have, the likelier ones first.

namespace slidetb::core {

/// Returns false once it has seen enough.
using TryLayout = std::function<bool(TextLayout)>;

/// Returns false if `offer` has.
bool offer_csv(std::span<const TextLine> start, const ReadOptions& options, const TryLayout& offer);
bool offer_json(std::span<const TextLine> start, const ReadOptions& options,
                const TryLayout& offer);
bool offer_plain(std::span<const TextLine> start, const ReadOptions& options,
                 const TryLayout& offer);

/// The first line that is neither empty nor a title, or the end.
std::size_t first_content(std::span<const TextLine> start);

}  // namespace slidetb::core
