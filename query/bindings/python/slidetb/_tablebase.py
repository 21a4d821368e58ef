import json
import os
import secrets
import sys
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from mmap import mmap
from pathlib import Path
from typing import Any, Literal, TypeAlias, TypedDict, Unpack, cast, get_args

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._batch import Batch, cells_of
from ._board import (Board, BoardLike, Goal, Metric, Moves, Notation, Size, goal_of, moves_text,
                     size_text, words_of)
from ._errors import InvalidError, count
from ._parts import Tables
from ._results import (DatabaseInfo, Grade, Hint, Labels, Method, Progress, Review, Solution,
                       Solutions, Status, TableInfo, grade_of, hint_of, review_of, solution_of)
from ._spread import SpreadSearch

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
    progress: hears, on the caller's thread, how many more boards of a batch or a draw are done, or
        parts on an executor. A tqdm bar's `update` suits it.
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


def _go_on(index: int, cause: str) -> None:
    """What is no board gets the status "invalid"."""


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
        self._tables = Tables(Tablebase, (whole,))

    @staticmethod
    def from_bytes(databases: Iterable[bytes | bytearray | memoryview | mmap],
                   built_in: bool = True) -> "Tablebase":
        """Databases that are in memory, and after them by default the built-in tables.

        One that is read-only, such as an mmap with ACCESS_READ, is not copied, and must not change.
        """
        views = [memoryview(database) for database in databases]
        held = tuple(np.frombuffer(view if view.readonly and view.c_contiguous else bytes(view),
                                   np.uint8) for view in views)
        tablebase = Tablebase.__new__(Tablebase)
        tablebase._native = _native.Tablebase.from_bytes(held, built_in)
        tablebase._tables = Tables(Tablebase.from_bytes, (held, built_in), in_memory=True)
        return tablebase

    def __reduce__(self) -> tuple[Any, ...]:
        return self._tables.open, self._tables.arguments

    def solve(self, board: BoardLike, *, executor: Executor | None = None,
              journal: FilePath | None = None, parts: int | None = None,
              **settings: Unpack[Settings]) -> Solution | None:
        """A solution, by default a shortest one. None if there is none, or none that short.

        An `executor` gets the search in `parts`: by default, enough for each to take seconds. Each
        part then has one thread, and there is no time limit, unless the settings say otherwise. A
        `journal` is a file that records the finished parts, so that a search that was stopped goes
        on where it was.
        """
        start, call = self._about(board, settings)
        if executor is None:
            if journal is not None or parts is not None:
                raise InvalidError("a journal, or a count of parts, needs an executor")
            return solution_of(start, call.solve(start.rows, None))
        if "max_length" in settings or "part" in settings:
            raise InvalidError("an executor gets its own lengths and parts")
        search = SpreadSearch(self, self._tables, start, dict(settings), executor,
                              parts and count("parts", parts))
        return search.solve(None if journal is None else Path(os.fsdecode(journal)))

    def improve(self, board: BoardLike, moves: Moves, **settings: Unpack[Settings]) -> Solution:
        """The fast method, from `moves` that solve the board. The result is never longer."""
        settings.setdefault("method", "fast")
        start, call = self._about(board, settings)
        return cast(Solution, solution_of(start, call.solve(start.rows, moves_text(moves))))

    def solve_all(self, board: BoardLike, *, limit: int | None = None,
                  **settings: Unpack[Settings]) -> list[Solution]:
        """Every shortest solution, or the first `limit`, in the settings' order or "udlr"."""
        start, call = self._about(board, settings)
        most = sys.maxsize if limit is None else count("limit", limit)
        return [cast(Solution, solution_of(start, found))
                for found in call.solve_all(start.rows, most)]

    def hint(self, board: BoardLike, **settings: Unpack[Settings]) -> Hint | None:
        """What each legal move leads to. None if the board is unsolvable."""
        start, call = self._about(board, settings)
        hint = hint_of(call.hint(start.rows))
        return hint if hint.status == "solved" else None

    def check(self, board: BoardLike, answer: Moves, *,
              accept: Literal["optimal", "valid"] = "optimal",
              **settings: Unpack[Settings]) -> Grade:
        """Grades directions, the tiles to slide, or "unsolvable". Under "valid", any solution will
        do, and nothing is searched."""
        start, call = self._about(board, settings, accept=accept)
        return grade_of(call.check(start.rows, moves_text(answer)))

    def review(self, board: BoardLike, moves: Moves, **settings: Unpack[Settings]) -> Review | None:
        """What each move lost, as far as they go. None if the board is unsolvable. The time limit
        is for each position."""
        start, call = self._about(board, settings)
        return review_of(call.review(start.rows, moves_text(moves)))

    def label(self, boards: Batch, *, size: Size | None = None, best_moves: bool = False,
              **settings: Unpack[Settings]) -> Labels:
        """Each board's own status, length and lower bound and, with `best_moves`, whether each of
        u, d, l and r starts a shortest solution. No one board makes it raise."""
        cells = cells_of(boards, size, _go_on)
        found = np.empty((len(cells), 3), np.int32)
        flags = np.empty((len(cells), 4), np.uint8) if best_moves else None
        self._about_each(cells, settings).label(cells, found, flags)
        labels = Labels(status=np.array(get_args(Status))[found[:, 0]], length=found[:, 1],
                        lower_bound=found[:, 2])
        if flags is not None:
            labels.update(zip("udlr", flags.view(np.bool_).T))
        return labels

    def hint_each(self, boards: Batch, *, size: Size | None = None,
                  **settings: Unpack[Settings]) -> list[Hint]:
        """A hint for each board, with its own status. No one board makes it raise."""
        cells = cells_of(boards, size, _go_on)
        return list(map(hint_of, self._about_each(cells, settings).hint_each(cells)))

    def check_each(self, boards: Batch, answers: Iterable[Moves], *, size: Size | None = None,
                   accept: Literal["optimal", "valid"] = "optimal",
                   **settings: Unpack[Settings]) -> list[Grade]:
        """A grade for each board's answer. No one board or answer makes it raise."""
        if isinstance(answers, (str, bytes)):
            raise InvalidError("the answers are a list, with one for each board")
        causes: dict[int, str] = {}
        cells = cells_of(boards, size, causes.__setitem__)
        # What stands for a missing answer, such as None or NaN, is refused under its own name.
        texts = [moves_text(each) if isinstance(each, Iterable) else str(each) for each in answers]
        found = self._about_each(cells, settings, accept=accept).check_each(cells, texts)
        for i, cause in causes.items():
            found[i]["error"] = cause
        return list(map(grade_of, found))

    def distances(self, boards: Batch, *, size: Size | None = None,
                  **settings: Unpack[Settings]) -> NDArray[np.int16]:
        """Shape (n,): the length of each board's shortest solution, or -1 if it has none."""
        cells = cells_of(boards, size)
        lengths = np.empty(len(cells), np.int16)
        self._about_each(cells, settings).distances(cells, lengths)
        return lengths

    def best_moves(self, boards: Batch, *, size: Size | None = None,
                   **settings: Unpack[Settings]) -> NDArray[np.bool_]:
        """Shape (n, 4): whether each of u, d, l and r starts a shortest solution."""
        cells = cells_of(boards, size)
        flags = np.empty((len(cells), 4), np.uint8)
        self._about_each(cells, settings).best_moves(cells, flags)
        return flags.view(np.bool_)

    def solve_each(self, boards: Batch, *, size: Size | None = None,
                   **settings: Unpack[Settings]) -> Solutions:
        """A solution of each board. One that runs out of time does not stop the others."""
        cells = cells_of(boards, size)
        lengths, bounds = np.full((2, len(cells)), -1, np.int32)
        moves = self._about_each(cells, settings).solve_each(cells, lengths, bounds)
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
        ends = (distance if distance is None or isinstance(distance, str) else
                "-".join(str(count("distance", end)) for end in np.broadcast_to(distance, 2)))
        draw = words_of(seed=secrets.randbits(64) if seed is None else count("seed", seed, 64),
                        distance=ends, walk=None if walk is None else count("walk", walk),
                        unique=bool(unique), direct=bool(direct), balanced=bool(balanced))
        self._call(shape, settings).random(boards, draw)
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

    def _about_each(self, cells: NDArray[np.uint8], settings: Settings,
                    **more: str) -> _native.Call:
        if not cells.any():  # With no board, there is no shape to hold a goal against.
            settings = {**settings, "goal": "last"}
        return self._call(cells.shape[1:], settings, **more)

    def _call(self, shape: Sequence[int], settings: Settings, **more: str) -> _native.Call:
        if unknown := settings.keys() - Settings.__optional_keys__:
            raise TypeError(f"there is no setting {min(unknown)}")
        words = words_of(**{key: value for key, value in {**settings, **more}.items()
                            if key not in ("goal", "cancelled", "progress")})
        goal = settings.get("goal")
        ask = settings.get("cancelled")
        return _native.Call(self._native, shape, "last" if goal is None else goal_of(goal, shape),
                            words, ask and (lambda *now: ask(Progress(*now))),
                            settings.get("progress"))

    def _search(self, board: Board, settings: dict[str, Any]) -> dict[str, Any]:
        """The fields of any result, even if it gave up."""
        return self._call(board.shape, cast(Settings, settings)).solve_part(board.rows)
