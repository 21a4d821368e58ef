#include "generator/verify/plain_run_search.hpp"

#include "generator/memory.hpp"

namespace slidetb::core {

PlainRunSearch::PlainRunSearch(const PlainGraph& graph)
    : graph_(graph),
      spot_size_(graph.spot_parts() * graph.part_size()),
      steps_(graph.spots().size()) {
    require_memory(steps_.size() * spot_size_);
    marks_ = Pages<std::uint8_t>(steps_.size() * spot_size_, Paging::dense);
    for (std::size_t spot = 0; spot < steps_.size(); ++spot) {
        for (const PlainGraph::Step& step : graph.spots()[spot].steps) {
            steps_[spot][code(step.move)] = &step;
        }
    }
    marks_[0] = 1;
}

std::uint64_t PlainRunSearch::advance(Workers& workers) {
    const auto reach = [&, next = static_cast<std::uint8_t>(depth_ + 2)](std::size_t spot,
                                                                         Rank rank) {
        if (mark(spot, rank).load(std::memory_order_relaxed) == 0) {
            mark(spot, rank).store(next, std::memory_order_relaxed);
        }
    };
    std::atomic<std::uint64_t> count = 0;
    workers.for_each(graph_.parts(), [&](std::size_t number) {
        const PlainGraph::Part part(graph_, number);
        const std::size_t spot = number / graph_.spot_parts();
        std::uint8_t* const marks = &marks_[number * graph_.part_size()];
        std::uint64_t found = 0;
        for (std::size_t i = 0, size = graph_.part_size(), now = depth_ + 1; i < size; ++i) {
            if (std::atomic_ref(marks[i]).load(std::memory_order_relaxed) != now) continue;
            ++found;
            for (const Move move : all_moves) along(spot, part.rank(i), move, reach);
        }
        count += found;
    });
    ++depth_;
    return count;
}

}  // namespace slidetb::core
