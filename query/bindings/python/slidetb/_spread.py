"""One search, in parts on an executor."""

import dataclasses
import json
import math
import os
import time
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from ._errors import Error, GaveUpError, InvalidError
from ._results import Progress, Solution

# A search grows about so many times with each bound, and a part is to take a few seconds.
GROWTH = 6
NODES_FOR_A_PART = 30_000_000
MOST_PARTS = 4096
TRIES = 3


class Searched(NamedTuple):
    """What one part found."""

    status: str
    tables: int | None
    solution: Solution


SearchPart: TypeAlias = Callable[[int, int, int], Searched]
"""From a greatest length, a part's number and the count of parts. It can be pickled."""


class Journal:
    """A line of JSON for each finished part, below one that names the search."""

    def __init__(self, path: Path | None, search: dict[str, Any]) -> None:
        self._path = path
        self.entries: list[dict[str, Any]] = []
        if path is None:
            return
        first = (json.dumps(search) + "\n").encode()
        text = path.read_bytes() if path.exists() else b""
        if not text.startswith(first) and not first.startswith(text):
            raise InvalidError(f"{path} is no journal of this board, goal and tables")
        whole = text[:text.rfind(b"\n") + 1]  # A writer that was stopped may have torn the rest.
        try:
            self.entries = [json.loads(line) for line in whole.splitlines()[1:]]
        except ValueError:
            raise InvalidError(f"{path} has a damaged line") from None
        with path.open("ab") as file:
            file.truncate(len(whole))
            file.write(b"" if whole else first)

    def add(self, entry: dict[str, Any]) -> None:
        self.entries.append(entry)
        if self._path is not None:
            with self._path.open("a") as file:
                file.write(json.dumps(entry) + "\n")
                file.flush()
                os.fsync(file.fileno())

    def at(self, bound: int) -> list[dict[str, Any]]:
        return [entry for entry in self.entries if entry["bound"] == bound]


@dataclasses.dataclass
class SpreadSearch:
    """Raises the bound once every part has proved that it has no solution within it."""

    search: SearchPart
    executor: Executor
    parts: int | None
    time_limit: float | None
    cancelled: Callable[[Progress], object] | None
    start: float = dataclasses.field(default_factory=time.monotonic)

    def solve(self, journal_path: Path | None, names: dict[str, Any]) -> Solution | None:
        first = self.search(0, 1, 1)
        if first.status != "none":
            return first.solution if first.status == "solved" else None
        journal = Journal(journal_path, names | {"tables": first.tables})
        bound, nodes = first.solution.lower_bound, 0
        while True:
            done = journal.at(bound)
            wanted = min(math.ceil(GROWTH * nodes / NODES_FOR_A_PART), MOST_PARTS)
            count = done[0]["parts"] if done else self.parts or max(wanted, 1)
            if moves := self._search_parts(bound, count, first.tables, journal):
                return dataclasses.replace(
                    first.solution, moves=moves, length=bound, lower_bound=bound,
                    expanded=sum(entry["expanded"] for entry in journal.entries),
                    generated=sum(entry["generated"] for entry in journal.entries),
                    seconds=time.monotonic() - self.start)
            nodes = sum(entry["generated"] for entry in journal.at(bound))
            bound += 2 if first.solution.metric == "stm" else 1

    def _search_parts(self, bound: int, count: int, tables: int | None, journal: Journal) -> str:
        """The moves of a solution, or none once all parts are in the journal."""
        done = [entry for entry in journal.at(bound) if entry["parts"] == count]
        for entry in done:
            if entry["moves"]:
                return str(entry["moves"])
        tries = dict.fromkeys(set(range(1, count + 1)) - {entry["part"] for entry in done}, 0)
        with _cancelling() as running:
            for part in sorted(tries):
                running[self.executor.submit(self.search, bound, part, count)] = part
            while running:
                self._require_time(bound)
                for future in wait(running, timeout=0.1, return_when=FIRST_COMPLETED).done:
                    part = running.pop(future)
                    tries[part] += 1
                    found = _result_of(future, bound, is_last=tries[part] == TRIES)
                    if found is None:
                        running[self.executor.submit(self.search, bound, part, count)] = part
                        continue
                    if found.tables != tables:
                        raise InvalidError("a worker has other tables, or another slidetb")
                    journal.add({"bound": bound, "part": part, "parts": count,
                                 "moves": found.solution.moves,
                                 "expanded": found.solution.expanded,
                                 "generated": found.solution.generated})
                    if found.status == "solved":
                        return found.solution.moves
        return ""

    def _require_time(self, bound: int) -> None:
        spent = time.monotonic() - self.start
        if self.time_limit and spent > self.time_limit:
            raise _giving_up(f"out of time after {self.time_limit:g} s", bound)
        if self.cancelled and self.cancelled(Progress(spent, bound, None)):
            raise _giving_up("cancelled", bound)


@contextmanager
def _cancelling() -> Iterator[dict[Future[Searched], int]]:
    running: dict[Future[Searched], int] = {}
    try:
        yield running
    finally:
        for future in running:
            future.cancel()


def _result_of(future: Future[Searched], bound: int, is_last: bool) -> Searched | None:
    """None if the part was lost, and is to be tried again."""
    try:
        return future.result()
    except GaveUpError as error:
        raise _giving_up(f"a part gave up: {str(error).partition(';')[0]}", bound) from error
    except Error:
        raise
    except Exception as error:
        if is_last:
            raise _giving_up(f"a part failed {TRIES} times: {error!r}", bound) from error
        return None


def _giving_up(cause: str, bound: int) -> GaveUpError:
    error = GaveUpError(f"{cause}; the board takes at least {bound} moves")
    error.lower_bound = bound
    return error
