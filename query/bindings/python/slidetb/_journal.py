"""What a search in parts has finished, kept in a file."""

import json
import os
import zlib
from pathlib import Path
from typing import Any, NamedTuple

from ._errors import InvalidError

VERSION = 2


class Round(NamedTuple):
    """The parts that together prove that no solution has at most `bound` moves."""

    bound: int
    parts: int
    backwards: bool
    """Whether they go from the goal to the board."""


class Entry(NamedTuple):
    """A finished part or, with part 0, other work on the same board."""

    round: Round
    part: int
    moves: str | None
    """From the board to the goal, if it found any."""
    expanded: int
    generated: int
    seconds: float


class Journal:
    """A line of JSON for each entry, below one that names the search. Each entry has a checksum of
    itself and of that line."""

    def __init__(self, path: Path | None, search: dict[str, Any]) -> None:
        self._path = path
        self._first = (json.dumps({"journal": VERSION} | search) + "\n").encode()
        self.entries: list[Entry] = []
        if path is None:
            return
        text = path.read_bytes() if path.exists() else b""
        if not text.startswith(self._first) and not self._first.startswith(text):
            raise InvalidError(f"{path} is no journal of this board, goal and metric, or is from "
                               "before slidetb 3")
        whole = text[:text.rfind(b"\n") + 1]  # A writer that was stopped may have torn the rest.
        for number, line in enumerate(whole.split(b"\n")[1:-1], 2):
            self.entries.append(self._read(line + b"\n", number))
        with path.open("ab") as file:
            file.truncate(len(whole))
            file.write(b"" if whole else self._first)

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)
        if self._path is not None:
            with self._path.open("ab") as file:
                file.write(self._line_of(entry))
                file.flush()
                os.fsync(file.fileno())

    def parts_of(self, bound: int) -> list[Entry]:
        return [entry for entry in self.entries if entry.round.bound == bound and entry.part > 0]

    def _line_of(self, entry: Entry) -> bytes:
        fields = entry.round._asdict() | dict(zip(Entry._fields[1:], entry[1:]))
        checksum = zlib.crc32(self._first + json.dumps(fields).encode())
        return (json.dumps(fields | {"checksum": checksum}) + "\n").encode()

    def _read(self, line: bytes, number: int) -> Entry:
        try:
            fields = json.loads(line)
            entry = Entry(Round(*(fields[name] for name in Round._fields)),
                          *(fields[name] for name in Entry._fields[1:]))
            if self._line_of(entry) == line:
                return entry
        except (ValueError, KeyError, TypeError):
            pass
        raise InvalidError(f"{self._path}, line {number} is damaged; without that line, the search "
                           "goes on")
