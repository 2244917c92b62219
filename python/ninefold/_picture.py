"""A puzzle from a photo or a screenshot."""

import os
from dataclasses import dataclass
from pathlib import Path

from . import _native
from ._results import Candidate, Cell


@dataclass(frozen=True)
class Reading:
    """What a picture shows."""

    puzzle: str
    """Every full-size digit, as a line of 81 cells. Pencil marks are left out."""
    doubts: tuple[Candidate, ...]
    """The cells that a person should compare with the picture, each with what was read, or 0 for a blank."""


def read_picture(path_or_bytes: str | os.PathLike[str] | bytes | bytearray | memoryview) -> Reading:
    """Reads a classic 9x9 puzzle from a PNG, JPEG, WebP or GIF file.

    Raises ValueError if the file is of another kind, damaged or too large, shows no puzzle or a
    variant, or leaves more than 12 doubts.
    """
    if isinstance(path_or_bytes, bytes | bytearray | memoryview):
        file = bytes(path_or_bytes)
    else:
        file = Path(path_or_bytes).read_bytes()
    puzzle, doubts = _native.read_picture(file)
    return Reading(puzzle, tuple(Candidate(Cell(row, column), digit) for row, column, digit in doubts))
