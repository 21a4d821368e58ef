"""One search, in parts on an executor."""

import itertools
import math
import time
import uuid
from collections import Counter
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from pathlib import Path
from typing import Any

from ._board import Board
from ._errors import Error, GaveUpError, InvalidError, MissingError
from ._journal import Entry, Journal, Round
from ._parts import Searcher, Tables, search_part, share
from ._results import Progress, Solution

# A search grows about so many times with each bound, and a part is to take a few seconds.
GROWTH = 6
NODES_FOR_A_PART = 30_000_000
MOST_PARTS = 4096
TRIES = 3
# A smaller round says little of which end is cheaper, and is not worth sparing.
NODES_THAT_TELL = 200_000
# Of a round's time, what may go into a solution that would spare it.
SHARE_OF_FAST = 0.1


class SpreadSearch:
    """Raises the lower bound a round at a time, until it meets the best solution that is known."""

    def __init__(self, tablebase: Searcher, tables: Tables, board: Board, settings: dict[str, Any],
                 executor: Executor, parts: int | None) -> None:
        self._tablebase, self._tables, self._executor = tablebase, tables, executor
        self._board, self._parts = board, parts
        self._cancelled = settings.pop("cancelled", None)
        self._progress = settings.pop("progress", None)
        self._settings = {"threads": 1} | settings | {"time_limit": settings.get("time_limit") or 0}
        goal = settings.get("goal")
        self._goal = Board.goal(board.shape, "last" if goal is None else goal)
        self._metric = settings.get("metric") or "stm"
        self._stride = 2 if self._metric == "stm" else 1
        self._name = uuid.uuid4().hex
        self._attempts = itertools.count()
        self._start = time.monotonic()
        self._bound = 0
        self._best: str | None = None
        self._backwards = False
        share(self._name, tablebase)

    def solve(self, journal: Path | None) -> Solution | None:
        first = self._tablebase._search(*self._question(Round(0, 1, False), 1))
        if first["status"] == "unsolvable":
            return None
        self._bound = first["lower_bound"]
        self._journal = Journal(journal, {"board": str(self._board), "goal": str(self._goal),
                                          "metric": self._metric})
        for moves in [first.get("moves"), *(entry.moves for entry in self._journal.entries)]:
            self._consider(moves)
        while not self._is_proved():
            began = time.monotonic()
            self._search_round()
            if not self._is_proved():
                done = self._journal.parts_of(self._bound)
                self._bound += self._stride
                self._prepare_after(done, time.monotonic() - began)
        entries = self._journal.entries
        return Solution(self._board, self._best or "", self._bound, self._bound, first["method"],
                        first["metric"], sum(entry.expanded for entry in entries),
                        sum(entry.generated for entry in entries), 0, 0,
                        time.monotonic() - self._start)

    def _question(self, round: Round, part: int) -> tuple[Board, dict[str, Any]]:
        own = self._settings | {"max_length": round.bound, "part": f"{part}/{round.parts}"}
        return (self._goal, own | {"goal": self._board}) if round.backwards else (self._board, own)

    def _length_of(self, moves: str) -> int:
        return len(moves if self._metric == "stm" else list(itertools.groupby(moves)))

    def _length(self) -> int | None:
        return None if self._best is None else self._length_of(self._best)

    def _is_proved(self) -> bool:
        return self._length() == self._bound

    def _consider(self, moves: str | None) -> None:
        """No moves count until they have been replayed."""
        if moves is None:
            return
        if self._board.apply_moves(moves) != self._goal:
            raise InvalidError("a journal or a worker gave moves that do not solve the board")
        if self._length_of(moves) < self._bound:
            raise InvalidError("a journal or a worker denied a solution that there is")
        self._best = min(self._best or moves, moves, key=self._length_of)

    def _record(self, round: Round, part: int, found: dict[str, Any]) -> None:
        moves = found.get("moves")
        if moves and round.backwards:
            moves = moves[::-1].translate(str.maketrans("udlr", "durl"))
        self._consider(moves)
        self._journal.add(Entry(round, part, moves, found["expanded"], found["generated"],
                                found["seconds"]))

    def _prepare_after(self, done: list[Entry], seconds: float) -> None:
        """Chooses the end for the next round, and looks for a solution that would spare it."""
        nodes = sum(entry.generated for entry in done)
        self._backwards = done[-1].round.backwards
        if nodes < NODES_THAT_TELL or self._is_proved() or self._journal.parts_of(self._bound):
            return
        fast = {"method": "fast", "goal": self._goal, "metric": self._metric, "threads": 0}
        self._record(Round(self._bound, 1, False), 0,
                     self._here(self._board, fast, SHARE_OF_FAST * GROWTH * seconds))
        if nodes > NODES_FOR_A_PART or self._is_proved():
            return
        sample = Round(done[-1].round.bound, 4, not self._backwards)
        try:
            found = self._here(*self._question(sample, 1), sum(entry.seconds for entry in done) / 2)
        except MissingError:  # No table serves that end.
            return
        self._record(sample, 0, found)
        if found["status"] == "none" and sample.parts * found["generated"] < nodes:
            self._backwards = sample.backwards

    def _here(self, board: Board, settings: dict[str, Any], seconds: float) -> dict[str, Any]:
        stopped: list[str] = []

        def stops(_: Progress) -> bool:
            if not stopped and (cause := self._cause_to_stop()):
                stopped.append(cause)
            return bool(stopped)

        found = self._tablebase._search(
            board, settings | {"time_limit": max(seconds, 0.001), "cancelled": stops})
        if stopped:
            raise self._giving_up(stopped[0])
        return found

    def _search_round(self) -> None:
        """Returns once a solution has the bound's length, or every part is in the journal."""
        done = self._journal.parts_of(self._bound)
        nodes = sum(entry.generated for entry in self._journal.parts_of(self._bound - self._stride))
        wanted = min(max(math.ceil(GROWTH * nodes / NODES_FOR_A_PART), 1), MOST_PARTS)
        planned = Round(self._bound, self._parts or wanted, self._backwards)
        round = done[0].round if done else planned
        left = set(range(1, round.parts + 1)) - {one.part for one in done if one.round == round}
        running: dict[Future[dict[str, Any]], int] = {}
        failures: Counter[int] = Counter()
        lacking: Counter[object] = Counter()  # by worker, and by part
        try:
            for part in sorted(left):
                running[self._submit(round, part, not self._tables.in_memory)] = part
            while running and not self._is_proved():
                if cause := self._cause_to_stop():
                    raise self._giving_up(cause)
                wait(running, timeout=0.1, return_when=FIRST_COMPLETED)
                # `wait` never reports a part that a pool cancelled as it shut down.
                for future in [future for future in running if future.done()]:
                    part = running.pop(future)
                    found = self._result_of(future, is_last=failures[part] + 1 == TRIES)
                    if found is None:
                        failures[part] += 1
                        running[self._submit(round, part, True)] = part
                    elif found["status"] == "lacking":
                        lacking.update([found["worker"], part])
                        carries = lacking[found["worker"]] == 1 or lacking[part] > 1
                        running[self._submit(round, part, carries)] = part
                    else:
                        self._record(round, part, found)
                        if self._progress:
                            self._progress(1)
        finally:
            for future in running:
                future.cancel()

    def _submit(self, round: Round, part: int, with_tables: bool) -> Future[dict[str, Any]]:
        try:
            return self._executor.submit(search_part, self._name,
                                         self._tables if with_tables else None,
                                         *self._question(round, part), next(self._attempts))
        except Exception as error:
            raise self._giving_up(f"the executor takes no more parts: {error!r}") from error

    def _result_of(self, future: Future[dict[str, Any]], is_last: bool) -> dict[str, Any] | None:
        """None if the part was lost, and is to be tried again."""
        try:
            found = future.result()
        except Error:
            raise
        except Exception as error:
            if is_last:
                raise self._giving_up(f"a part failed {TRIES} times: {error!r}") from error
            return None
        if found["status"] not in ("solved", "none", "lacking"):
            raise self._giving_up(f"a part gave up: {found['error'].partition(';')[0]}")
        return found

    def _cause_to_stop(self) -> str | None:
        spent, limit = time.monotonic() - self._start, self._settings["time_limit"]
        if limit and spent > limit:
            return f"out of time after {limit:g} s"
        if self._cancelled and self._cancelled(Progress(spent, self._bound, self._length())):
            return "cancelled"
        return None

    def _giving_up(self, cause: str) -> GaveUpError:
        error = GaveUpError(f"{cause}; the board takes at least {self._bound} moves")
        error.lower_bound = self._bound
        return error
