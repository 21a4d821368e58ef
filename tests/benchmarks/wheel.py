"""The wheel against the baseline, whose path is the argument. See scripts/benchmark-packages."""

import statistics
import subprocess
import sys
from timeit import timeit

import slidetb


def baseline():
    subprocess.run([sys.argv[1]], input=b"2 3 4 1 5 x 7 6 8\n", capture_output=True, check=True)


boards = slidetb.Tablebase().random("3x3", n=10**6, seed=1)
ratios = [timeit(lambda: slidetb.Tablebase().distances(boards), number=1)
          / timeit(baseline, number=1) for _ in range(7)]
print(f"| a million 3x3 distances in Python, from cold | {statistics.median(ratios):.2g} T |")
