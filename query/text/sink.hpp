#pragma once

#include <functional>
#include <string>

#include "common/puzzle/board.hpp"
#include "slidetb/reader.hpp"

namespace slidetb::core {

/// Hands what a Reader finds to its caller, two by two if the boards are pairs.
class Sink {
public:
    Sink(bool pairs, std::function<void(const Record&)> visit)
        : pairs_(pairs), visit_(std::move(visit)) {}

    void board(std::uint64_t line, Shape shape, std::span<const Tile> tiles) {
        board_.line = line;
        board_.board = {shape, tiles};
        pairs_ ? pair_up(board_) : visit_(board_);
    }

    /// Something that stands where a board should.
    void invalid(std::uint64_t line, std::string_view cause, Remedy remedy = Remedy::none) {
        if (cause.ends_with("give the shape")) remedy = Remedy::give_size;
        const Record record{Record::Kind::invalid, line, {}, {}, cause, remedy};
        pairs_ ? pair_up(record) : visit_(record);
    }

    /// This takes no board's place.
    void fault(std::uint64_t line, std::string_view cause) {
        visit_({Record::Kind::fault, line, {}, {}, cause});
    }

    void finish();

private:
    /// The first of a pair.
    struct Start {
        std::uint64_t line;
        slidetb::Board board;
        std::string cause;
        Remedy remedy;
    };

    void pair_up(const Record& record);

    bool pairs_;
    std::function<void(const Record&)> visit_;
    std::optional<Start> start_;
    Record board_;  // kept, since clearing one takes as long as reading a small board
};

}  // namespace slidetb::core
