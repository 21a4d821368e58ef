"""Solves a board through the shared library. Usage: solve.py DATABASE"""

import ctypes
import os
import sys

OK, UNSOLVABLE = 0, 2
library = ctypes.CDLL("libslidetb.so.1")


class Puzzle(ctypes.Structure):
    _fields_ = [("rows", ctypes.c_uint), ("columns", ctypes.c_uint), ("goal", ctypes.c_char_p)]


class Tablebase:
    def __init__(self, path: str) -> None:
        self.handle = ctypes.c_void_p()
        error = ctypes.create_string_buffer(512)
        paths = (ctypes.c_char_p * 1)(os.fsencode(path))
        if library.slidetb_open(paths, ctypes.c_size_t(1), ctypes.byref(self.handle), error) != OK:
            raise OSError(os.fsdecode(error.value))

    def close(self) -> None:
        library.slidetb_close(self.handle)
        self.handle = ctypes.c_void_p()

    def solve(self, rows: list[list[int]]) -> str | None:
        """A shortest solution, or None if there is none."""
        if len({len(row) for row in rows}) != 1:
            raise ValueError("the rows must have one length")
        puzzle = Puzzle(len(rows), len(rows[0]), None)
        cells = bytes(tile for row in rows for tile in row)
        moves, error = ctypes.create_string_buffer(1025), ctypes.create_string_buffer(512)
        status = library.slidetb_solve(self.handle, ctypes.byref(puzzle), cells, None, moves,
                                       ctypes.c_size_t(len(moves)), error)
        if status not in (OK, UNSOLVABLE):
            raise RuntimeError(os.fsdecode(error.value))
        return moves.value.decode() if status == OK else None


if __name__ == "__main__":
    tablebase = Tablebase(sys.argv[1])
    print(tablebase.solve([[2, 3, 4], [1, 5, 0], [7, 6, 8]]))
    tablebase.close()
