from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._board import Board, Metric

Method: TypeAlias = Literal["auto", "table", "fast", "bfs", "dfs", "ids", "bidirectional",
                            "greedy", "astar", "idastar"]
Form: TypeAlias = Literal["moves", "tiles", "slidy", "boards", "steps"]
Verdict: TypeAlias = Literal["optimal", "valid", "suboptimal", "illegal", "unsolved", "invalid",
                             "gave_up"]
Status: TypeAlias = Literal["solved", "unsolvable", "invalid", "gave_up", "none"]


@dataclass(frozen=True)
class Solution:
    """A way from a board to the goal."""

    board: Board
    moves: str
    """u, d, l and r for where the blank goes: a letter for each tile that slides."""
    length: int
    lower_bound: int
    """No solution is shorter."""
    method: Method
    """The one that was used."""
    metric: Metric
    expanded: int = field(repr=False)
    """Nodes whose successors were made."""
    generated: int = field(repr=False)
    """Those successors."""
    deepest: int = field(repr=False)
    """The depth of any node that was put on the frontier."""
    frontier: int = field(repr=False)
    """Its largest size."""
    seconds: float = field(repr=False, compare=False)
    """That the search took."""

    @property
    def optimal(self) -> bool:
        """Whether it is proved a shortest one."""
        return self.length == self.lower_bound

    def write_moves(self, form: Form) -> str:
        """As "rr", "7 8", "L2", a drawing of each step, or lines like "1. Slide 7 left"."""
        return _native.write_moves(self.board.rows, self.moves, form, self.metric)


class Solutions(NamedTuple):
    """A batch's results, each of shape (n,). A search that gave up leaves only a lower bound."""

    moves: NDArray[np.object_]
    """Text, or None if there is no solution."""
    length: NDArray[np.int32]
    """-1 if there is no solution."""
    lower_bound: NDArray[np.int32]
    """-1 if the board is unsolvable."""

    @property
    def optimal(self) -> NDArray[np.bool_]:
        """Whether each has a solution that is proved a shortest one."""
        return (self.length >= 0) & (self.length <= self.lower_bound)


class Labels(dict[str, NDArray[Any]]):
    """Each board's own outcome, in columns of shape (n,), as pandas.DataFrame takes them."""

    @property
    def status(self) -> NDArray[np.str_]:
        """One of "solved", "unsolvable", "invalid", "gave_up" and "none"."""
        return self["status"]

    @property
    def length(self) -> NDArray[np.int32]:
        """-1 unless it is solved."""
        return self["length"]

    @property
    def lower_bound(self) -> NDArray[np.int32]:
        """No solution is shorter."""
        return self["lower_bound"]

    @property
    def best_moves(self) -> NDArray[np.bool_]:
        """Shape (n, 4): the columns u, d, l and r, if they were asked for."""
        return np.stack([self[letter] for letter in "udlr"], axis=1)


class HintedMove(NamedTuple):
    """What a move leads to."""

    move: str
    tile: int
    """The farthest one that it slides."""
    left: int
    """Moves, after this one."""
    optimal: bool
    """Whether `left` is proved the least."""


@dataclass(frozen=True)
class Hint:
    """A board's length, and its legal moves with the best first."""

    length: int
    lower_bound: int
    moves: tuple[HintedMove, ...]
    status: Status = field(default="solved", repr=False)
    """In a batch, it may be another, and then there are no moves."""

    @property
    def optimal(self) -> bool:
        """Whether `length` is proved the least."""
        return self.status == "solved" and self.length == self.lower_bound


@dataclass(frozen=True)
class Grade:
    """What an answer is worth."""

    verdict: Verdict
    length: int | None
    """Of the answer, if its moves are legal."""
    shortest: int | None
    step: int | None
    """The illegal move, from 1."""
    remedy: str | None
    cause: str = field(default="", repr=False)
    """Of "invalid" or "gave_up", which only a batch gives."""


class ReviewedMove(NamedTuple):
    """One move of a solution. What could not be proved in time is None."""

    move: str
    tile: int
    left: int | None = None
    """The fewest moves, after this one."""
    lost: int | None = None
    """0 for a best move."""
    best: list[str] | None = None
    """The moves that would have lost nothing."""


@dataclass(frozen=True)
class Review:
    """Some moves, against the shortest solution."""

    length: int
    shortest: int | None
    """None if it could not be proved in time."""
    lower_bound: int
    steps: tuple[ReviewedMove, ...]


class Progress(NamedTuple):
    """How a search is going."""

    spent: float
    """Seconds."""
    lower_bound: int
    length: int | None
    """Of the best solution so far."""


@dataclass(frozen=True)
class TableInfo:
    """A move table has a move for every board; the other kinds guide a search."""

    kind: Literal["moves", "pattern", "distances"]
    metric: Metric
    size: str
    goal: Board
    """One of those that it serves, on this size and its transpose."""
    serves: list[str]
    tiles: list[int]
    bytes: int
    entries: int
    counts: list[int] = field(repr=False)
    """Entries, by distance."""
    partitions: list[int] = field(default_factory=list)
    colours: list[int] = field(default_factory=list)
    free_tile: int = 0
    """In a distance table, the blank may also end where `goal` has this tile."""


@dataclass(frozen=True)
class DatabaseInfo:
    """A file of tables."""

    path: str
    bytes: int
    format: int
    tables: list[TableInfo]


# From the library's fields of each result, which leave out those that do not apply.

def solution_of(board: Board, fields: dict[str, Any]) -> Solution | None:
    if fields.pop("status") != "solved":
        return None
    del fields["optimal"]
    return Solution(board, **fields)


def hint_of(fields: dict[str, Any]) -> Hint:
    moves = tuple(HintedMove(**move) for move in fields.get("moves", ()))
    return Hint(fields.get("length", 0), fields.get("lower_bound", 0), moves, fields["status"])


def grade_of(fields: dict[str, Any]) -> Grade:
    return Grade(fields["verdict"], fields.get("length"), fields.get("shortest"),
                 fields.get("step"), fields.get("remedy"), fields.get("error", ""))


def review_of(fields: dict[str, Any]) -> Review | None:
    if fields["status"] == "unsolvable":
        return None
    return Review(fields["length"], fields.get("shortest"), fields["lower_bound"],
                  tuple(ReviewedMove(**step) for step in fields["steps"]))
