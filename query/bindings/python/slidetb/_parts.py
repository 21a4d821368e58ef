"""What runs on an executor's workers."""

import os
import socket
import threading
import weakref
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from ._board import Board


class Searcher(Protocol):
    """A Tablebase."""

    def _search(self, board: Board, settings: dict[str, Any]) -> dict[str, Any]: ...


@dataclass(frozen=True, eq=False)
class Tables:
    """How another process gets a Tablebase."""

    open: Callable[..., Searcher]
    arguments: tuple[Any, ...]
    in_memory: bool = False
    """Whether the arguments are whole databases, which are sent only where they are lacking."""


# By the name of a search, so that no later one meets tables that have been replaced since.
_callers: weakref.WeakValueDictionary[str, Searcher] = weakref.WeakValueDictionary()
_latest: dict[str, Searcher] = {}
_lock = threading.Lock()


def _unlock_in_child() -> None:
    global _lock
    _lock = threading.Lock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_unlock_in_child)


def share(search: str, tablebase: Searcher) -> None:
    """Workers that are threads of this process then use this very one."""
    _callers[search] = tablebase


def search_part(search: str, tables: Tables | None, board: Board, settings: dict[str, Any],
                attempt: int) -> dict[str, Any]:
    """The fields of the result. If it needs the tables, the status is "lacking", with its `worker`.

    `attempt` makes a second try differ from the first, whose failure Dask would give again.
    """
    with _lock:
        tablebase = _callers.get(search) or _latest.get(search)
        if tablebase is None and tables is not None:
            _latest.clear()
            tablebase = _latest[search] = tables.open(*tables.arguments)
    if tablebase is None:
        return {"status": "lacking", "worker": (socket.gethostname(), os.getpid())}
    return tablebase._search(board, settings)
