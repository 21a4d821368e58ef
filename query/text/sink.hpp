#pragma once

#include <functional>

#include "query/text/written_cells.hpp"
#include "slidetb/reader.hpp"

namespace slidetb::core {

/// Hands records to the caller, two by two if the boards are pairs, and counts them.
class Sink {
public:
    Sink(bool pairs, std::function<void(const Record&)> visit)
        : pairs_(pairs), visit_(std::move(visit)) {}

    void board(std::uint64_t line, BoardView board, BoardView goal = {}) {
        board_.line = line;
        board_.board = board;
        board_.goal = goal;
        ++boards_;
        deliver(board_);
    }

    /// Something that stands where a board should.
    void invalid(std::uint64_t line, const Objection& objection);

    /// Neither of these takes a board's place.
    void fault(std::uint64_t line, std::string_view cause) {
        visit_({Record::Kind::fault, line, {}, {}, cause});
    }
    void note(std::uint64_t line, std::string_view text, Remedy remedy = Remedy::none) {
        visit_({Record::Kind::note, line, {}, {}, text, remedy});
    }

    /// The first is noted before the first record. With no record after it, it is one itself.
    void skip_title(std::uint64_t line, const std::string& fault);

    /// Until a board is read, the remedy for a bad one is to name its columns.
    void mind_header() { has_header_ = true; }

    void finish();

    std::uint64_t records() const { return records_; }
    std::uint64_t boards() const { return boards_; }

    /// The shape of the last good board, if that started on this line.
    std::optional<Shape> shape_on(std::uint64_t line) const {
        return boards_ > 0 && line == board_.line ? std::optional(board_.board.shape)
                                                  : std::nullopt;
    }

private:
    /// A title, or the first of a pair.
    struct Held {
        std::uint64_t line;
        Objection objection;
        slidetb::Board board{};
    };

    void deliver(const Record& record) {
        if (records_++ == 0 && title_) note(title_->line, "skipped as a title or a header");
        pairs_ ? pair_up(record) : visit_(record);
    }
    void pair_up(const Record& record);

    bool pairs_;
    std::function<void(const Record&)> visit_;
    std::uint64_t records_ = 0;
    std::uint64_t boards_ = 0;
    bool has_header_ = false;
    std::optional<Held> title_;
    std::optional<Held> start_;
    Record board_;  // kept, since clearing one takes as long as reading a small board
};

}  // namespace slidetb::core
