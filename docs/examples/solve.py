"""Solves a board through the slidetb program, which every kind of install has."""

import json
import subprocess
from collections.abc import Iterable


def solve(boards: Iterable[list[list[int]]]) -> list[str | None]:
    """A shortest solution of each board, or None where there is none."""
    done = subprocess.run(["slidetb", "--output", "json"], check=True, text=True,
                          input="".join(f"{rows}\n" for rows in boards), stdout=subprocess.PIPE)
    return [json.loads(line).get("moves") for line in done.stdout.splitlines()]


if __name__ == "__main__":
    print(*solve([[[2, 3, 4], [1, 5, 0], [7, 6, 8]]]))
