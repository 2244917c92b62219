"""What the calls return. All of it pickles."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields, is_dataclass
from functools import cache, partial
from types import UnionType
from typing import Any, Literal, NamedTuple, TypeVar, cast, get_args, get_origin

import numpy as np
from numpy.typing import NDArray

from ._convert import line_as
from ._grid import Grid

T = TypeVar("T")


class Cell(NamedTuple):
    """A place in the grid, counted from 0 so that it indexes an array. ``str`` counts from 1."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"r{self.row + 1}c{self.column + 1}"


class Candidate(NamedTuple):
    """A digit in a cell."""

    cell: Cell
    digit: int

    def __str__(self) -> str:
        return f"{self.cell}={self.digit}"


@dataclass(frozen=True)
class Violation:
    """A variant's rule that some digits break."""

    rule: str
    cells: tuple[Cell | str, ...]
    """A cell outside the grid is its name, such as ``VA1``."""
    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Item:
    """One of a puzzle's rules."""

    kind: str
    """The type of its item, such as ``Cage``."""
    cells: tuple[Cell | str, ...]
    """Those that it binds, in its own order. A cell outside the grid is its name, such as ``VA1``."""
    numbers: tuple[int, ...]
    children: tuple["Item", ...]
    """The rules that an ``Or`` holds, or its parts, such as a jigsaw's regions."""
    sentence: str

    def __str__(self) -> str:
        return self.sentence


@dataclass(frozen=True)
class Estimate:
    """A number of solutions, found from samples if there are too many to count."""

    count: float
    margin: float
    """The half-width of its 95% interval."""
    exact: int | None
    """The count itself, if every solution was counted."""


@dataclass(frozen=True)
class Diagnosis:
    """A puzzle's verdict, with the clues that are spare, wrong or missing."""

    verdict: Literal["none", "unique", "multiple"]
    count: int
    """The number of solutions, up to 1,000."""
    capped: bool
    solution: Grid | None
    clues: int
    redundant: tuple[Cell, ...]
    """With one solution: each clue that could be removed alone."""
    clashes: tuple[tuple[Cell, Cell], ...]
    suspects: tuple[Candidate, ...]
    """With none or several: every change of one clue that leaves exactly one solution."""
    additions: tuple[Candidate, ...]
    """With several: every added clue that leaves exactly one."""
    undecided: tuple[Cell, ...]
    """With several: the cells of the grid in which they differ, if any do."""
    unfinished: tuple[str, ...] = ()
    """The fields that ran out of work or time. What they hold is true, but there may be more."""
    violations: tuple[Violation, ...] = ()
    """Each of a variant's rules that the clues or the answer break."""
    answer_correct: bool | None = None
    """Whether the answer is a solution, if one was given."""
    suspect_rules: tuple[str, ...] = ()
    """With none, and nothing else to blame: each of a variant's rules without which there would be one."""
    spare_rules: tuple[str, ...] = ()
    """With one solution: each cage, line or dot that could be removed alone."""

    @property
    def minimal(self) -> bool:
        """Whether there is one solution and each clue and rule is proved to be needed. See ``unfinished``."""
        return (
            self.count == 1
            and not (self.redundant or self.spare_rules)
            and "redundant" not in self.unfinished
        )


@dataclass(frozen=True)
class Suggestion:
    """Something to add to a draft."""

    count: int
    """The number of solutions that it leaves."""
    item: str
    """Such as ``WhiteDot~R1C1~R1C2``, or ``~R1C1_5`` for a clue. ``rules`` takes it."""


@dataclass(frozen=True)
class Link:
    """One link of a chain: ``from_`` is settled, and makes ``to`` true or rules it out."""

    from_: Candidate
    to: Candidate
    makes_true: bool


@dataclass(frozen=True)
class Step:
    """One deduction. ``text`` says why it holds, and ``nudge`` only where to look."""

    technique: str
    rating: float
    text: str
    nudge: str
    placements: tuple[Candidate, ...]
    eliminations: tuple[Candidate, ...]
    cells: tuple[Cell, ...] = field(default=(), compare=False)
    """The cells that it rests on."""
    links: tuple[Link, ...] = field(default=(), compare=False)
    digits: tuple[int, ...] | None = field(default=None, compare=False, repr=False)
    """With ``grids=True``: the position before the step, row by row, with 0 for a blank."""
    candidates: tuple[tuple[int, ...], ...] | None = field(default=None, compare=False, repr=False)
    """With ``grids=True``: each cell's candidates there."""
    eureka: str | None = field(default=None, compare=False, repr=False)
    """An alternating chain in the forums' notation."""

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Mistake:
    """A digit that was wrongly entered, or a candidate that was wrongly removed."""

    candidate: Candidate
    text: str


@dataclass(frozen=True)
class Hint:
    """Mistakes to put right, or else the next steps. Both are empty if the puzzle is solved."""

    mistakes: tuple[Mistake, ...]
    steps: tuple[Step, ...]
    nudge: str | None = None
    """Where to look for the hardest of the steps."""

    def __str__(self) -> str:
        texts = [mistake.text for mistake in self.mistakes] + [step.text for step in self.steps]
        return "\n".join(texts) or "The puzzle is solved."


@dataclass(frozen=True)
class Grade:
    """A difficulty on Sudoku Explainer's scale: that of the hardest step."""

    rating: float
    difficulty: str
    technique: str | None
    first_placement: float
    first_step: float


@dataclass(frozen=True, eq=False)
class Scores:
    """How good some answers are. Each array has an item for each answer."""

    correct: NDArray[np.bool_]
    """Whether the answer is a solution of its puzzle."""
    blanks: NDArray[np.int64]
    """How many cells the puzzle leaves to fill."""
    blanks_correct: NDArray[np.int64]
    """How many of those the answer fills correctly."""


def build(kind: type[T], result: Any) -> T:
    """A native result as one of these classes, whose fields are its keys."""
    return cast(T, _builder(cast(Any, kind))(result))


def _key(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(map(str.title, rest))


@cache
def _builder(kind: Any) -> Callable[[Any], Any]:
    if kind is Cell:
        return lambda value: value.get("variable") or Cell(value["row"], value["column"])
    if kind == "Item":
        return lambda value: build(Item, value)
    if kind is Candidate:
        return lambda value: Candidate(Cell(value["row"], value["column"]), value["digit"])
    if kind is Mistake:
        return lambda value: Mistake(build(Candidate, value), value["text"])
    if get_origin(kind) in (tuple, UnionType):
        inner = _builder(get_args(kind)[0])
        if get_origin(kind) is tuple:
            return lambda items: tuple(map(inner, items))
        return lambda value: None if value is None else inner(value)
    if isinstance(kind, type) and is_dataclass(kind):
        parts = [(_key(part.name), _builder(cast(Any, part.type))) for part in fields(kind)]
        return lambda value: kind(*[convert(value.get(key)) for key, convert in parts])
    return partial(line_as, Grid) if kind is Grid else lambda value: value
