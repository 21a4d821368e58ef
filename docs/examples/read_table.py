"""A second reader of move tables, which follows docs/format.md and shares no code with slidetb.

Usage: read_table.py DATABASE GOAL [stm|mtm] < BOARDS
GOAL and each line are written as 1 2 3/4 5 6/7 8 0.
Needs Debian's python3-lmdb, python3-zstandard and python3-xxhash.
"""

import itertools
import math
import mmap
import struct
import sys
from collections.abc import Iterator
from functools import cache

import lmdb
import zstandard
from xxhash import xxh3_64_intdigest as xxh3

Grid = list[list[int]]
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]  # u d l r; a move's opposite is move ^ 1


def require(holds: bool, fault: str) -> None:
    if not holds:
        raise ValueError(fault)


def check_seal(data: mmap.mmap) -> None:
    length, version, stored, magic = struct.unpack("<IIQ8s", data[-24:])
    require(magic == b"slidetb\n" and xxh3(data[-length:-16]) == stored, "no intact seal")
    require(version in (1, 2, 3), f"format version {version}")
    body, _, tree = struct.unpack_from("<QQQ", data, len(data) - length)
    chained = 0
    for start, size in struct.iter_unpack("<QQ", data[24 - length:-24]):
        for at in range(start, start + size, 65536):
            chained = xxh3(data[at:min(at + 65536, start + size)], chained)
    require(body + length == len(data) and chained == tree, "damaged pages")


def turned(grid: Grid, transpose: bool, flip_rows: bool, flip_columns: bool) -> list[int]:
    rows = [list(column) for column in zip(*grid)] if transpose else grid
    return [tile for row in rows[::-1 if flip_rows else 1]
            for tile in row[::-1 if flip_columns else 1]]


class MoveTable:
    metric = 1

    def __init__(self, path: str, goal: Grid) -> None:
        with open(path, "rb") as file:
            check_seal(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        self.records = lmdb.open(path, subdir=False, readonly=True, lock=False).begin()
        self.columns, self.blank, self.turn = min(
            (len(goal) if transpose else len(goal[0]), turned(goal, transpose, a, b).index(0),
             (transpose, a, b)) for transpose, a, b in itertools.product((False, True), repeat=3))
        self.goal = turned(goal, *self.turn)
        self.rows = len(self.goal) // self.columns
        self.stored = [cell for cell in range(len(self.goal)) if len(self.exits(cell)) > 2]

        catalog, at = self.records.get(b"catalog"), 8
        require(struct.unpack_from("<Q", catalog)[0] == xxh3(catalog[8:]), "a damaged catalog")
        while catalog[at:at + 5] != bytes([1, self.metric, self.rows, self.columns, self.blank]):
            require(at < len(catalog), "no move table for this goal")
            if catalog[at] == 3:  # its colours take the place of four bytes
                at += catalog[at + 2] * catalog[at + 3] + 1 - 4
            at += 38 + 8 * (catalog[at + 37] + 1)
        stream: tuple[int, ...] = struct.unpack_from("<IBBQ", catalog, at + 9)
        self.stream, _, self.block_bits, self.length = stream
        self.max_depth = catalog[at + 37]

    def exits(self, cell: int) -> dict[int, int]:
        row, column = divmod(cell, self.columns)
        return {move: cell + down * self.columns + right for move, (down, right) in enumerate(STEPS)
                if 0 <= row + down < self.rows and 0 <= column + right < self.columns}

    @cache
    def block(self, number: int) -> bytes:
        pack = self.records.get(b"b" + struct.pack(">II", self.stream, number // 256))
        offset, size, stored = struct.unpack_from("<IIQ", pack, number % 256 * 16)
        data: bytes = pack[offset:offset + size]
        require(xxh3(data, self.stream << 32 | number) == stored, "a damaged block")
        whole = min(1 << self.block_bits, self.length - (number << self.block_bits))
        return data if size == whole else zstandard.ZstdDecompressor().decompress(data)

    def digits(self, cells: list[int]) -> list[int]:
        order = [self.goal.index(tile) for tile in cells if tile]
        return [sum(later < home for later in order[i:]) for i, home in enumerate(order)]

    def entry(self, row: int, cells: list[int]) -> int:
        rank = sum(d * math.factorial(i) for i, d in enumerate(reversed(self.digits(cells))))
        entry = (row * math.factorial(len(cells) - 1) + rank) // 2
        number, byte = divmod(entry // 4, 1 << self.block_bits)
        return self.block(number)[byte] >> 2 * (entry % 4) & 3

    def after(self, cells: list[int], moves: list[int]) -> list[int]:
        cells = cells.copy()
        for move in moves:
            blank = cells.index(0)
            tile = self.exits(blank)[move]
            cells[blank], cells[tile] = cells[tile], 0
        return cells

    def next_moves(self, cells: list[int], last: int | None) -> list[list[int]]:
        blank = cells.index(0)
        if blank in self.stored:
            return [[self.entry(self.stored.index(blank), cells)]]
        return [[move] for move in self.exits(blank) if move ^ 1 != last]

    def walks(self, cells: list[int], made: list[list[int]]) -> Iterator[list[list[int]]]:
        if cells == self.goal:
            yield made
        elif len(made) < self.max_depth:
            for slides in self.next_moves(cells, made[-1][0] if made else None):
                yield from self.walks(self.after(cells, slides), [*made, slides])

    def solve(self, board: Grid) -> str:
        cells = turned(board, *self.turn)
        rows = cells.index(0) // self.columns + self.blank // self.columns
        if sum(self.digits(cells)) % 2 != (self.columns - 1) * rows % 2:
            return "unsolvable"
        walks = list(self.walks(cells, []))
        require(bool(walks), "moves that do not lead to the goal")
        transpose, *flips = self.turn
        return "".join("udlr"[move ^ flips[move // 2] ^ 2 * transpose]
                       for slides in min(walks, key=len) for move in slides)


class MultiTileTable(MoveTable):
    metric = 2

    def next_moves(self, cells: list[int], last: int | None) -> list[list[int]]:
        """Lines are named by their way back, 2 (left) or 0 (up), and their first cell."""
        sides = {2: self.columns, 0: self.rows}
        stored = [(back, cell) for cell in range(len(cells)) for back in sides
                  if back not in self.exits(cell) for _ in range(1 + (sides[back] > 4))]
        moves = []
        for back, place in zip((0, 2), divmod(cells.index(0), self.columns)):
            first = self.after(cells, [back] * place)
            rows = [row for row, line in enumerate(stored) if line == (back, first.index(0))]
            stop = sum(self.entry(row, first) * 4**i for i, row in enumerate(rows))
            if stop != place and last not in (back, back + 1):
                moves.append([back + (stop > place)] * abs(stop - place))
        return moves


def parse(text: str) -> Grid:
    return [[int(tile) for tile in row.split()] for row in text.split("/")]


if __name__ == "__main__":
    table = (MultiTileTable if sys.argv[3:] == ["mtm"] else MoveTable)(
        sys.argv[1], parse(sys.argv[2]))
    for line in sys.stdin:
        print(table.solve(parse(line)))
