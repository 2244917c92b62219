"""Calls on many puzzles. Each releases the GIL, stops on Ctrl-C, and by default uses all cores."""

import math
from collections.abc import Sequence
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._convert import Box, Rules, rule_list
from ._memory import expect_room
from ._results import Step, build
from ._rows import (
    MOST_ROWS,
    Bytes,
    Puzzles,
    block_length,
    blocks,
    join,
    thread_count,
    to_answers,
    to_digits,
    to_pairs,
    to_rows,
)
from ._single import Style

# An explanation is thousands of times the size of its puzzle, and is held twice while it is converted.
_EXPLAINED_AT_ONCE = 512


@overload
def solve_batch(
    puzzles: NDArray[np.integer[Any]], *, threads: int | None = None, box: Box = None, rules: Rules = ()
) -> tuple[Bytes, Bytes]: ...
@overload
def solve_batch(
    puzzles: Sequence[str], *, threads: int | None = None, box: Box = None, rules: Rules = ()
) -> tuple[list[str], Bytes]: ...
@overload
def solve_batch(
    puzzles: Puzzles, *, threads: int | None = None, box: Box = None, rules: Rules = ()
) -> tuple[Any, Bytes]: ...
def solve_batch(
    puzzles: Puzzles, *, threads: int | None = None, box: Box = None, rules: Rules = ()
) -> tuple[Any, Bytes]:
    """Solutions and counts for an (N, 81) or (N, 9, 9) integer array, or for strings.

    The solutions are a ``uint8`` array of the same shape, or a list of strings. A count is 0, 1 or 2 (for
    several). A row with no solution comes back as zeros, and one with several as one of them. ``rules``
    are added to every puzzle.
    """
    rows, workers, rules = to_rows(puzzles, box), thread_count(threads), rule_list(rules)
    counts = np.zeros(len(rows), np.uint8)
    if isinstance(rows, list):
        lines: list[str] = []
        for where, batch in blocks(rows, box, block_length(workers), rules):
            solved, found = batch.solve_lines(workers)
            lines += solved
            counts[where] = np.frombuffer(found, np.uint8)
        return lines, counts
    solutions = np.zeros((len(rows), math.prod(rows.shape[1:])), np.uint8)
    # Bytes are read where they lie, so longer blocks cost no memory.
    length = MOST_ROWS if rows.dtype == np.uint8 and rows.flags.c_contiguous else block_length(workers)
    for start in range(0, len(rows), length):
        where = slice(start, start + length)
        digits = to_digits(rows[where])
        # Each thread holds only a piece of the block at a time.
        held = digits[: block_length(workers)]
        expect_room(len(held), held.size, workers)
        found = _native.solve_into(digits, solutions[where], start, box, rules, workers)
        counts[where] = np.frombuffer(found, np.uint8)
    return solutions.reshape(rows.shape), counts


def check_batch(
    puzzles: Puzzles, answers: Puzzles, *, threads: int | None = None, box: Box = None, rules: Rules = ()
) -> NDArray[np.bool_]:
    """Whether each answer is a full grid that obeys the rules and keeps its puzzle's clues."""
    (rows, given), workers = to_pairs(puzzles, answers, box), thread_count(threads)
    verdicts = np.zeros(len(rows), np.bool_)
    for where, batch in blocks(rows, box, block_length(workers), rule_list(rules)):
        verdicts[where] = batch.check(to_answers(batch, given[where]), workers)
    return verdicts


def rate_batch(
    puzzles: Puzzles,
    *,
    quick: bool = False,
    threads: int | None = None,
    box: Box = None,
    rules: Rules = (),
    timeout: float | None = None,
) -> NDArray[np.float64]:
    """Each puzzle's rating; NaN where there is none. The timeout is for each puzzle.

    With ``quick``, it is the effort of one fixed search: a whole number on a scale of its own, found far
    sooner. Only classic 9x9 puzzles have one.
    """
    rows, workers = to_rows(puzzles, box), thread_count(threads)
    ratings = np.zeros(len(rows))
    for where, batch in blocks(rows, box, block_length(workers), rule_list(rules)):
        ratings[where] = batch.effort(workers, timeout) if quick else batch.rate(workers, timeout)
    return ratings


def explain_batch(
    puzzles: Puzzles,
    *,
    style: Style = "player",
    draft: bool = False,
    grids: bool = False,
    threads: int | None = None,
    box: Box = None,
    rules: Rules = (),
    timeout: float | None = None,
) -> list[list[Step] | None]:
    """Each puzzle's steps, as ``explain`` gives them. The timeout is for each puzzle.

    A puzzle gets ``None`` if it has no solution or several, if it times out, or if the techniques run out.
    """
    rows, workers = to_rows(puzzles, box), thread_count(threads)
    request = {"style": style, "draft": draft, "grids": grids, "timeout": timeout}
    return [
        [build(Step, step) for step in found["steps"]] if found and (found["complete"] or draft) else None
        for _, batch in blocks(rows, box, _EXPLAINED_AT_ONCE, rule_list(rules))
        for found in batch.explain(request, workers)
    ]


@overload
def canonical_batch(puzzles: NDArray[np.integer[Any]], *, threads: int | None = None) -> Bytes: ...
@overload
def canonical_batch(puzzles: Sequence[str], *, threads: int | None = None) -> list[str]: ...
@overload
def canonical_batch(puzzles: Puzzles, *, threads: int | None = None) -> Any: ...
def canonical_batch(puzzles: Puzzles, *, threads: int | None = None) -> Any:
    """The minlex form of each 9x9 grid, which equivalent puzzles share: an array, or strings for strings."""
    rows, workers = to_rows(puzzles, None), thread_count(threads)
    return join(rows, (batch.canonical(workers) for _, batch in blocks(rows, None, block_length(workers))))
