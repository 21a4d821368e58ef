#pragma once

#include "query/text/assembler.hpp"
#include "query/text/line_template.hpp"
#include "query/text/lines.hpp"
#include "query/text/scanner.hpp"

namespace slidetb::core {

/// The one reader of boards. It takes a file in pieces of any size, and reports each board as soon
/// as the text settles it. docs/input.md gives the grammar.
///
/// Lines cuts the text up, the Scanner finds each line's cells, and the Assembler makes boards of
/// those. The Reader itself deals with what lies between boards: titles, sizes and counts.
class Reader {
public:
    Reader(const ReadOptions& options, std::function<void(const Record&)> visit)
        : options_(options), sink_(options.pairs, std::move(visit)), assembler_(options_, sink_) {}
    Reader(const Reader&) = delete;
    Reader& operator=(const Reader&) = delete;

    void feed(std::string_view piece);
    void finish();

    /// Whether the file has turned out not to be text, so that the rest is not worth reading.
    bool stopped() const { return stopped_; }

    /// Whether it holds the start of a board.
    bool waiting() const { return assembler_.in_grid() || word_ || first_row_ || bracketed_; }

private:
    template <class T>
    struct Held {
        std::uint64_t line;
        T value;
    };

    void read(std::string_view text);
    void read_bracketed(std::string_view text, Line& line);
    void take(std::uint64_t number, Line& line);
    void take_prose(std::uint64_t number, WrittenCells& words);
    void take_word(std::uint64_t number, const Line& line);
    void take_cells(std::uint64_t number, WrittenCells& cells);
    bool pairs_with_word(const WrittenCells& row) const;
    void settle_word(const WrittenCells* next);
    void settle_first_row(const WrittenCells* second);
    void settle();
    void refuse(std::uint64_t number, const std::string& cause);
    bool at_start() const { return assembler_.boards() == 0 && !assembler_.in_grid(); }
    void check_count();

    ReadOptions options_;
    Sink sink_;
    Lines lines_;
    Scanner scanner_;
    Assembler assembler_;
    std::optional<LineTemplate> template_;  // of the last line
    std::uint64_t line_ = 0;
    bool stopped_ = false;
    bool packed_rows_ = false;  // whether the open grid has those

    std::optional<Held<std::string>> title_;
    std::optional<Held<unsigned>> count_;
    std::optional<Held<Line>> word_;               // a size, a count or a packed row
    std::optional<Held<WrittenCells>> first_row_;  // after 9 or 16: a board, or a row of that many
    std::optional<Held<std::string>> bracketed_;   // lines whose brackets are still open
    int open_brackets_ = 0;
    bool bracketed_blank_ = false;
};

}  // namespace slidetb::core
