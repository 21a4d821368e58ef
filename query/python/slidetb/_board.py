import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, Union

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _native
from ._errors import InvalidError, count
from ._picture import picture

BoardLike: TypeAlias = Union["Board", str, ArrayLike]
"""Text as people write it, rows, or the cells of a square; 0 is the blank."""

Goal: TypeAlias = Literal["last", "first", "spiral"] | BoardLike
"""Where the blank is when the tiles are in order, or any board."""

Size: TypeAlias = str | tuple[int, int]
"""Rows and columns, each from 2 to 16: "3x4" or (3, 4)."""

Metric: TypeAlias = Literal["stm", "mtm"]
Notation: TypeAlias = Literal["blank", "slidy"]
RecordKind: TypeAlias = Literal["board", "invalid", "fault", "note"]


def size_text(size: Size) -> str:
    return size if isinstance(size, str) else "x".join(map(str, size))


def board_text(board: BoardLike) -> str:
    """Arrays go to the one reader of boards as the text that they print as."""
    if isinstance(board, (str, Board)):
        return str(board)
    return json.dumps(board, default=_as_list)


def _as_list(item: Any) -> object:
    array = np.asarray(item)
    if array.dtype == object and array.ndim == 0:
        raise InvalidError(f"a {type(item).__name__} is no board")
    return array.tolist()


@dataclass(frozen=True, init=False, repr=False)
class Board:
    """An arrangement of tiles. It draws itself in a notebook, and numpy takes it for an array.

    >>> board = Board("1 2 3 4 5 6 x 7 8")
    >>> board.apply_moves("rr")
    Board('1 2 3/4 5 6/7 8 0')
    """

    rows: tuple[tuple[int, ...], ...]

    def __init__(self, board: BoardLike, size: Size | None = None) -> None:
        """`size` is for a board that does not show its rows. Raises ValueError if it is none."""
        rows = _native.read_board(board_text(board), None if size is None else size_text(size))
        object.__setattr__(self, "rows", tuple(map(tuple, rows)))

    @staticmethod
    def goal(size: Size, goal: Goal = "last") -> "Board":
        """The solved board."""
        return Board(_native.read_goal(board_text(goal), size_text(size)))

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
        return _native.rank(str(self))

    def solvable(self, goal: Goal = "last") -> bool:
        """Whether any moves lead to the goal. It takes no search."""
        return _native.solvable(str(self), str(Board.goal(self.shape, goal)))

    def apply_moves(self, moves: str, *, notation: Notation = "blank",
                    metric: Metric = "stm") -> "Board":
        """The board after some moves: directions, or the tiles to slide."""
        return Board(_native.apply_moves(str(self), moves, notation, metric))

    def __str__(self) -> str:
        return "/".join([" ".join(map(str, row)) for row in self.rows])

    def __repr__(self) -> str:
        return f"Board('{self}')"

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return np.array(self.rows, dtype or np.uint8)

    def _repr_svg_(self) -> str:
        return picture(self.rows)


def cells_of(boards: ArrayLike | Sequence[BoardLike]) -> NDArray[np.uint8]:
    """A batch, as (n, rows, columns)."""
    if isinstance(boards, (list, tuple)) and boards and isinstance(boards[0], (str, Board)):
        read = [Board(board) for board in boards]
        if len({board.shape for board in read}) > 1:
            raise InvalidError("the boards of a batch have one size")
        boards = [board.rows for board in read]
    given = np.asarray(boards)
    if given.shape == (0,):
        given = given.reshape(0, 2, 2)
    if given.ndim == 2 and (side := math.isqrt(given.shape[1])) ** 2 == given.shape[1]:
        given = given.reshape(len(given), side, side)
    if given.ndim != 3 or given.dtype.kind not in "iuf":
        raise InvalidError("a batch is numbers in the shape (n, rows, columns), "
                           f"not {given.dtype} in {given.shape}")
    with np.errstate(invalid="ignore"):
        cells = np.ascontiguousarray(given, np.uint8)
    if given.dtype != np.uint8 and (changed := cells != given).any():
        place = tuple(np.argwhere(changed)[0])
        raise InvalidError(f"board {place[0]}: {given[place]} is no tile")
    return cells


@dataclass(frozen=True)
class Record:
    """Something that a text holds: a board; what is invalid in a board's place; a fault of the
    whole text, such as a wrong count; or a note on how it was read."""

    kind: RecordKind
    line: int
    board: Board | None
    goal: Board | None
    """If the text gives one."""
    message: str
    remedy: str | None


def read_boards(text: str | bytes, *, size: Size | None = None, field: str = "",
                pairs: bool = False) -> list[Record]:
    """All that a file's contents hold: lines, grids, CSV or JSON.

    `field` is the one of a record that has the board, or "FIRST..LAST" for a cell in each. With
    `pairs`, the boards alternate start and goal.
    """
    found = _native.read_boards(text.encode() if isinstance(text, str) else text,
                                None if size is None else size_text(size), field, pairs)
    return [Record(kind, line, Board(board) if board else None, Board(goal) if goal else None,
                   message, remedy) for kind, line, board, goal, message, remedy in found]
