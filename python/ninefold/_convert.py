"""Between Python's kinds of puzzle and the native ones."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native

PuzzleLike: TypeAlias = str | ArrayLike | Sequence[Any]
Box: TypeAlias = tuple[int, int] | None


def to_bytes(cells: NDArray[Any]) -> NDArray[np.uint8]:
    """Integers as bytes, with 255, which is no grid's digit, for any that would wrap."""
    if cells.dtype == np.uint8:
        return np.ascontiguousarray(cells)
    digits = cells.astype(np.uint8, order="C")
    digits[(cells < 0) | (cells > 127)] = 255
    return digits


def read(puzzle: PuzzleLike, box: Box) -> _native.Puzzle:
    if isinstance(puzzle, str):
        return _native.Puzzle.parse(puzzle, box)
    if not isinstance(puzzle, list | tuple):
        cells = np.asarray(puzzle)
        if cells.ndim not in (1, 2):
            raise ValueError(f"expected one puzzle, as text, rows or cells, not shape {cells.shape}")
        if cells.dtype.kind in "iu" and cells.ndim == 1:
            return _native.Puzzle.from_digits(to_bytes(cells).tobytes(), box)
        puzzle = cells.tolist()
    # The reader knows Python's literals, and says which row is short or which cell is wrong.
    return _native.Puzzle.parse(repr(puzzle), box)


def like(template: Any, grid: _native.Puzzle) -> Any:
    """The grid as the same kind of value as the template."""
    if isinstance(template, str):
        return type(template)(grid.line())
    digits = np.frombuffer(grid.digits(), np.uint8)
    if not isinstance(template, list | tuple):
        array = np.asarray(template)
        if array.size == digits.size:
            return digits.astype(array.dtype).reshape(array.shape)
        return np.array(like(array.tolist(), grid))
    cells = iter(digits.tolist())
    size = int(digits.size**0.5)

    def refill(part: Any, as_text: bool) -> Any:
        if isinstance(part, list | tuple | np.ndarray):
            as_text = any(isinstance(item, str) for item in part)
            return (tuple if isinstance(part, tuple) else list)(refill(item, as_text) for item in part)
        if isinstance(part, str) and len(template) == size and len(part) >= size:
            return ("" if size <= 9 else " ").join(str(next(cells)) for _ in range(size))
        return str(next(cells)) if as_text else next(cells)

    return refill(template, False)
