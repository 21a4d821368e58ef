from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from . import _native
from ._board import Goal, Metric, Size, goal_of, size_text
from ._errors import count
from ._tablebase import FilePath


class GeneratorProgress(NamedTuple):
    """How a generator is going."""

    step: str
    """Such as "4x4 pattern 1/2, depth 17"."""
    share: float
    """Of that search or write, 0 to 1."""


Cancelled: TypeAlias = Callable[[GeneratorProgress], object] | None


def _asking(cancelled: Cancelled) -> Callable[[str, float], object] | None:
    return cancelled and (lambda step, share: cancelled(GeneratorProgress(step, share)))


def generate(size: Size | list[Size], path: FilePath | None = None, *,
             max_size: int | float | str | None = None, goal: Goal | Literal["any"] = "last",
             metric: Metric = "stm", force: bool = False, threads: int = 0,
             cancelled: Cancelled = None,
             progress: Callable[[int], object] | None = None) -> list[Path]:
    """Writes the tables for a size, or a list of sizes, and returns the files.

    With no `path`, they go where a Tablebase finds them. With `max_size`, in bytes or as "400kB",
    they are the strongest that fit. Stronger tables that are there already, or a file that is no
    database, are replaced only with `force`. On Ctrl-C, or if `cancelled` returns true, the file
    stays as it was. `progress` hears how many more steps are done, as a tqdm bar's `update` does.
    """
    sizes = size if isinstance(size, list) else [size]
    every_goal = isinstance(goal, str) and goal == "any"
    goals = [] if every_goal else [goal_of(goal, each) for each in sizes]  # it must fit them all
    return _native.generate(list(map(size_text, sizes)), path, goals[0] if goals else None, metric,
                            None if max_size is None else str(max_size), force,
                            count("threads", threads), _asking(cancelled), progress)


def verify(path: FilePath = "", *, threads: int = 0, cancelled: Cancelled = None,
           progress: Callable[[int], object] | None = None) -> int:
    """Proves that a database is intact and gives only shortest solutions, or raises. Returns how
    many entries it has. A size such as "3x4" means its tables in the user's data folder, and no
    path all that are there."""
    return _native.verify(path, count("threads", threads), _asking(cancelled), progress)
