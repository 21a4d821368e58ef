"""Shortest solutions of sliding-tile puzzles.

>>> import slidetb
>>> slidetb.Tablebase().solve("1 2 3/4 5 6/0 7 8").moves
'rr'

The letters u, d, l and r say where the blank goes.
"""

from ._batch import Batch, step
from ._board import Answer, Board, BoardLike, Goal, Moves, Record, Size, read_answers, read_boards
from ._errors import (DamagedError, Error, GaveUpError, InvalidError, MissingError,
                      UnsupportedError, UnwritableError)
from ._generator import GeneratorProgress, generate, verify
from ._native import version as __version__
from ._results import (DatabaseInfo, Grade, Hint, HintedMove, Labels, Progress, Review,
                       ReviewedMove, Solution, Solutions, TableInfo)
from ._tablebase import Settings, Tablebase

__all__ = [
    "Answer", "Batch", "Board", "BoardLike", "DamagedError", "DatabaseInfo", "Error", "GaveUpError",
    "GeneratorProgress", "Goal", "Grade", "Hint", "HintedMove", "InvalidError", "Labels",
    "MissingError", "Moves", "Progress", "Record", "Review", "ReviewedMove", "Settings", "Size",
    "Solution", "Solutions", "TableInfo", "Tablebase", "UnsupportedError", "UnwritableError",
    "__version__", "generate", "read_answers", "read_boards", "step", "verify",
]
