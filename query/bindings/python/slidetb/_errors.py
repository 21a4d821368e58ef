import operator
import os
from typing import SupportsIndex


class Error(Exception):
    """What the library raises. The message names the cause, and any file."""

    remedy: str | None = None
    """What the caller could do about it, such as "give_size" or "generate_table"."""


class InvalidError(Error, ValueError):
    """Not a board, or a request that no board meets."""


class MissingError(Error, FileNotFoundError):
    """No such file, or no table where one is needed."""


class DamagedError(Error):
    """A database that fails its checks."""


class UnsupportedError(Error):
    """A file of another kind, or of a later format."""


class GaveUpError(Error):
    """Out of time or memory, or cancelled."""

    lower_bound: int = 0
    """No solution of the board is shorter."""


class UnwritableError(Error, OSError):
    """A failed write."""


_BY_CODE = {"invalid": InvalidError, "missing": MissingError, "damaged": DamagedError,
            "unsupported": UnsupportedError, "gave_up": GaveUpError, "unwritable": UnwritableError}


def error_for(code: str, message: bytes, remedy: str | None, lower_bound: int) -> Error:
    """The native module raises what this returns."""
    error = _BY_CODE[code](os.fsdecode(message))
    error.remedy = remedy
    if isinstance(error, GaveUpError):
        error.lower_bound = lower_bound
    return error


def count(what: str, number: SupportsIndex, bits: int = 32) -> int:
    if not 0 <= operator.index(number) < 2**bits:
        raise InvalidError(f"{what} is a whole number from 0 to {2**bits - 1}, not {number}")
    return operator.index(number)
