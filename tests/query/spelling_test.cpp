#include "common/text/formatted.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/transcript.hpp"

namespace slidetb::core {

namespace {

enum class Style { flat, numbered, slashed, bracketed, semicolons, packed, grid, framed, sized };

/// One way to write a file of boards, drawn from all those that docs/input.md accepts.
class Spelling {
public:
    explicit Spelling(unsigned seed) : random_(seed), style_(static_cast<Style>(seed % 9)) {
        const unsigned most = pick({3U, 3U, 5U, 16U});
        shape_ = {2 + below(most - 1), 2 + below(most - 1)};
        if (style_ == Style::packed) shape_ = pick<Shape>({{3, 3}, {2, 3}, {4, 2}, {2, 5}});
        if (style_ == Style::sized) shape_.rows = shape_.columns;
        if (style_ == Style::numbered) shape_.rows = shape_.columns = std::max(3U, shape_.columns);

        const bool square = shape_.rows == shape_.columns;
        const bool flat = style_ == Style::flat || style_ == Style::packed;
        const bool long_rows = shape_.columns == 9 || shape_.columns == 16;
        if ((flat && (!square || shape_.rows == 2)) || (is_grid() && long_rows) || below(4) == 0) {
            options_.size = shape_;
        }

        between_ = pick({" ", "  ", "\t", ",", ", ", ";", "|", " | ", "，", "\u00A0"});
        if (style_ == Style::semicolons) between_ = pick({" ", ","});
        if (style_ == Style::framed) between_ = " | ";
        blank_ = pick({"x", "X", "0", "00", "_", "__", ".", "*", "@"});
        if (style_ == Style::packed) {
            between_.clear();
            blank_.resize(1);
        } else if (!is_grid() && style_ != Style::sized && style_ != Style::numbered &&
                   below(8) == 0) {
            blank_ = std::to_string(shape_.cells());
        } else if (between_ == "," && style_ != Style::numbered && shape_.columns > 2 &&
                   below(3) == 0) {
            blank_.clear();
        }
        newline_ = pick({"\n", "\r\n"});
    }

    Shape shape() const { return shape_; }
    const ReadOptions& reading() const { return options_; }

    /// Where the text turns out to be ambiguous, the reading gets a size.
    std::string file(const std::vector<oracle::Cells>& boards) {
        std::string text = pick({"", "", "\uFEFF"});
        if (below(4) == 0) text += "Puzzles for Monday" + newline_;
        if (style_ != Style::sized && style_ != Style::numbered && below(4) == 0) {
            text += formatted("{}{}", boards.size(), newline_);
            if (is_grid() && boards.size() == shape_.columns) options_.size = shape_;
        }
        unsigned number = below(2);
        for (const oracle::Cells& cells : boards) {
            if (is_grid() && has_square_top(cells)) options_.size = shape_;
            if (below(5) == 0) text += "# the 3rd" + newline_;
            if (style_ == Style::sized) text += formatted("{}{}", shape_.rows, newline_);
            if (style_ == Style::numbered) text += formatted("{}{}", number++, between_);
            text += board(cells) + newline_;
            if ((is_grid() && shape_.rows != shape_.columns) || below(5) == 0) text += newline_;
        }
        return text;
    }

private:
    bool is_grid() const { return style_ == Style::grid || style_ == Style::framed; }

    bool has_square_top(std::span<const Tile> cells) const {
        const std::size_t square = std::size_t{shape_.columns} * shape_.columns;
        return square < cells.size() && std::ranges::max(cells.first(square)) < square;
    }

    std::string board(const oracle::Cells& cells) const {
        switch (style_) {
            case Style::slashed: return rows(cells, "", "/", "");
            case Style::bracketed: return rows(cells, "[[", "], [", "]]");
            case Style::semicolons: return rows(cells, "", "; ", "");
            case Style::framed: return rows(cells, "| ", " |" + newline_ + "| ", " |");
            case Style::grid:
            case Style::sized: return rows(cells, "", newline_, "");
            default: return rows(cells, "", between_, "");
        }
    }

    std::string rows(const oracle::Cells& cells, std::string text, const std::string& between_rows,
                     const std::string& end) const {
        for (std::size_t i = 0; i < cells.size(); ++i) {
            if (i > 0) text += i % shape_.columns == 0 ? between_rows : between_;
            text += cells[i] == 0 ? blank_ : std::to_string(cells[i]);
        }
        return text + end;
    }

    unsigned below(std::size_t limit) { return static_cast<unsigned>(random_() % limit); }
    template <class T>
    T pick(std::initializer_list<T> choices) {
        return choices.begin()[below(choices.size())];
    }

    std::mt19937 random_;
    Style style_;
    Shape shape_;
    ReadOptions options_;
    std::string between_;
    std::string blank_;
    std::string newline_;
};

}  // namespace

TEST_CASE("boards written in any accepted spelling are read back, in pieces of any size") {
    for (unsigned seed = 0; seed < 3000; ++seed) {
        Spelling spelling(seed);
        std::mt19937 random(seed);
        std::vector<oracle::Cells> boards(1 + random() % 5);
        std::vector<std::string> expected;
        for (oracle::Cells& cells : boards) {
            cells = oracle::shuffled(spelling.shape().cells(), random);
            // A lone line's running number must not be its last cell too.
            while (boards.size() == 1 && cells.back() < 2) {
                cells = oracle::shuffled(spelling.shape().cells(), random);
            }
            expected.push_back(to_text({spelling.shape(), cells}));
        }
        const std::string text = spelling.file(boards);
        CAPTURE(seed, text, spelling.reading().size.has_value());
        ReadOptions reading = spelling.reading();
        for (const bool whole : {false, true}) {
            reading.whole = whole;
            CAPTURE(whole);
            REQUIRE(test::transcript(text, reading, 1 + random() % 200) == expected);
        }
    }
}

}  // namespace slidetb::core
