#pragma once

#include "query/io/reader/layout.hpp"
#include "query/io/reader/plain_line.hpp"

namespace slidetb::core {

/// A record of several lines, as far as it has come: rows, or a list whose brackets are still open.
class GridRows {
public:
    GridRows(const PlainLine& first, std::string_view raw)
        : shape_(first.label.shape), is_list_(first.written.depth > 0) {
        // All before the first cell, such as `np.array([[`
        if (is_list_ && first.width() > 0) {
            opening_ = raw.substr(0, raw.find_last_of("[({", raw.find_first_of("0123456789")) + 1);
        }
    }

    void add(const PlainLine& line) {
        if (!is_too_long()) text_.append(line.text) += '\n';
        depth_ += line.written.depth;
        ++rows_;
        widest_ = std::max(widest_, line.width());
        if (line.width() < rows_by_width_.size()) ++rows_by_width_[line.width()];
    }

    /// Whether the line is inside its brackets. A list whose last bracket was lost ends where the
    /// next begins.
    bool encloses(const PlainLine& line) const {
        if (!is_list_ || line.starts_record) return false;
        return opening_.empty() ||
               (line.kind != PlainLine::Kind::empty && !line.text.starts_with(opening_));
    }

    /// `size` is its own, if that is known, and `last_size` that of an earlier board.
    bool is_complete(const TextLayout& layout, std::optional<Shape> size,
                     std::optional<Shape> last_size) const {
        if (is_list_) return depth_ <= 0;
        if (size) {
            // With a cell on each line, one of two digits looks like a row of two.
            const unsigned cells = rows_by_width_[1] + (size->columns > 2 ? rows_by_width_[2] : 0);
            return rows_ >= (2 * cells > rows_ ? size->cells() : size->rows);
        }
        // A slip changes the width of one row, so the widths of most decide.
        const auto mostly = [&](unsigned width) {
            const unsigned rows = width < rows_by_width_.size() ? rows_by_width_[width] : 0;
            return 2 * rows + (width == layout.columns ? 1 : 0) > rows_;
        };
        if (last_size && mostly(last_size->columns)) return rows_ >= last_size->rows;
        return layout.square && rows_ > 1 && mostly(rows_);
    }

    bool is_list() const { return is_list_; }
    bool is_too_long() const { return text_.size() > TextLine::max_record; }
    unsigned widest() const { return widest_; }
    Label label() const { return {{}, shape_}; }
    std::string_view text() const { return text_; }

private:
    std::optional<Shape> shape_;
    bool is_list_;
    std::string opening_;
    std::string text_;
    int depth_ = 0;
    unsigned rows_ = 0;
    unsigned widest_ = 0;
    std::array<unsigned, 32> rows_by_width_{};
};

}  // namespace slidetb::core
