"""A second reader of move tables, which follows docs/format.md and shares no code with slidetb.

Usage: read_table.py DATABASE GOAL < BOARDS, with GOAL and each line written as 1 2 3/4 5 6/7 8 0.
Needs Debian's python3-lmdb, python3-zstandard and python3-xxhash.
"""

import itertools
import math
import mmap
import struct
import sys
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
    require(version in (1, 2), f"format version {version}")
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
        while catalog[at:at + 5] != bytes([1, 1, self.rows, self.columns, self.blank]):
            require(at < len(catalog), "no move table for this goal")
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

    def stored_move(self, cells: list[int]) -> int:
        rank = sum(d * math.factorial(i) for i, d in enumerate(reversed(self.digits(cells))))
        entry = (self.stored.index(cells.index(0)) * math.factorial(len(cells) - 1) + rank) // 2
        number, byte = divmod(entry // 4, 1 << self.block_bits)
        return self.block(number)[byte] >> 2 * (entry % 4) & 3

    def walk(self, cells: list[int], moves: list[int]) -> list[int]:
        if cells == self.goal or len(moves) > self.max_depth:
            return moves
        blank = cells.index(0)
        exits = self.exits(blank)
        ways = ([self.stored_move(cells)] if blank in self.stored else
                [move for move in exits if not moves or move != moves[-1] ^ 1])
        return min((self.walk([0 if cell == exits[move] else tile or cells[exits[move]]
                               for cell, tile in enumerate(cells)], moves + [move])
                    for move in ways), key=len)

    def solve(self, board: Grid) -> str:
        cells = turned(board, *self.turn)
        rows = cells.index(0) // self.columns + self.blank // self.columns
        if sum(self.digits(cells)) % 2 != (self.columns - 1) * rows % 2:
            return "unsolvable"
        moves = self.walk(cells, [])
        require(len(moves) <= self.max_depth, "moves that do not lead to the goal")
        transpose, *flips = self.turn
        return "".join("udlr"[move ^ flips[move // 2] ^ 2 * transpose] for move in moves)


def parse(text: str) -> Grid:
    return [[int(tile) for tile in row.split()] for row in text.split("/")]


if __name__ == "__main__":
    table = MoveTable(sys.argv[1], parse(sys.argv[2]))
    for line in sys.stdin:
        print(table.solve(parse(line)))
