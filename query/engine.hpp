#pragma once

#include "common/system/crew.hpp"
#include "query/search/automaton.hpp"
#include "query/tables/places.hpp"
#include "query/tables/shelf.hpp"

namespace slidetb::core {

/// What the solvers of all goals share. Safe to share between threads.
struct Engine {
    /// With no paths, it looks in the default places.
    Engine(const std::vector<std::filesystem::path>& paths, unsigned threads)
        : named_paths(!paths.empty()),
          shelf(named_paths ? paths : default_places(),
                named_paths ? Shelf::Opening::now : Shelf::Opening::when_needed),
          crew(threads) {}

    bool named_paths;
    Shelf shelf;
    Crew crew;
    Automata automata;
    std::mutex large_search;  // held by the one search that may be using the memory cap
};

}  // namespace slidetb::core
