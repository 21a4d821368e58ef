import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
JUDGE = "2 3 4 1 5 x 7 6 8"
HARDEST = "0 15 9 13 11 12 10 14 3 7 6 2 4 8 5 1"  # 80 moves
# With no tables, no machine proves its length within a test's time.
HOPELESS = "3,2,10,24,14/18,11,6,17,13/12,23,16,20,7/5,15,0,22,8/1,21,4,19,9"

limits_memory = pytest.mark.skipif(
    bool(os.environ.get("SLIDETB_SANITIZE")), reason="sanitizers reserve terabytes of addresses")


def as_nobody():
    """Options for a process that permissions apply to."""
    return {"user": 65534, "group": 65534} if os.geteuid() == 0 else {}


def run(command, stdin="", status=0, **options):
    done = subprocess.run(["bash", "-c", command], input=stdin, capture_output=True,
                          encoding="utf-8", timeout=300, **options)
    assert done.returncode == status, done.stderr
    return done


def lines(command, stdin="", status=0, **options):
    return run(command, stdin, status, **options).stdout.splitlines()


def refusal(command, status, stdin=""):
    return run(command, stdin, status).stderr


def played(board, moves):
    """The board, written as 1 2/3 0, after the moves."""
    grid = [row.split() for row in board.split("/")]
    row, column = next((r, cells.index("0")) for r, cells in enumerate(grid) if "0" in cells)
    for move in moves:
        r, c = row + (move == "d") - (move == "u"), column + (move == "r") - (move == "l")
        assert r >= 0 and c >= 0
        grid[row][column], grid[r][c] = grid[r][c], "0"
        row, column = r, c
    return "/".join(" ".join(cells) for cells in grid)
