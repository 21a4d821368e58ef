"""Many boards as one array."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._board import Board, BoardLike, Size, size_text
from ._errors import InvalidError

Batch: TypeAlias = ArrayLike | Sequence[BoardLike]
"""An array of shape (n, rows, columns), or (n, cells); a list or a pandas column of boards of one
size; or a pandas frame with a column for each cell. Cells that make no square need a `size`."""

Refuse: TypeAlias = Callable[[int, str], object]


def _raise(index: int, cause: str) -> None:
    raise InvalidError(f"board {index}: {cause}") from None


def cells_of(boards: Batch, size: Size | None, refuse: Refuse = _raise) -> NDArray[np.uint8]:
    """A batch, as (n, rows, columns). What is no board becomes zeros, if `refuse` returns."""
    given = _array_of(boards)
    shape = None if size is None else _native.read_shape(size_text(size))
    if given.shape == (0,):
        return np.empty((0, *(shape or (2, 2))), np.uint8)
    if given.dtype.kind not in "iuf":
        return _read_each(given, shape, refuse)
    if given.ndim == 2:
        rows, columns = shape or (math.isqrt(given.shape[1]),) * 2
        if rows * columns == given.shape[1]:
            given = given.reshape(len(given), rows, columns)
    if given.ndim != 3 or given.shape[1:] != (shape or given.shape[1:]):
        sides = ", ".join(map(str, shape or ("rows", "columns")))
        advice = '; give the size, such as "3x4"' if given.ndim == 2 and not shape else ""
        raise InvalidError(f"a batch has the shape (n, {sides}), not {given.shape}{advice}")
    with np.errstate(invalid="ignore"):
        cells = np.ascontiguousarray(given, np.uint8)
    if given.dtype != np.uint8 and (changed := cells != given).any():
        for i in map(int, np.flatnonzero(changed.any(axis=(1, 2)))):
            refuse(i, f"{given[i][changed[i]][0]} is no tile")
            cells[i] = 0
    return cells


def _array_of(boards: Batch) -> NDArray[Any]:
    """Numbers if they are regular, or else an object for each board."""
    if isinstance(boards, (str, bytes, Board)):
        raise InvalidError("a batch is a list of boards, not one board")
    if not isinstance(boards, (list, tuple)):
        given = np.asarray(boards)
        return given[:, 0] if given.shape[1:] == (1,) else np.atleast_1d(given)
    if not any(isinstance(board, (str, bytes, Board)) for board in boards):
        try:
            return np.asarray(boards)
        except ValueError:
            pass  # They differ in size, which is said of the board that does.
    return np.fromiter(boards, object, len(boards))


def _read_each(boards: NDArray[Any], size: Size | None, refuse: Refuse) -> NDArray[np.uint8]:
    read = {}
    for i, board in enumerate(boards):
        try:
            read[i] = Board(board, size, alike=True)
        except InvalidError as error:
            refuse(i, str(error))
    shapes = Counter(board.shape for board in read.values()) or Counter([(2, 2)])
    [(shape, _)] = shapes.most_common(1)
    cells = np.zeros((len(boards), *shape), np.uint8)
    for i, board in read.items():
        if board.shape == shape:
            cells[i] = board.rows
        else:
            refuse(i, f"it is not {size_text(shape)}, and the boards of a batch have one size")
    return cells


def step(boards: Batch, moves: ArrayLike, *,
         size: Size | None = None) -> tuple[NDArray[np.uint8], NDArray[np.bool_]]:
    """Each board after its move, and whether that was legal. If not, the board stays as it is.

    A move is 0, 1, 2 or 3, for the blank to go up, down, left or right.
    """
    after, given = cells_of(boards, size).copy(), np.asarray(moves)
    if given.shape not in ((), (len(after),)) or not np.isin(given, range(4)).all():
        raise InvalidError("each board needs one move, from 0 to 3")
    legal = np.empty(len(after), np.uint8)
    _native.step(after, np.full(len(after), given, np.uint8), legal)
    return after, legal.view(np.bool_)
