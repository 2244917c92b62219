"""Random puzzles that are equivalent to given ones."""

import math
import secrets
from collections.abc import Sequence
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._convert import Box
from ._memory import expect_room
from ._numbers import is_integer
from ._rows import (
    MOST_ROWS,
    Bytes,
    Puzzles,
    Rows,
    blocks,
    join,
    thread_count,
    to_answers,
    to_digits,
    to_pairs,
    to_rows,
)

_MOST_COPIES = 1_000_000
_LINES_AT_A_TIME = 1 << 15


def _shuffle_arrays(arrays: list[NDArray[Any]], copies: int, seed: int, box: Box, workers: int) -> list[Any]:
    count, area = len(arrays[0]), math.prod(arrays[0].shape[1:])
    if math.prod(arrays[-1].shape[1:]) != area:
        raise ValueError(f"the puzzles have shape {arrays[0].shape}, but the answers {arrays[-1].shape}")
    shuffled = [np.empty((count * copies, area), np.uint8) for _ in arrays]
    length = math.ceil(MOST_ROWS / copies)
    for start in range(0, count, length):
        rows, places = slice(start, start + length), slice(start * copies, (start + length) * copies)
        grids = [(to_digits(array[rows]), into[places]) for array, into in zip(arrays, shuffled, strict=True)]
        expect_room(0, 0, workers)
        _native.shuffle_into(grids, start, box, seed, copies, workers)
    return [into.reshape(len(into), *array.shape[1:]) for array, into in zip(arrays, shuffled, strict=True)]


def _shuffle_lines(columns: Sequence[Rows], copies: int, seed: int, box: Box) -> list[Any]:
    """For strings, which may differ in size and hold pencil marks. One of two columns may be an array."""
    length = math.ceil(_LINES_AT_A_TIME / copies)
    parts = list(blocks(columns[0], box, length))
    read = [[batch for _, batch in parts]]
    read += [
        [batch.read_beside(to_answers(batch, rows[where])) for where, batch in parts] for rows in columns[1:]
    ]

    def shuffled(batch: _native.Batch) -> _native.Batch:
        areas = batch.areas()
        expect_room(copies * len(areas), copies * sum(areas), 1)
        return batch.shuffle(seed, copies)

    return [join(rows, map(shuffled, batches)) for rows, batches in zip(columns, read, strict=True)]


@overload
def shuffle_batch(
    puzzles: NDArray[np.integer[Any]],
    answers: None = None,
    copies: int = 1,
    seed: int | None = None,
    *,
    threads: int | None = None,
    box: Box = None,
) -> Bytes: ...
@overload
def shuffle_batch(
    puzzles: NDArray[np.integer[Any]],
    answers: NDArray[np.integer[Any]],
    copies: int = 1,
    seed: int | None = None,
    *,
    threads: int | None = None,
    box: Box = None,
) -> tuple[Bytes, Bytes]: ...
@overload
def shuffle_batch(
    puzzles: Puzzles,
    answers: None = None,
    copies: int = 1,
    seed: int | None = None,
    *,
    threads: int | None = None,
    box: Box = None,
) -> Any: ...
@overload
def shuffle_batch(
    puzzles: Puzzles,
    answers: Puzzles,
    copies: int = 1,
    seed: int | None = None,
    *,
    threads: int | None = None,
    box: Box = None,
) -> tuple[Any, Any]: ...
def shuffle_batch(
    puzzles: Puzzles,
    answers: Puzzles | None = None,
    copies: int = 1,
    seed: int | None = None,
    *,
    threads: int | None = None,
    box: Box = None,
) -> Any:
    """Each puzzle rearranged at random, ``copies`` times over, and its answer in the same way.

    Digits, rows, columns, bands and stacks are permuted, and the grid may be transposed. Returns the puzzles
    and the answers, or the puzzles alone if no answers are given: ``uint8`` arrays, or strings for strings.
    A row's copies are together, as ``np.repeat`` puts them. A seed gives the same result as the program's.
    """
    if not is_integer(copies) or not 1 <= copies <= _MOST_COPIES:
        raise ValueError(f"copies must be a whole number from 1 to {_MOST_COPIES:,}, got {copies!r}")
    if seed is not None and not (is_integer(seed) and 0 <= int(seed) < 2**64):
        raise ValueError(f"seed must be a whole number from 0 to 2**64 - 1, got {seed!r}")
    copies, seed, workers = (
        int(copies),
        secrets.randbits(64) if seed is None else int(seed),
        thread_count(threads),
    )
    columns = (to_rows(puzzles, box),) if answers is None else to_pairs(puzzles, answers, box)
    arrays = [rows for rows in columns if not isinstance(rows, list)]
    if len(arrays) == len(columns):
        shuffled = _shuffle_arrays(arrays, copies, seed, box, workers)
    else:
        shuffled = _shuffle_lines(columns, copies, seed, box)
    return shuffled[0] if answers is None else tuple(shuffled)
