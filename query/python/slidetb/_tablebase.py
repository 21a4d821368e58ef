import json
import os
import secrets
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, Literal, TypeAlias, TypedDict, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._board import (Board, BoardLike, Goal, Metric, Notation, Size, board_text, cells_of,
                     size_text)
from ._errors import count
from ._results import (DatabaseInfo, Grade, Hint, HintedMove, Method, Progress, Solution, Solutions,
                       TableInfo)

FilePath: TypeAlias = str | os.PathLike[str]
Batch: TypeAlias = ArrayLike | Sequence[BoardLike]


class Settings(TypedDict, total=False):
    """The keywords that every question takes."""

    goal: Goal
    """By default "last"."""
    metric: Metric
    """What one move slides: "stm", a single tile, by default; or "mtm", any number in a line."""
    method: Method
    """All but "fast" give a shortest solution or raise. That one gives the best found in time."""
    heuristic: Literal["conflicts", "manhattan", "misplaced"]
    """What guides "astar" and "idastar"."""
    order: str | None
    """Asks for the first shortest solution in an order such as "dlru"."""
    notation: Notation
    """Whether the moves that are given say where the "blank" goes or, as in "slidy", the tiles."""
    time_limit: float | None
    """Seconds for each board: by default 60, or 1 for "fast"; 0 for none."""
    threads: int
    """By default all cores. No shortest solution depends on it."""
    cancelled: Callable[[Progress], object] | None
    """Asked on the caller's thread, many times a second. On true, a search gives up or, under
    "fast", returns its best so far."""


class Tablebase:
    """Some open databases.

    Threads may share one, and it can be pickled, as for multiprocessing. Its calls release the GIL
    and stop on Ctrl-C. They raise ValueError for what is no board, and GaveUpError when time runs
    out. A batch is an array of shape (n, rows, columns), or a list of boards of one size.
    """

    def __init__(self, paths: FilePath | Iterable[FilePath] = ()) -> None:
        """Each path is a database, or a folder of them. With none, it looks where the slidetb
        program does, and then uses the built-in tables."""
        listed = [paths] if isinstance(paths, (str, os.PathLike)) else list(paths)
        self._native = _native.Tablebase(listed)
        self._reopening: tuple[Any, ...] = (Tablebase, ([Path(p).absolute() for p in listed],))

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

    def solve(self, board: BoardLike, **settings: Unpack[Settings]) -> Solution | None:
        """A shortest solution, unless the method is "fast". None if there is none."""
        start, call = self._about(board, settings)
        found = call.solve(str(start), None)
        return found and Solution(start, *found)

    def improve(self, board: BoardLike, moves: str, **settings: Unpack[Settings]) -> Solution:
        """The fast method, from `moves` that solve the board. The result is never longer."""
        settings.setdefault("method", "fast")
        start, call = self._about(board, settings)
        found = call.solve(str(start), moves)
        assert found
        return Solution(start, *found)

    def solve_all(self, board: BoardLike, *, limit: int | None = None,
                  **settings: Unpack[Settings]) -> list[Solution]:
        """Every shortest solution, or the first `limit`, in the settings' order or "udlr"."""
        start, call = self._about(board, settings)
        most = sys.maxsize if limit is None else count("limit", limit)
        return [Solution(start, *found) for found in call.solve_all(str(start), most)]

    def hint(self, board: BoardLike, **settings: Unpack[Settings]) -> Hint | None:
        """What each legal move leads to. None if the board is unsolvable."""
        start, call = self._about(board, settings)
        found = call.hint(str(start))
        return found and Hint(found[0], found[1], tuple(map(HintedMove._make, found[2])))

    def check(self, board: BoardLike, answer: str, *,
              accept: Literal["optimal", "valid"] = "optimal",
              **settings: Unpack[Settings]) -> Grade:
        """Grades directions, the tiles to slide, or "unsolvable". Under "valid", any solution will
        do, and nothing is searched."""
        start, call = self._about(board, settings, accept=accept)
        return Grade(*call.check(str(start), answer))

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
               **settings: Unpack[Settings]) -> NDArray[np.uint8]:
        """Solvable boards, in the shape (n, rows, columns).

        `distance` is exact: a number, both ends of a range, or as far as can be. Without a move
        table it is proved by searching, and the draw is not uniform. `walk` is instead so many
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
            farthest, None if walk is None else count("walk", walk), bool(unique))
        return boards

    def export_boards(self, size: Size, **settings: Unpack[Settings]) -> NDArray[np.uint8]:
        """Every solvable board, in the shape (n, rows, columns). Needs a move table."""
        shape = _native.read_shape(size_text(size))
        cells = self._call(shape, settings).export_boards()
        return np.frombuffer(cells, np.uint8).reshape(-1, *shape)

    def info(self) -> list[DatabaseInfo]:
        """Opens every database that it would look in, and says what each holds."""
        return [DatabaseInfo(**database | {"tables": [
                    TableInfo(**table | {"goal": Board(table["goal"])})
                    for table in database["tables"]]})
                for database in map(json.loads, self._native.info())]

    def warnings(self) -> list[str]:
        """Why each file that it has met in a default folder, and could not use, was passed over."""
        return list(map(os.fsdecode, self._native.warnings()))

    def _about(self, board: BoardLike, settings: Settings,
               **more: str) -> tuple[Board, _native.Call]:
        start = board if isinstance(board, Board) else Board(board)
        return start, self._call(start.shape, settings, **more)

    def _call(self, shape: Sequence[int], settings: Settings, **more: str) -> _native.Call:
        if unknown := settings.keys() - Settings.__optional_keys__:
            raise TypeError(f"there is no setting {min(unknown)}")
        given = {key: value for key, value in {**settings, **more}.items()
                 if value is not None and key != "cancelled"}
        if (goal := settings.get("goal")) is not None:
            given["goal"] = board_text(goal)
        ask = settings.get("cancelled")
        return _native.Call(self._native, shape, given, ask and (lambda *now: ask(Progress(*now))))
