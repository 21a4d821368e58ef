"""Prints the seconds that a million look-ups take in Python. See scripts/benchmark-packages."""

from tempfile import TemporaryDirectory
from timeit import repeat

import slidetb

with TemporaryDirectory() as folder:
    slidetb.generate("3x4", f"{folder}/3x4.mdb")
    tablebase = slidetb.Tablebase(f"{folder}/3x4.mdb")
    small, large = (tablebase.random(size, n=10**6, seed=1) for size in ("3x3", "3x4"))
    for work in (lambda: tablebase.distances(small, threads=1),
                 lambda: tablebase.solve_each(small, threads=1),
                 lambda: tablebase.distances(large, threads=1)):
        print(min(repeat(work, number=1, repeat=3)))
