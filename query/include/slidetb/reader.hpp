/// Boards and moves from text. docs/input.md gives the grammar.
#pragma once

#include "slidetb/solver.hpp"

namespace slidetb {

namespace core {
class Reader;
}

/// What is known beside the text.
struct ReadOptions {
    std::optional<Shape> size{};
    bool size_is_default = false;  ///< whether a record's own goal may have another

    /// The field of a CSV or JSON record that holds the board, or `FIRST..LAST` for a cell in each.
    std::string field{};
    bool pairs = false;  ///< the boards alternate start and goal
    bool typed = false;  ///< someone is waiting: no titles, and no empty lines in grids
    Reserved reserved{};
};

/// Something that a BoardReader has found. Its views are valid only while it is visited.
struct Record {
    enum class Kind {
        board,
        invalid,  ///< stands where a board should
        fault,    ///< of the whole text, such as a wrong count; it takes no board's place
        note,     ///< on how the text was read, such as a title that was skipped
    };

    Kind kind = Kind::board;
    std::uint64_t line = 0;  ///< where it starts, from 1
    BoardView board{};
    BoardView goal{};  ///< with no cells unless the text gives one
    std::string_view message{};
    Remedy remedy = Remedy::none;
};

constexpr auto names_of(Record::Kind /*any*/) {
    return std::array{"board", "invalid", "fault", "note"};
}

/// Takes a file in pieces of any size, in constant memory, and reports each record as soon as the
/// text settles it.
class BoardReader {
public:
    SLIDETB_API BoardReader(const ReadOptions& options, std::function<void(const Record&)> visit);

    SLIDETB_API void feed(std::string_view piece);
    SLIDETB_API void finish();

    /// Whether the file has turned out not to be text, so that the rest is not worth reading.
    SLIDETB_API bool stopped() const;

    /// Whether it holds the start of a board.
    SLIDETB_API bool waiting() const;

private:
    std::shared_ptr<core::Reader> reader_;
};

/// Each of these throws, with the cause, unless the text is exactly one such thing.
SLIDETB_API Board read_board(std::string_view text, std::optional<Shape> size = {});
/// A goal's name, or a board.
SLIDETB_API Goal read_goal(std::string_view text, std::optional<Shape> size = {});
/// `3x4`
SLIDETB_API Shape read_shape(std::string_view text);
/// `400kB`, `1.5 GB` or `1000`
SLIDETB_API std::uint64_t read_bytes(std::string_view text);
/// `dlru`
SLIDETB_API MoveOrder read_order(std::string_view text);

/// The place of `word` among `names`. The message starts with `what`, and lists them.
SLIDETB_API std::size_t read_choice(std::string_view what, std::string_view word,
                                    std::span<const char* const> names);

/// `read_name<Metric>("the metric", "mtm")`
template <Named Enum>
Enum read_name(std::string_view what, std::string_view word) {
    return static_cast<Enum>(read_choice(what, word, names_of(Enum{})));
}

/// The most moves that one text may make.
inline constexpr unsigned max_moves = 1'000'000;

/// The board after some moves: letters or words, with repeat counts, or the tiles to slide. Throws
/// if they cannot be read, or one is illegal. Under `mtm`, a tile takes along those between it and
/// the blank.
SLIDETB_API Board apply_moves(BoardView board, std::string_view moves,
                              Notation notation = Notation::blank, Metric metric = Metric::stm);

}  // namespace slidetb
