#pragma once

#include <cstring>
#include <forward_list>

#include "slidetb/slidetb.hpp"

namespace slidetb::cli {

/// Copies of the boards that have been read and not yet answered.
class PendingBoards {
public:
    std::span<Problem> problems() { return problems_; }
    std::uint64_t line_of(std::size_t index) const { return lines_[index]; }
    bool has_ids() const { return !ids_.empty(); }
    /// Empty if that board has no id.
    std::string_view id_of(std::size_t index) const {
        return index < ids_.size() ? ids_[index] : std::string_view();
    }

    bool is_full() const {
        return problems_.size() == most_boards || used_ + Shape::max_cells > most_cells;
    }

    void add(const Record& record) {
        const std::span<std::uint8_t> cells(&cells_[used_], record.board.cells.size());
        std::memcpy(cells.data(), record.board.cells.data(), cells.size());
        used_ += cells.size();
        lines_.push_back(record.line);
        problems_.emplace_back().board = {record.board.shape, cells};
        if (record.goal != nullptr) problems_.back().goal = &goals_.emplace_front(*record.goal);
        if (record.id.empty()) return;
        ids_.resize(problems_.size());
        ids_.back() = record.id;
    }

    void clear() {
        problems_.clear();
        lines_.clear();
        ids_.clear();
        goals_.clear();
        used_ = 0;
    }

private:
    static constexpr std::size_t most_boards = 4096;
    static constexpr std::size_t most_cells = 32 * most_boards;

    std::vector<Problem> problems_;
    std::vector<std::uint64_t> lines_;
    std::vector<std::string> ids_;  // up to the last board that has one
    std::forward_list<Goal> goals_;
    // NOLINTBEGIN(*-avoid-c-arrays): pages that one board never touches are never faulted in
    std::unique_ptr<std::uint8_t[]> cells_ =
        std::make_unique_for_overwrite<std::uint8_t[]>(most_cells);
    // NOLINTEND(*-avoid-c-arrays)
    std::size_t used_ = 0;
};

}  // namespace slidetb::cli
