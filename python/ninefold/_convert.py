"""Between Python's kinds of puzzle and those that a request takes."""

import math
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._memory import expect_room
from ._numbers import LOST_DIGITS, has_lost_digits, is_integer, restore_lines

PuzzleLike: TypeAlias = str | ArrayLike | Sequence[Any]
Box: TypeAlias = tuple[int, int] | None
Rules: TypeAlias = str | Sequence[str]

_LONG_TEXT = 1 << 14
_SYMBOLS = "0123456789ABCDEFGHIJKLMNOP"


def to_array(value: Any) -> NDArray[Any]:
    """``np.asarray``, but with a blank for each masked cell, whose hidden value that would show."""
    if isinstance(value, np.ma.MaskedArray):
        return np.zeros((), np.uint8) if value is np.ma.masked else np.asarray(np.ma.filled(value, 0))
    if isinstance(value, list | tuple) and not set(map(type, value)) <= {int}:
        return np.asarray(
            [to_array(item) if isinstance(item, list | tuple | np.ndarray) else item for item in value]
        )
    return np.asarray(value)


def to_bytes(cells: NDArray[Any]) -> NDArray[np.uint8]:
    """Integers as bytes, with 255, which is no grid's digit, for any that would wrap."""
    if cells.dtype == np.uint8:
        return np.ascontiguousarray(cells)
    digits = cells.astype(np.uint8, order="C")
    digits[(cells < 0) | (cells > 127)] = 255
    return digits


def _plain(value: Any) -> Any:
    """Nested lists of Python's own values, whatever held them."""
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    # pandas.NA, known by name since pandas may not be installed.
    if type(value).__name__ == "NAType":
        return None
    return _plain(to_array(value).tolist()) if hasattr(value, "__array__") else value


def rule_list(rules: Rules) -> list[str]:
    """The rules as a list. A call makes it only once, since they may come as an iterator."""
    listed = [rules] if isinstance(rules, str) else list(rules)
    # A mapping's keys would add the very rules that it turns off.
    if isinstance(rules, Mapping) or not all(isinstance(rule, str) for rule in listed):
        raise TypeError(f"rules must be a string or a list of strings, got {rules!r:.60}")
    return listed


def to_request(puzzle: PuzzleLike, box: Box) -> str | bytes:
    """A puzzle as text, or as a byte for each cell."""
    if isinstance(puzzle, str):
        if len(puzzle) > _LONG_TEXT:
            # It may be a whole file, all of whose records are read.
            expect_room(len(puzzle) // 16, len(puzzle), 1)
        return puzzle
    if is_integer(puzzle):
        return restore_lines([puzzle], box)[0]
    if has_lost_digits(puzzle):
        raise ValueError(LOST_DIGITS)
    if not isinstance(puzzle, list | tuple):
        cells = to_array(puzzle)
        if cells.ndim not in (1, 2):
            raise ValueError(f"expected one puzzle, as text, rows or cells, not shape {cells.shape}")
        if cells.dtype.kind in "iu" and cells.ndim == 1:
            return to_bytes(cells).tobytes()
    # The reader knows Python's literals, and says which row is short or which cell is wrong.
    return repr(_plain(puzzle))


def in_rows(cells: Sequence[Any], grid: Mapping[str, Any], gap: Any) -> list[list[Any]]:
    """A value for each cell, in the rows of the rectangle that the call ``grid`` has described."""
    corners, rest = [(corner["row"], corner["column"]) for corner in grid["grids"]], iter(cells)

    def at(row: int, column: int) -> Any:
        exists = not corners or any(0 <= row - top < 9 and 0 <= column - left < 9 for top, left in corners)
        return next(rest) if exists else copy(gap)

    return [[at(row, column) for column in range(grid["columns"])] for row in range(grid["rows"])]


def line_as(kind: Callable[[str], str], line: str) -> str:
    """A line as a kind of string. An odd grid's solution would read as another, so it is no ``Grid``."""
    try:
        wrapped = kind(line)
    except ValueError:
        return line
    return wrapped if wrapped == line else line


def like(template: Any, line: str, digits: bytes) -> Any:
    """A grid, given both ways, as the same kind of value as the template."""
    if isinstance(template, str):
        return line_as(type(template), line)
    if is_integer(template):
        return int("".join(map(str, digits)))
    if not isinstance(template, list | tuple):
        array = to_array(template)
        if array.dtype.kind in "iuf" and array.size == len(digits):
            return np.frombuffer(digits, np.uint8).astype(array.dtype).reshape(array.shape)
        return np.array(like(array.tolist(), line, digits), object if array.dtype == object else None)
    parts = leaves(template)
    refills = iter(_parts_like(parts, line, list(digits)))

    def refill(part: Any) -> Any:
        if isinstance(part, list | tuple) or np.ndim(part):
            return (tuple if isinstance(part, tuple) else list)(refill(item) for item in part)
        return next(refills)

    return refill(template)


def leaves(value: Any) -> list[Any]:
    """All that is within nested lists or arrays."""
    return _flat(_plain(value))


def _flat(value: Any) -> list[Any]:
    return [leaf for item in value for leaf in _flat(item)] if isinstance(value, list) else [value]


def _parts_like(parts: list[Any], line: str, digits: list[int]) -> list[Any]:
    """The grid cut as a puzzle was: into its cells, its rows or one line."""
    size = math.isqrt(len(digits))
    texts = [part for part in parts if isinstance(part, str)]
    has_letters = any(symbol.isalpha() for text in texts for symbol in text)
    is_packed = size <= 9 or (has_letters and size < len(_SYMBOLS))
    symbols = [_SYMBOLS[digit] if is_packed else str(digit) for digit in digits]
    if len(parts) == len(digits):
        return symbols if texts else digits
    if len(texts) == len(parts) == size:
        rows = (symbols[start : start + size] for start in range(0, len(digits), size))
        return [("" if is_packed else " ").join(row) for row in rows]
    if len(parts) == 1:
        return [line]
    raise ValueError(f"expected a grid's cells or rows, not {len(parts)} parts; join lines into one string")
