"""Many puzzles, from whatever holds them, in blocks that the native calls take."""

import math
import os
from collections.abc import Iterable, Iterator, Sequence, Sized
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._convert import Box, to_array, to_bytes
from ._memory import expect_room
from ._numbers import LOST_DIGITS, digits_of, has_lost_digits, is_integer, restore_lines

Puzzles: TypeAlias = ArrayLike | Iterable[Any]
Rows: TypeAlias = list[Any] | NDArray[Any]
Bytes: TypeAlias = NDArray[np.uint8]

_ROWS_A_THREAD = 1 << 15
"""Rows converted at a time: enough to fill the batch engine, and few enough (6 MB) to stay in cache."""
MOST_ROWS = 1 << 19
_A_RULE = 64
"""A rule takes about as much memory as so many cells."""


def thread_count(threads: int | None) -> int:
    if threads is not None and threads < 1:
        raise ValueError(f"threads must be at least 1, got {threads}")
    return threads or 0


def to_cells(item: Any) -> NDArray[Any]:
    """One grid as an array. Arrow gives nested lists as an array of arrays."""
    cells = to_array(item)
    is_nested = (
        cells.dtype == object and cells.ndim == 1 and all(isinstance(row, np.ndarray) for row in cells)
    )
    return to_array(cells.tolist()) if is_nested else cells


def _cells(row: int, item: Any) -> NDArray[Any]:
    """One item of a list as an array, which must have a grid's shape."""
    try:
        cells = to_cells(item)
    except ValueError:
        raise ValueError(f"row {row}: its own rows differ in length") from None
    if not _is_grid(cells.shape):
        raise ValueError(f"row {row}: expected shape (81,) or (9, 9), or another grid's, got {item!r:.40}")
    return cells


def _is_grid(shape: tuple[int, ...]) -> bool:
    size = math.isqrt(math.prod(shape))
    return size >= 4 and shape in ((size * size,), (size, size))


def _integers(array: NDArray[Any]) -> NDArray[Any]:
    """The array, if it holds integers. pandas gives its nullable ones as objects."""
    if array.dtype.kind in "iu":
        return array
    if array.dtype == object:
        is_bad = ~np.vectorize(lambda cell: isinstance(cell, int | np.integer), otypes=[bool])(array)
        if not is_bad.any():
            return array.clip(-1, 255).astype(np.int16)
    else:
        is_bad = array != np.trunc(array) if array.dtype.kind == "f" else np.zeros(1, bool)
    if not is_bad.any():
        raise ValueError(f"row 0: expected integers, got {array.dtype}")
    first = tuple(np.argwhere(is_bad)[0])
    raise ValueError(f"row {first[0]}: expected integers, got {array[first]!s:.40}")


def to_items(many: Puzzles) -> list[Any] | NDArray[Any]:
    """A column as a list, or an array of more dimensions, which is not copied."""
    if isinstance(many, str | bytes):
        raise ValueError("expected many puzzles, not one string")
    source: Any = to_array(many) if hasattr(many, "__array__") else many
    if not isinstance(source, np.ndarray):
        return list(source)
    if source.ndim == 0:
        raise ValueError(f"expected many puzzles, got shape {source.shape}")
    if source.ndim > 1:
        return source
    # NumPy makes floats of a pandas or Arrow column of integers that has a gap.
    listers = (getattr(many, name) for name in ("to_list", "to_pylist") if hasattr(many, name))
    return list(next(listers, source.tolist)() if source.dtype.kind == "f" else source.tolist())


def _is_text(items: list[Any]) -> bool:
    return all(isinstance(item, str) for item in items)


def _expect_lines(items: list[Any]) -> None:
    for row, item in enumerate(items):
        if has_lost_digits(item):
            raise ValueError(f"row {row}: {LOST_DIGITS}")
        if not isinstance(item, str) and not is_integer(item):
            raise ValueError(f"row {row}: expected a string, got {item!r:.40}")


def _grids(puzzles: Puzzles) -> Rows:
    """Lines, as strings or integers; or an integer array with a grid to a row, which is not copied."""
    source = to_items(puzzles)
    if isinstance(source, list):
        items = source
        if _is_text(items):
            return items
        if any(isinstance(item, str) or is_integer(item) or has_lost_digits(item) for item in items):
            _expect_lines(items)
            return items
        grids = [_cells(row, item) for row, item in enumerate(items)]
        for row, grid in enumerate(grids):
            if grid.shape != grids[0].shape:
                raise ValueError(f"row {row}: expected shape {grids[0].shape}, like row 0, got {grid.shape}")
        source = np.asarray(grids)
    if not _is_grid(source.shape[1:]):
        raise ValueError(f"row 0: expected shape (N, 81) or (N, 9, 9), or another grid's, got {source.shape}")
    return _integers(source)


def to_rows(puzzles: Puzzles, box: Box) -> Rows:
    """Strings, or an integer array with a puzzle to a row. An array is not copied."""
    rows = _grids(puzzles)
    return restore_lines(rows, box) if isinstance(rows, list) and not _is_text(rows) else rows


def to_pairs(puzzles: Puzzles, answers: Puzzles, box: Box) -> tuple[Rows, Rows]:
    """Rows for ``blocks``, and answers for ``to_answers``."""
    rows, given = to_rows(puzzles, box), _grids(answers)
    expect_an_answer_each(rows, given)
    return rows, given


def expect_an_answer_each(puzzles: Sized, answers: Sized) -> None:
    if len(puzzles) != len(answers):
        raise ValueError(f"there are {len(puzzles)} puzzles but {len(answers)} answers")


def block_length(workers: int) -> int:
    return min(_ROWS_A_THREAD * (workers or os.cpu_count() or 1), MOST_ROWS)


def to_digits(rows: NDArray[Any]) -> Bytes:
    return to_bytes(rows).reshape(len(rows), -1)


def cell_count(rows: Rows) -> int:
    """About how many cells the rows have in all."""
    return sum(map(len, rows)) if isinstance(rows, list) else rows.size


def blocks(
    rows: Rows, box: Box, length: int, rules: Sequence[str] = ()
) -> Iterator[tuple[slice, _native.Batch]]:
    for start in range(0, len(rows), length):
        where = slice(start, start + length)
        block = rows[where]
        # Each puzzle holds its own copy of the rules.
        expect_room(len(block), cell_count(block) + len(block) * _A_RULE * len(rules))
        native = block if isinstance(block, list) else to_digits(block)
        yield where, _native.Batch(native, start, box, list(rules))


def to_answers(puzzles: _native.Batch, answers: Rows) -> list[str] | Bytes:
    """A block's answers, as its calls take them."""
    if not isinstance(answers, list):
        expect_room(len(answers), answers.size)
        return to_digits(answers)
    lines = [
        item if isinstance(item, str) else digits_of(item).zfill(area)
        for item, area in zip(answers, puzzles.areas(), strict=True)
    ]
    expect_room(len(lines), cell_count(lines))
    return lines


def join(template: Rows, batches: Iterable[_native.Batch]) -> list[str] | Bytes:
    """The batches' puzzles as strings or as an array, whichever the template is."""
    if isinstance(template, list):
        return [line for batch in batches for line in batch.lines()]
    digits = np.concatenate([np.zeros(0, np.uint8), *(batch.digits() for batch in batches)])
    return digits.reshape(-1, *template.shape[1:])
