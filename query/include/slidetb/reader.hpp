/// Boards and moves from text. docs/input.md gives the grammar.
#pragma once

#include <map>

#include "slidetb/solver.hpp"
#include "slidetb/words.hpp"

namespace slidetb {

namespace core {
class Reader;
}

/// How a file has its boards. It is settled once, from the file's start.
enum class FileLayout { automatic, lines, grids, csv, json };

constexpr auto names_of(FileLayout /*any*/) {
    return std::array{"auto", "lines", "grids", "csv", "json"};
}

/// What is known beside the text.
struct ReadOptions {
    std::optional<Shape> size{};
    bool size_is_default = false;  ///< whether a record's own goal may have another

    /// The field of a CSV or JSON record that holds the board, or `FIRST..LAST` for a cell in each.
    std::string field{};
    bool pairs = false;  ///< the boards alternate start and goal, or a line has both
    bool typed =
        false;  ///< someone is waiting: each board has its own layout, and there are no titles
    FileLayout layout = FileLayout::automatic;
    /// Nobody waits for an answer before writing more, so the layout is settled from many lines,
    /// and not from the first board.
    bool whole = false;
    /// The caller has a goal, which overrides those of the text, unless they are named just `goal`.
    bool goal_given = false;
    bool running_numbers = true;  ///< whether lines may start with one
    bool alike =
        false;         ///< whether the caller's goal has alike tiles, so that boards repeat numbers
    bool ids = false;  ///< whether the records' ids are wanted
};

/// As for Settings: `size`, `field` and `layout`; and `pairs` and `alike`, which are `true` or
/// `false`.
SLIDETB_API bool read_setting(ReadOptions& options, std::string_view name, std::string_view value);

/// Something that a BoardReader has found. What it points to is valid only while it is visited.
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
    const Goal* goal = nullptr;  ///< if the text gives one
    std::string_view message{};
    Remedy remedy = Remedy::none;
    std::string_view id{};  ///< a CSV or JSON record's field of that name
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

    /// Whether the file has turned out not to be text, or to have two readings, so that the rest is
    /// not worth reading.
    SLIDETB_API bool stopped() const;

    /// Whether the file's first records have a field `id`. That is known before any is visited.
    SLIDETB_API bool has_ids() const;
    /// Whether it holds the start of a board.
    SLIDETB_API bool waiting() const;

private:
    std::shared_ptr<core::Reader> reader_;
};

/// Throws, with the cause, unless the text is exactly one board. Its numbers repeat only if tiles
/// may be `alike`.
SLIDETB_API Board read_board(std::string_view text, std::optional<Shape> size = {},
                             bool alike = false);

/// Reads one goal: its name, or its cells, with `?` for a free one.
SLIDETB_API Goal read_goal(std::string_view text, std::optional<Shape> size = {});

/// One record of a file of answers.
struct Answer {
    std::uint64_t line = 0;
    std::string id{};
    std::optional<std::string> moves{};  ///< for `check`
    std::string fault{};                 ///< why it has none
};

/// Those of a file: one a line, a JSON list, or CSV or JSON records with a field `moves`, `answer`,
/// `solution` or `path`. Throws if it is not UTF-8, or is a table with no such column.
SLIDETB_API std::vector<Answer> read_answers(std::span<const std::string> lines);

/// Gives boards their answers from such a file: by id if both files have ids, and otherwise in
/// order. In such files, the boards that lack an id take the answers that lack one.
class AnswerSheet {
public:
    /// Gives the file's next piece, which is valid until the next call, and empty at its end.
    using NextPiece = std::function<std::string_view()>;

    /// For `one_board`, a file that has no records is a single answer.
    SLIDETB_API AnswerSheet(NextPiece next_piece, bool one_board);

    /// The next board's. It has no `moves` if there is none, or more than one, and no `line` only
    /// if there is none. The id is nothing if the boards' file has no ids.
    SLIDETB_API Answer take(std::optional<std::string_view> id);

    /// Once every board has had its turn: the first answer that none took, with a `fault`.
    SLIDETB_API std::optional<Answer> left_over();

private:
    bool has_text();
    bool read_lines(std::size_t most);
    bool has_next();

    NextPiece next_piece_;  // empty once the file has ended
    std::string_view piece_;
    std::vector<std::string> lines_;
    std::uint64_t lines_before_ = 0;
    std::vector<Answer> answers_;  // all records, or those of these lines
    std::multimap<std::string, std::size_t, std::less<>> by_id_;
    std::vector<bool> taken_;
    std::size_t next_ = 0;
};

/// A file's answer for each of the boards, whose ids may be empty. It also throws if
/// an answer is for no board.
SLIDETB_API std::vector<Answer> answers_for(std::span<const std::string> ids,
                                            std::string_view text);

/// The most moves that one text may make.
inline constexpr unsigned max_moves = 1'000'000;

/// The board after some moves: letters or words, with repeat counts, or the tiles to slide. Throws
/// if they cannot be read, or one is illegal. Under `mtm`, a tile takes along those between it and
/// the blank.
SLIDETB_API Board apply_moves(BoardView board, std::string_view moves,
                              Notation notation = Notation::blank, Metric metric = Metric::stm);

}  // namespace slidetb
