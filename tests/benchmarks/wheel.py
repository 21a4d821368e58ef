"""Prints the seconds that a million look-ups take in Python. See scripts/benchmark-packages."""

from timeit import repeat

import slidetb

tablebase = slidetb.Tablebase()
boards = tablebase.random("3x3", n=10**6, seed=1)
for work in (lambda: tablebase.distances(boards, threads=1),
             lambda: tablebase.solve_each(boards, threads=1)):
    print(min(repeat(work, number=1, repeat=3)))
