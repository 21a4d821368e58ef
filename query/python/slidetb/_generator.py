from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from . import _native
from ._board import Goal, Metric, Size, board_text, size_text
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
             cancelled: Cancelled = None) -> list[Path]:
    """Writes the tables for a size, or a list of sizes, and returns the files.

    With no `path`, they go where a Tablebase finds them. With `max_size`, in bytes or as "400kB",
    they are the strongest that fit. `force` allows a file that is no database to be replaced. On
    Ctrl-C, or if `cancelled` returns true, the file stays as it was.
    """
    sizes = size if isinstance(size, list) else [size]
    return _native.generate(list(map(size_text, sizes)), path, board_text(goal), metric,
                            None if max_size is None else str(max_size), force,
                            count("threads", threads), _asking(cancelled))


def verify(path: FilePath, *, threads: int = 0, cancelled: Cancelled = None) -> int:
    """Proves that a database is intact and gives only shortest solutions, or raises. Returns how
    many entries it has."""
    return _native.verify(path, count("threads", threads), _asking(cancelled))
