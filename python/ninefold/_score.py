"""Scoring a model's answers, which may be anything at all."""

import math
import warnings
from itertools import accumulate
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._convert import Box, Rules, rule_list, to_bytes
from ._numbers import LOST_DIGITS, digits_of, has_lost_digits, is_integer
from ._results import Scores
from ._rows import (
    Bytes,
    Puzzles,
    block_length,
    blocks,
    expect_an_answer_each,
    thread_count,
    to_cells,
    to_items,
    to_rows,
)

_JUNK = 255
"""No grid's digit."""


def _digit(cell: Any) -> int:
    is_number = is_integer(cell) or isinstance(cell, float | np.floating)
    return int(cell) if is_number and 0 <= cell <= 127 and cell == int(cell) else _JUNK


def _digits(cells: NDArray[Any]) -> Bytes:
    """A byte for each cell. A whole float is its digit, since one NaN turns a whole table to floats."""
    if cells.dtype.kind in "iu":
        return to_bytes(cells)
    if cells.dtype.kind == "f":
        is_digit = (cells >= 0) & (cells <= 127) & (cells == np.trunc(cells))
        return np.where(is_digit, cells, _JUNK).astype(np.uint8, order="C")
    return np.fromiter(map(_digit, cells.flat), np.uint8, cells.size).reshape(cells.shape)


def _word(cell: Any) -> str:
    """A cell that stands among strings."""
    if isinstance(cell, str):
        return cell
    digit = _digit(cell)
    return "." if digit == _JUNK else str(digit)


def _kept(line: str, clues: bytes) -> int:
    return sum(digit == str(clue) != "0" for digit, clue in zip(line, clues, strict=False))


def _answer(item: Any, clues: bytes) -> str | bytes:
    """Text, or a byte for each cell."""
    if isinstance(item, str):
        # A token cut short can leave a lone surrogate, which UTF-8 cannot hold.
        return item if item.isascii() else item.encode(errors="replace").decode()
    if isinstance(item, bytes):
        return item.decode(errors="replace")
    if is_integer(item):
        # A short number was cut off, or else it has lost leading zeros if that keeps more clues.
        line = digits_of(item)
        return (
            line
            if len(line) >= len(clues)
            else max(line, line.zfill(len(clues)), key=lambda it: _kept(it, clues))
        )
    try:
        cells = to_cells(item)
    except ValueError:
        # Ragged rows are no grid, even if their cells add up to one.
        return b""
    if cells.dtype.kind in "OUT" and any(isinstance(cell, str) for cell in cells.flat):
        return _answer(" ".join(map(_word, cells.flat)), clues)
    return _digits(cells).tobytes()


def score_batch(
    puzzles: Puzzles, answers: Puzzles, *, threads: int | None = None, box: Box = None, rules: Rules = ()
) -> Scores:
    """Whether each answer is right, and how many of its puzzle's blanks it fills correctly.

    Any solution of a puzzle that has several is right. Junk is a wrong answer and never an error: a wrong
    length, a padding token, ``None``, NaN, a fraction, ragged rows or prose.
    """
    rows, given, workers = to_rows(puzzles, box), to_items(answers), thread_count(threads)
    expect_an_answer_each(rows, given)
    if isinstance(given, list):
        lost = next((row for row, item in enumerate(given) if has_lost_digits(item)), None)
        if lost is not None:
            warnings.warn(f"the answer in row {lost} counts as wrong: {LOST_DIGITS}", stacklevel=2)
    scores = Scores(
        np.zeros(len(rows), np.bool_), np.zeros(len(rows), np.int64), np.zeros(len(rows), np.int64)
    )
    for where, batch in blocks(rows, box, block_length(workers), rule_list(rules)):
        block = given[where]
        digits: Bytes | list[str | bytes]
        if isinstance(block, np.ndarray) and block.dtype.kind in "iuf":
            digits = _digits(block).reshape(len(block), math.prod(block.shape[1:]))
        else:
            cells, areas = batch.digits().tobytes(), batch.areas()
            rows_of_clues = (
                cells[end - area : end] for area, end in zip(areas, accumulate(areas), strict=True)
            )
            digits = [_answer(item, clues) for item, clues in zip(block, rows_of_clues, strict=True)]
        scores.correct[where], scores.blanks[where], scores.blanks_correct[where] = batch.score(
            digits, workers
        )
    return scores
