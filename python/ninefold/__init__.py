"""A very fast Sudoku solver that proves its answers.

A puzzle is a string in any form that the ninefold program reads, nested lists, or an integer array with 0
for a blank. The ``*_batch`` calls take millions at once, on all cores.

>>> import ninefold
>>> ninefold.solve("1.....3..4.....2")
'1324423124133142'
"""

from . import _native, rule
from ._batch import canonical_batch, check_batch, explain_batch, rate_batch, solve_batch
from ._call import MultipleSolutions, NoSolution, OutOfTechniques
from ._generate import generate, generate_batch
from ._grid import Grid
from ._native import backend
from ._picture import Reading, read_picture
from ._results import (
    Candidate,
    Cell,
    Diagnosis,
    Estimate,
    Grade,
    Hint,
    Item,
    Link,
    Mistake,
    Scores,
    Step,
    Suggestion,
    Violation,
)
from ._score import score_batch
from ._shuffle import shuffle_batch
from ._single import (
    candidates,
    canonical,
    check,
    count,
    estimate,
    explain,
    hint,
    minimize,
    rate,
    solve,
    suggest,
    svg,
    to_fpuzzles,
    to_sudokupad,
)

__version__ = _native.VERSION

__all__ = [
    "Candidate",
    "Cell",
    "Diagnosis",
    "Estimate",
    "Grade",
    "Grid",
    "Hint",
    "Item",
    "Link",
    "Mistake",
    "MultipleSolutions",
    "NoSolution",
    "OutOfTechniques",
    "Reading",
    "Scores",
    "Step",
    "Suggestion",
    "Violation",
    "backend",
    "candidates",
    "canonical",
    "canonical_batch",
    "check",
    "check_batch",
    "count",
    "estimate",
    "explain",
    "explain_batch",
    "generate",
    "generate_batch",
    "hint",
    "minimize",
    "rate",
    "rate_batch",
    "read_picture",
    "rule",
    "score_batch",
    "shuffle_batch",
    "solve",
    "solve_batch",
    "suggest",
    "svg",
    "to_fpuzzles",
    "to_sudokupad",
]
