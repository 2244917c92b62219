"""Making puzzles. The calls release the GIL, stop on Ctrl-C, and by default use all cores."""

from __future__ import annotations

import math
import operator
import secrets
from typing import Any, Literal, TypeAlias, overload

import numpy as np

from . import _native
from ._convert import Rules, rule_list
from ._grid import Grid
from ._memory import expect_room
from ._rows import Bytes, thread_count
from ._single import solve

Difficulty: TypeAlias = str | tuple[float, float] | None
Clues: TypeAlias = int | tuple[int, int] | None


def _whole(name: str, value: int) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, got {value!r}") from None


def _name(kind: str, value: str) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{kind} must be a name, got {value!r}")
    return value


def _ratings(difficulty: Difficulty) -> Difficulty:
    if difficulty is None or isinstance(difficulty, str):
        return difficulty
    if np.shape(difficulty) != (2,):
        raise ValueError(f"difficulty must be a name or a pair of ratings, got {difficulty!r}")
    # A request holds no infinity, and no rating comes near 99.
    low, high = np.clip(np.array(difficulty, float), 0, 99).tolist()
    return low, high


def _clues(clues: Clues) -> tuple[int, int] | None:
    if clues is None:
        return None
    ends = np.asarray(clues)
    if ends.shape not in ((), (2,)) or ends.dtype.kind not in "iu" or ends.min() < 0:
        raise ValueError(f"clues must be a whole number or a pair of them, got {clues!r}")
    return int(ends.flat[0]), int(ends.flat[-1])


@overload
def generate_batch(
    count: int,
    difficulty: Difficulty = None,
    *,
    clues: Clues = None,
    technique: str | None = None,
    symmetry: str = "none",
    seed: int | None = None,
    box: tuple[int, int] = (3, 3),
    threads: int | None = None,
    timeout: float | None = 60,
) -> Bytes: ...
@overload
def generate_batch(
    count: int,
    difficulty: Difficulty = None,
    *,
    clues: Clues = None,
    technique: str | None = None,
    position: bool = False,
    variant: str | None = None,
    rules: Rules = (),
    symmetry: str = "none",
    seed: int | None = None,
    box: tuple[int, int] = (3, 3),
    threads: int | None = None,
    timeout: float | None = 60,
) -> Any: ...
def generate_batch(
    count: int,
    difficulty: Difficulty = None,
    *,
    clues: Clues = None,
    technique: str | None = None,
    position: bool = False,
    variant: str | None = None,
    rules: Rules = (),
    symmetry: str = "none",
    seed: int | None = None,
    box: tuple[int, int] = (3, 3),
    threads: int | None = None,
    timeout: float | None = 60,
) -> Any:
    """New puzzles, each with exactly one solution, as a (count, 81) array.

    With ``position``, ``variant`` or ``rules``, which digits cannot hold, they are a list of ``Grid``.

    ``difficulty`` is ``"easy"``, ``"medium"``, ``"hard"``, ``"expert"``, ``"extreme"`` or a pair of ratings.
    ``clues`` is a number or a pair; no puzzle is then repeated, and ``ValueError`` says if too few exist.
    ``technique`` is one that each needs in the player's style, with none harder, and ``position`` gives the
    pencil marks at that point. ``variant`` is ``"killer"``, ``"jigsaw"``, ``"kropki"``, ``"thermo"`` or
    ``"samurai"``. ``symmetry`` is ``"none"``, ``"rotate180"``, ``"rotate90"``, ``"mirror"`` or
    ``"diagonal"``. A seed gives the same puzzles as the program's. Raises ``TimeoutError`` after so many
    seconds without a new puzzle.
    """
    count, seed = _whole("count", count), secrets.randbits(64) if seed is None else _whole("seed", seed)
    if count < 0 or not 0 <= seed < 2**64:
        raise ValueError("count and seed must be whole numbers from 0 to 2**64 - 1")
    height, width = (_whole("each side of a box", side) for side in box)
    if min(height, width) < 0:
        raise ValueError(f"a box's sides must not be negative, got {box!r}")
    request = {
        "seed": seed,
        "box": (height, width),
        "symmetry": _name("symmetry", symmetry),
        "difficulty": _ratings(difficulty),
        "clues": _clues(clues),
        "technique": None if technique is None else _name("technique", technique),
        "position": bool(position),
        "variant": None if variant is None else _name("variant", variant),
        "rules": rule_list(rules),
        "timeout": timeout,
    }
    has_lines = position or variant is not None or bool(request["rules"])
    # A line with marks or rules is about nine characters a cell. Only a Samurai has more than 256 cells.
    cells = 369 if str(variant).lower() == "samurai" else min(height * width, 16) ** 2
    expect_room(count, count * cells * (9 if has_lines else 1), thread_count(threads))
    lines, digits = _native.generate(request, count, bool(has_lines), thread_count(threads))
    return list(map(Grid, lines)) if has_lines else digits.reshape(count, math.prod(box) ** 2)


@overload
def generate(
    difficulty: Difficulty = None,
    *,
    clues: Clues = None,
    technique: str | None = None,
    position: bool = False,
    variant: str | None = None,
    rules: Rules = (),
    symmetry: str = "none",
    seed: int | None = None,
    box: tuple[int, int] = (3, 3),
    timeout: float | None = 60,
    solution: Literal[False] = False,
) -> Grid: ...
@overload
def generate(
    difficulty: Difficulty = None,
    *,
    clues: Clues = None,
    technique: str | None = None,
    position: bool = False,
    variant: str | None = None,
    rules: Rules = (),
    symmetry: str = "none",
    seed: int | None = None,
    box: tuple[int, int] = (3, 3),
    timeout: float | None = 60,
    solution: Literal[True],
) -> tuple[Grid, str]: ...
def generate(
    difficulty: Difficulty = None,
    *,
    clues: Clues = None,
    technique: str | None = None,
    position: bool = False,
    variant: str | None = None,
    rules: Rules = (),
    symmetry: str = "none",
    seed: int | None = None,
    box: tuple[int, int] = (3, 3),
    timeout: float | None = 60,
    solution: bool = False,
) -> Grid | tuple[Grid, str]:
    """One new puzzle: the first that ``generate_batch`` would give, and if asked its solution."""
    [puzzle] = generate_batch(
        1,
        difficulty,
        clues=clues,
        technique=technique,
        position=position,
        variant=variant,
        rules=rules,
        symmetry=symmetry,
        seed=seed,
        box=box,
        timeout=timeout,
    )
    grid = puzzle if isinstance(puzzle, Grid) else Grid(puzzle, (box[0], box[1]))
    return (grid, solve(grid, unique=False, timeout=timeout)) if solution else grid
