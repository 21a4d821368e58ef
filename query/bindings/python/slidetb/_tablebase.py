import functools
import json
import os
import secrets
import sys
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from pathlib import Path
from typing import Any, Literal, TypeAlias, TypedDict, Unpack, get_args

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._batch import Batch, cells_of
from ._board import (Board, BoardLike, Goal, Metric, Moves, Notation, Size, goal_of, moves_text,
                     size_text)
from ._errors import InvalidError, count
from ._results import (DatabaseInfo, Grade, Hint, HintedMove, Labels, Method, Progress, Review,
                       ReviewedMove, Solution, Solutions, Status, TableInfo)
from ._spread import Searched, SpreadSearch

FilePath: TypeAlias = str | bytes | os.PathLike[str]


class Settings(TypedDict, total=False):
    """The keywords that every question takes.

    goal: by default "last".
    metric: what one move slides: "stm", a single tile, by default; or "mtm", any number in a line.
    method: all but "fast", "dfs" and "greedy" give a shortest solution or raise.
    heuristic: what guides "astar", "idastar" and "greedy".
    weight: for "astar", how many times the shortest length its solution may have.
    order: asks for the first shortest solution in an order such as "dlru".
    max_length: asks only for a solution of at most so many moves.
    part: with that, such as "3/16", searches only one of so many parts, which cover the search.
    notation: whether the moves given say where the "blank" goes or, as in "slidy", the tiles.
    time_limit: seconds for each board: by default 60, or 1 for "fast"; 0 for none.
    threads: by default all cores. No shortest solution depends on it.
    cancelled: asked on the caller's thread, many times a second. On true, a search gives up or,
        under "fast", returns its best so far.
    progress: hears, on the caller's thread, how many more boards of a batch or a draw are done.
        A tqdm bar's `update` suits it.
    """

    goal: Goal
    metric: Metric
    method: Method
    heuristic: Literal["conflicts", "manhattan", "misplaced"]
    weight: float
    order: str | None
    max_length: int | None
    part: str | None
    notation: Notation
    time_limit: float | None
    threads: int
    cancelled: Callable[[Progress], object] | None
    progress: Callable[[int], object] | None


class Tablebase:
    """Some open databases.

    Threads may share one, and it can be pickled, as for multiprocessing. Its calls release the GIL
    and stop on Ctrl-C. They raise ValueError for what is no board, and GaveUpError when time runs
    out. A batch is an array of shape (n, rows, columns), or a list or a column of boards.
    """

    def __init__(self, paths: FilePath | Iterable[FilePath] = ()) -> None:
        """Each path is a database, or a folder of them. With none, it has the built-in tables,
        and looks for more where the slidetb program does."""
        listed = [paths] if isinstance(paths, (str, bytes, os.PathLike)) else list(paths)
        self._native = _native.Tablebase(listed)
        whole = tuple(Path(os.fsdecode(path)).absolute() for path in listed)
        self._reopening: tuple[Any, ...] = (Tablebase, (whole,))

    @staticmethod
    def from_bytes(databases: Iterable[bytes], built_in: bool = False) -> "Tablebase":
        """Databases that are in memory, and after them, if asked, the built-in tables."""
        held = tuple(map(bytes, databases))
        tablebase = Tablebase.__new__(Tablebase)
        tablebase._native = _native.Tablebase.from_bytes(held, built_in)
        tablebase._reopening = (Tablebase.from_bytes, (held, built_in))
        return tablebase

    def __reduce__(self) -> tuple[Any, ...]:
        return self._reopening

    def solve(self, board: BoardLike, *, executor: Executor | None = None,
              journal: FilePath | None = None, parts: int | None = None,
              **settings: Unpack[Settings]) -> Solution | None:
        """A solution, by default a shortest one. None if there is none, or none that short.

        An `executor` gets the search in `parts`: by default, enough for each to take seconds. Its
        workers need the same tables. Each part then has one thread, and there is no time limit,
        unless the settings say otherwise. A `journal` is a file that records the finished parts,
        so that a search that was stopped goes on where it was.
        """
        start, call = self._about(board, settings)
        if executor is None:
            if journal is not None or parts is not None:
                raise InvalidError("a journal, or a count of parts, needs an executor")
            found = call.solve(start.rows, None)
            return found and Solution(start, *found)

        if "max_length" in settings or "part" in settings:
            raise InvalidError("an executor gets its own lengths and parts")
        each = settings.copy()
        cancelled = each.pop("cancelled", None)
        each.pop("progress", None)
        each.setdefault("threads", 1)
        each["time_limit"] = settings.get("time_limit") or 0
        names = {"board": str(start), "metric": settings.get("metric", "stm"),
                 "goal": str(Board.goal(start.shape, settings.get("goal", "last")))}
        search = functools.partial(_search_part, self._reopening, start, each)
        _reopened.cache_clear()  # The files may have changed since the last search.
        spread = SpreadSearch(search, executor, parts and count("parts", parts), each["time_limit"],
                              cancelled)
        return spread.solve(None if journal is None else Path(os.fsdecode(journal)), names)

    def improve(self, board: BoardLike, moves: Moves, **settings: Unpack[Settings]) -> Solution:
        """The fast method, from `moves` that solve the board. The result is never longer."""
        settings.setdefault("method", "fast")
        start, call = self._about(board, settings)
        found = call.solve(start.rows, moves_text(moves))
        assert found
        return Solution(start, *found)

    def solve_all(self, board: BoardLike, *, limit: int | None = None,
                  **settings: Unpack[Settings]) -> list[Solution]:
        """Every shortest solution, or the first `limit`, in the settings' order or "udlr"."""
        start, call = self._about(board, settings)
        most = sys.maxsize if limit is None else count("limit", limit)
        return [Solution(start, *found) for found in call.solve_all(start.rows, most)]

    def hint(self, board: BoardLike, **settings: Unpack[Settings]) -> Hint | None:
        """What each legal move leads to. None if the board is unsolvable."""
        start, call = self._about(board, settings)
        hint = _hint_of(*call.hint(start.rows))
        return hint if hint.status == "solved" else None

    def check(self, board: BoardLike, answer: Moves, *,
              accept: Literal["optimal", "valid"] = "optimal",
              **settings: Unpack[Settings]) -> Grade:
        """Grades directions, the tiles to slide, or "unsolvable". Under "valid", any solution will
        do, and nothing is searched."""
        start, call = self._about(board, settings, accept=accept)
        return Grade(*call.check(start.rows, moves_text(answer)))

    def review(self, board: BoardLike, moves: Moves, **settings: Unpack[Settings]) -> Review | None:
        """What each move lost, as far as they go. None if the board is unsolvable. The time limit
        is for each position."""
        start, call = self._about(board, settings)
        found = call.review(start.rows, moves_text(moves))
        return found and Review(*found[:3], tuple(map(ReviewedMove._make, found[3])))

    def label(self, boards: Batch, **settings: Unpack[Settings]) -> Labels:
        """Each board's own status, length and lower bound. No one board makes it raise."""
        cells = cells_of(boards, strict=False)
        found = np.empty((len(cells), 3), np.int32)
        self._call(cells.shape[1:], settings).label(cells, found)
        return Labels(np.array(get_args(Status))[found[:, 0]], found[:, 1], found[:, 2])

    def hint_each(self, boards: Batch, **settings: Unpack[Settings]) -> list[Hint]:
        """A hint for each board, with its own status. No one board makes it raise."""
        cells = cells_of(boards, strict=False)
        return [_hint_of(*hint) for hint in self._call(cells.shape[1:], settings).hint_each(cells)]

    def check_each(self, boards: Batch, answers: Iterable[Moves | None], *,
                   accept: Literal["optimal", "valid"] = "optimal",
                   **settings: Unpack[Settings]) -> list[Grade]:
        """A grade for each board's answer. No one board or answer makes it raise."""
        cells = cells_of(boards, strict=False)
        # What stands for a missing answer, such as None or NaN, is refused under its own name.
        texts = [moves_text(each) if isinstance(each, Iterable) else str(each) for each in answers]
        call = self._call(cells.shape[1:], settings, accept=accept)
        return [Grade(*grade) for grade in call.check_each(cells, texts)]

    def distances(self, boards: Batch, **settings: Unpack[Settings]) -> NDArray[np.int16]:
        """Shape (n,): the length of each board's shortest solution, or -1 if it is unsolvable."""
        cells = cells_of(boards)
        lengths = np.empty(len(cells), np.int16)
        self._call(cells.shape[1:], settings).distances(cells, lengths)
        return lengths

    def best_moves(self, boards: Batch, **settings: Unpack[Settings]) -> NDArray[np.bool_]:
        """Shape (n, 4): whether each of u, d, l and r starts a shortest solution."""
        cells = cells_of(boards)
        flags = np.empty((len(cells), 4), np.uint8)
        self._call(cells.shape[1:], settings).best_moves(cells, flags)
        return flags.view(np.bool_)

    def solve_each(self, boards: Batch, **settings: Unpack[Settings]) -> Solutions:
        """A solution of each board. One that runs out of time does not stop the others."""
        cells = cells_of(boards)
        lengths, bounds = np.full((2, len(cells)), -1, np.int16)
        moves = self._call(cells.shape[1:], settings).solve_each(cells, lengths, bounds)
        return Solutions(np.array(moves, object), lengths, bounds)

    def random(self, size: Size, n: int = 1, *,
               distance: int | tuple[int, int] | Literal["max"] | None = None,
               walk: int | None = None, unique: bool = False, seed: int | None = None,
               direct: bool = False, balanced: bool = False,
               **settings: Unpack[Settings]) -> NDArray[np.uint8]:
        """Solvable boards, in the shape (n, rows, columns).

        `distance` is exact: a number, both ends of a range, or as far as can be. The draw is
        uniform, or with `balanced` takes each distance in turn. Past a limit for each size, only
        a `direct` draw works, whose tiles can mostly go straight home. `walk` is instead so many
        random moves from the goal. One seed gives the same boards in every language.
        """
        shape = _native.read_shape(size_text(size))
        boards = np.empty((count("n", n, 64), *shape), np.uint8)
        farthest = isinstance(distance, str) and distance == "max"
        ends = None
        if distance is not None and not farthest:
            least, most = np.broadcast_to(distance, 2)
            ends = count("distance", least), count("distance", most)
        self._call(shape, settings).random(
            boards, secrets.randbits(64) if seed is None else count("seed", seed, 64), ends,
            farthest, None if walk is None else count("walk", walk), bool(unique), bool(direct),
            bool(balanced))
        return boards

    def export_boards(self, size: Size, **settings: Unpack[Settings]) -> NDArray[np.uint8]:
        """Every solvable board, in the shape (n, rows, columns). Needs a move table."""
        shape = _native.read_shape(size_text(size))
        cells = self._call(shape, settings).export_boards()
        return np.frombuffer(cells, np.uint8).reshape(-1, *shape)

    def info(self) -> list[DatabaseInfo]:
        """Opens every database that it would look in, and says what each holds."""
        return [DatabaseInfo(**database | {"tables": [
                    TableInfo(**table | {"goal": Board(table["goal"], alike=True)})
                    for table in database["tables"]]})
                for database in map(json.loads, self._native.info())]

    def warnings(self) -> list[str]:
        """Why each file that it has met in a default folder, and could not use, was passed over."""
        return list(map(os.fsdecode, self._native.warnings()))

    def _about(self, board: BoardLike, settings: Settings,
               **more: str) -> tuple[Board, _native.Call]:
        # The library holds the tiles against the goal.
        start = board if isinstance(board, Board) else Board(board, alike=True)
        return start, self._call(start.shape, settings, **more)

    def _call(self, shape: Sequence[int], settings: Settings, **more: str) -> _native.Call:
        if unknown := settings.keys() - Settings.__optional_keys__:
            raise TypeError(f"there is no setting {min(unknown)}")
        words = [(key, str(value)) for key, value in {**settings, **more}.items()
                 if value is not None and key not in ("goal", "cancelled", "progress")]
        goal = settings.get("goal")
        ask = settings.get("cancelled")
        return _native.Call(self._native, shape, "last" if goal is None else goal_of(goal, shape),
                            words, ask and (lambda *now: ask(Progress(*now))),
                            settings.get("progress"))


def _hint_of(status: Status, length: int, lower_bound: int,
             moves: list[tuple[str, int, int, bool]]) -> Hint:
    return Hint(length, lower_bound, tuple(map(HintedMove._make, moves)), status)


@functools.lru_cache(maxsize=1)
def _reopened(reopening: tuple[Any, ...]) -> Tablebase:
    """A worker keeps its tables from one part to the next."""
    reopen, arguments = reopening
    tablebase: Tablebase = reopen(*arguments)
    return tablebase


def _search_part(reopening: tuple[Any, ...], board: Board, settings: Settings, length: int,
                 part: int, parts: int) -> Searched:
    own: Settings = {**settings, "max_length": length, "part": f"{part}/{parts}"}
    status, tables, found = _reopened(reopening)._call(board.shape, own).solve_part(board.rows)
    return Searched(status, tables, Solution(board, *found))
