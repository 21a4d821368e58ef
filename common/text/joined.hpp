#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace slidetb::core {

template <class Items, class Spell = std::identity>
std::string joined(const Items& items, std::string_view separator, Spell spell = {}) {
    std::string text;
    std::string_view before;
    for (const auto& item : items) {
        text.append(before).append(std::invoke(spell, item));
        before = separator;
    }
    return text;
}

}  // namespace slidetb::core
