#pragma once

#include <array>
#include <string_view>

namespace slidetb::core {

enum class Method { automatic, table, bfs, bidirectional, astar, idastar };

inline constexpr std::array all_methods{Method::automatic,     Method::table, Method::bfs,
                                        Method::bidirectional, Method::astar, Method::idastar};

constexpr std::string_view name(Method method) {
    constexpr std::array names{"auto", "table", "bfs", "bidirectional", "astar", "idastar"};
    return names[static_cast<std::size_t>(method)];
}

constexpr bool may_use_tables(Method method) {
    return method == Method::automatic || method == Method::table;
}

}  // namespace slidetb::core
