from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, Union

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _native
from ._errors import InvalidError, count
from ._picture import picture

BoardLike: TypeAlias = Union["Board", str, bytes, ArrayLike]
"""Text as people write it, rows, or the cells of a square; 0 is the blank."""

Goal: TypeAlias = Literal[
    "last", "first", "spiral", "rows", "columns", "fringe", "split-fringe", "square-fringe",
    "split-square-fringe", "diagonals", "checkerboard"] | BoardLike | Sequence[Sequence[int | None]]
"""A name, or cells. There, "?" or None is a free cell, and tiles with one number are alike."""

Size: TypeAlias = str | tuple[int, int]
"""Rows and columns, each from 2 to 16: "3x4" or (3, 4)."""

Moves: TypeAlias = str | bytes | Iterable[int] | Iterable[str]
"""Text, or a list of directions or of the tiles to slide."""

Rows: TypeAlias = Sequence[Sequence[int]]
Metric: TypeAlias = Literal["stm", "mtm"]
Notation: TypeAlias = Literal["blank", "slidy"]
Layout: TypeAlias = Literal["auto", "lines", "grids", "csv", "json"]
RecordKind: TypeAlias = Literal["board", "invalid", "fault", "note"]


def size_text(size: Size | Sequence[int]) -> str:
    return size if isinstance(size, str) else "x".join(map(str, size))


def moves_text(moves: Moves) -> str:
    if isinstance(moves, bytes):
        return moves.decode(errors="replace")
    return moves if isinstance(moves, str) else " ".join(map(str, moves))


def words_of(**options: object) -> list[tuple[str, str]]:
    """Those that are given, as text for the library to read."""
    return [(name, str(value).lower() if isinstance(value, bool) else str(value))
            for name, value in options.items() if value is not None]


def goal_of(goal: Goal, size: Size | Sequence[int]) -> str | list[float]:
    """Text may be a goal's name, which is for the library to say."""
    return goal if isinstance(goal, str) else _numbers_of(goal, size_text(size))[0]


def _numbers_of(board: object, size: str | None) -> tuple[list[float], str | None]:
    try:
        numbers = np.asarray(board, float)
    except (TypeError, ValueError, OverflowError) as error:
        raise InvalidError(f"a board is numbers, in rows of one length: {error}") from None
    if numbers.ndim not in (1, 2):
        raise InvalidError(f"a board is rows or cells, not an array of shape {numbers.shape}")
    if numbers.ndim == 2:
        if size is not None and _native.read_shape(size) != numbers.shape:
            raise InvalidError(f"the board is {size_text(numbers.shape)}, not {size}")
        size = size_text(numbers.shape)
    return numbers.ravel().tolist(), size


@dataclass(frozen=True, init=False, repr=False)
class Board:
    """An arrangement of tiles. It draws itself in a notebook, and numpy takes it for an array.

    >>> board = Board("1 2 3 4 5 6 x 7 8")
    >>> board.apply_moves("rr")
    Board('1 2 3/4 5 6/7 8 0')
    """

    rows: tuple[tuple[int, ...], ...]

    def __init__(self, board: BoardLike, size: Size | None = None, *, alike: bool = False) -> None:
        """`size` is for a board that does not show its rows. Numbers may repeat only with `alike`.
        Raises ValueError if it is no board."""
        if isinstance(board, (bytes, bytearray)):  # Cells have a zero, and text has none.
            board = list(board) if 0 in board else board.decode(errors="replace")
        shape = None if size is None else size_text(size)
        rows = (_native.read_board(board, shape, alike) if isinstance(board, str)
                else _native.board_from(*_numbers_of(board, shape), alike))
        object.__setattr__(self, "rows", tuple(map(tuple, rows)))

    @staticmethod
    def goal(size: Size, goal: Goal = "last") -> "Board":
        """A board that meets the goal."""
        return Board(_native.read_goal(goal_of(goal, size), size_text(size)), alike=True)

    @staticmethod
    def unrank(rank: int, size: Size) -> "Board":
        """The board with that rank."""
        return Board(_native.unrank(count("a rank", rank, 64), size_text(size)))

    @property
    def shape(self) -> tuple[int, int]:
        """Rows and columns."""
        return len(self.rows), len(self.rows[0])

    def rank(self) -> int:
        """The Cantor rank of the cells, with the blank as the highest number; up to 20 cells."""
        return _native.rank(self.rows)

    def solvable(self, goal: Goal = "last") -> bool:
        """Whether any moves lead to the goal. It takes no search."""
        return _native.solvable(self.rows, goal_of(goal, self.shape))

    def meets(self, goal: Goal = "last") -> bool:
        """Whether it is all that the goal asks for."""
        return _native.meets(self.rows, goal_of(goal, self.shape))

    def apply_moves(self, moves: Moves, *, notation: Notation = "blank",
                    metric: Metric = "stm") -> "Board":
        """The board after some moves: directions, or the tiles to slide."""
        return Board(_native.apply_moves(self.rows, moves_text(moves), notation, metric),
                     alike=True)

    def __str__(self) -> str:
        return "/".join([" ".join(map(str, row)) for row in self.rows])

    def __repr__(self) -> str:
        return f"Board('{self}')"

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return np.array(self.rows, dtype or np.uint8)

    def _repr_svg_(self) -> str:
        return picture(self.rows)


@dataclass(frozen=True)
class Record:
    """Something that a text holds: a board; what is invalid in a board's place; a fault of the
    whole text, such as a wrong count; or a note on how it was read."""

    kind: RecordKind
    line: int
    board: Board | None
    goal: Board | str | None
    """If the text gives one. A grouping, or one with free cells, is text."""
    message: str
    remedy: str | None
    id: str | None = None
    """A CSV or JSON record's field of that name."""


def read_boards(text: str | bytes, *, size: Size | None = None, field: str = "",
                pairs: bool = False, layout: Layout = "auto", alike: bool = False) -> list[Record]:
    """All that a file's contents hold: lines, grids, CSV or JSON.

    `field` is the one of a record that has the board, or "FIRST..LAST" for a cell in each. With
    `pairs`, the boards alternate start and goal. `layout` settles a text that has two readings.
    With `alike`, a board may repeat numbers even if it has no such goal of its own.
    """
    def record(kind: RecordKind, line: int, board: Rows | None = None,
               goal: Rows | str | None = None, message: str = "", remedy: str | None = None,
               id: str | None = None) -> Record:
        own = goal if goal is None or isinstance(goal, str) else Board(goal, alike=True)
        return Record(kind, line, Board(board, alike=True) if board else None, own, message, remedy,
                      id)

    options = words_of(size=None if size is None else size_text(size), field=field,
                       pairs=bool(pairs), layout=layout, alike=bool(alike))
    found = _native.read_boards(text.encode() if isinstance(text, str) else text, options)
    return [record(**fields) for fields in found]


@dataclass(frozen=True)
class Answer:
    """A board's answer in a file."""

    line: int | None = None
    moves: str | None = None
    fault: str = ""
    """Why it has no moves."""


def read_answers(text: str | bytes, ids: Iterable[object]) -> list[Answer]:
    """A file's answer for each board: by id if both sides have ids, and otherwise in order. An id
    may be None. Raises ValueError if an answer is for no board."""
    found = _native.read_answers(text.encode() if isinstance(text, str) else text,
                                 ["" if id is None else str(id) for id in ids])
    return [Answer(**fields) for fields in found]
