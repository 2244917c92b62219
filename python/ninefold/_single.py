"""Calls on one puzzle. Each takes ``box``, the rows and columns of one box, where the size's usual boxes are
not the ones meant; and ``timeout``, in seconds, after which it raises ``TimeoutError``. ``rules`` adds a
variant's rules, one or a list, as the program's ``--rule`` does."""

from collections.abc import Iterable
from typing import Any, Literal, TypeVar, cast, overload

from ._call import OutOfTechniques, beside, call, describe, to_option
from ._convert import Box, PuzzleLike, Rules, in_rows
from ._results import Diagnosis, Estimate, Grade, Hint, Step, Suggestion, build

P = TypeVar("P", bound=PuzzleLike)
Style = Literal["explainer", "player"]
Addition = Literal["clue", "dot", "xv", "inequality", "cage"]
_SYMBOLS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZa"


@overload
def solve(
    puzzle: P,
    *,
    unique: bool = True,
    variables: Literal[False] = False,
    box: Box = None,
    rules: Rules = (),
    timeout: float | None = None,
) -> P: ...
@overload
def solve(
    puzzle: P,
    *,
    unique: bool = True,
    variables: Literal[True],
    box: Box = None,
    rules: Rules = (),
    timeout: float | None = None,
) -> tuple[P, dict[str, list[int]]]: ...
def solve(
    puzzle: PuzzleLike,
    *,
    unique: bool = True,
    variables: bool = False,
    box: Box = None,
    rules: Rules = (),
    timeout: float | None = None,
) -> Any:
    """The solution, as the same kind of value as the puzzle, which is not changed.

    Raises ``NoSolution`` or ``MultipleSolutions``. With ``unique=False``, any one solution will do. With
    ``variables``, the digits of its cells outside the grid come beside it, by group.
    """
    return call("solve", puzzle, box, rules, any=not unique, variables=variables, timeout=timeout)


def count(
    puzzle: PuzzleLike,
    limit: int | None = 1_000_000,
    *,
    box: Box = None,
    rules: Rules = (),
    timeout: float | None = None,
) -> int:
    """The number of solutions, or ``limit`` if there are at least that many."""
    return cast(int, call("count", puzzle, box, rules, limit=_most(limit), timeout=timeout))


def _most(limit: int | None) -> int:
    if limit is not None and limit < 0:
        raise ValueError(f"limit must not be negative, got {limit}")
    return 2**64 - 1 if limit is None else limit


def estimate(
    puzzle: PuzzleLike, *, box: Box = None, rules: Rules = (), timeout: float | None = None
) -> Estimate:
    """The number of solutions: exact if it comes quickly, and otherwise from samples."""
    return build(Estimate, call("estimate", puzzle, box, rules, timeout=timeout))


@overload
def candidates(  # type: ignore[overload-overlap]
    puzzle: str, *, plain: bool = False, box: Box = None, rules: Rules = (), timeout: float | None = None
) -> str: ...
@overload
def candidates(
    puzzle: PuzzleLike,
    *,
    plain: bool = False,
    box: Box = None,
    rules: Rules = (),
    timeout: float | None = None,
) -> list[list[list[int]]]: ...
def candidates(
    puzzle: PuzzleLike,
    *,
    plain: bool = False,
    box: Box = None,
    rules: Rules = (),
    timeout: float | None = None,
) -> Any:
    """The digits that each cell has in some solution; with ``plain``, those that the clues alone leave.

    Text gives the program's line, with a character for each digit of each cell. Lists and arrays give rows
    in which each cell is a list of digits. Raises ``NoSolution``.
    """
    cells = call("candidates", puzzle, box, rules, plain=plain, timeout=timeout)
    grid = describe(puzzle, box)
    if isinstance(puzzle, str):
        symbols = list(enumerate(_SYMBOLS))[grid["lowest"] :][: grid["size"]]
        return "".join(symbol if digit in cell else "." for cell in cells for digit, symbol in symbols)
    return in_rows(cells, grid, [])


def minimize(
    puzzle: P, *, drop_rules: bool = False, box: Box = None, rules: Rules = (), timeout: float | None = None
) -> P:
    """The puzzle with clues removed until each is needed, as the same kind of value.

    With ``drop_rules``, cages, lines and dots are then removed likewise. Only text can show which are left.
    """
    return cast(P, call("minimize", puzzle, box, rules, dropRules=drop_rules, timeout=timeout))


def suggest(
    puzzle: PuzzleLike,
    add: Addition | Iterable[Addition] = (),
    *,
    limit: int | None = 1_000_000,
    box: Box = None,
    rules: Rules = (),
    timeout: float | None = None,
) -> list[Suggestion]:
    """What could be added to a draft, with those that leave the fewest solutions first.

    ``add`` names the kinds, by default all. Raises ``NoSolution``, or ``MultipleSolutions`` if there are more
    than ``limit``.
    """
    kinds = [add] if isinstance(add, str) else list(add)
    found = call("suggest", puzzle, box, rules, add=kinds, limit=_most(limit), timeout=timeout)
    return [build(Suggestion, suggestion) for suggestion in found]


def svg(
    puzzle: PuzzleLike,
    *,
    answers: bool = False,
    grey: bool = False,
    size: float | str | None = None,
    box: Box = None,
    rules: Rules = (),
    timeout: float | None = None,
) -> str:
    """The bare grid with its rules drawn, or with ``answers`` its solution, as one ``svg`` element.

    ``size`` is its width: pixels, or a length such as ``"80mm"``.
    """
    width = size if size is None or isinstance(size, str) else float(size)
    return cast(str, call("svg", puzzle, box, rules, answers=answers, grey=grey, size=width, timeout=timeout))


def to_sudokupad(
    puzzle: PuzzleLike,
    *,
    title: str | None = None,
    author: str | None = None,
    box: Box = None,
    rules: Rules = (),
) -> str:
    """A link that SudokuPad opens, with the rules drawn and in words, and the solution."""
    return cast(str, call("toSudokupad", puzzle, box, rules, title=title, author=author))


def to_fpuzzles(
    puzzle: PuzzleLike,
    *,
    title: str | None = None,
    author: str | None = None,
    box: Box = None,
    rules: Rules = (),
) -> str:
    """The same for f-puzzles. Raises ``ValueError`` for a rule that has no form there."""
    return cast(str, call("toFpuzzles", puzzle, box, rules, title=title, author=author))


def check(
    puzzle: PuzzleLike,
    *,
    answer: PuzzleLike | None = None,
    box: Box = None,
    rules: Rules = (),
    timeout: float | None = None,
) -> Diagnosis:
    """Whether the puzzle is sound, which clue may be at fault, and what rules an answer breaks."""
    given = to_option(beside(answer, puzzle, box), box)
    return build(Diagnosis, call("check", puzzle, box, rules, answer=given, timeout=timeout))


def explain(
    puzzle: PuzzleLike,
    *,
    style: Style = "player",
    draft: bool = False,
    grids: bool = False,
    box: Box = None,
    rules: Rules = (),
    timeout: float | None = None,
) -> list[Step]:
    """The steps by which a person can solve it, easiest first, with no guess.

    ``style="explainer"`` uses Sudoku Explainer's techniques. With ``draft``, a puzzle may have several
    solutions, and gets the steps that hold in all of them. With ``grids``, each step has the position
    before it. Raises ``NoSolution``, ``MultipleSolutions`` or ``OutOfTechniques``.
    """
    options = {"style": style, "draft": draft, "grids": grids, "numbers": True, "timeout": timeout}
    found = call("explain", puzzle, box, rules, **options)
    steps = [build(Step, step) for step in found["steps"]]
    if not (found["complete"] or draft):
        error = OutOfTechniques(f"the techniques run out after {len(steps)} steps")
        error.steps = tuple(steps)
        raise error
    return steps


def hint(
    position: PuzzleLike,
    original: PuzzleLike | None = None,
    *,
    style: Style = "player",
    draft: bool = False,
    all: bool = False,
    grids: bool = False,
    box: Box = None,
    rules: Rules = (),
    timeout: float | None = None,
) -> Hint:
    """The next step from a position, or with ``all`` every step that can be taken now.

    A position is digits, or what ``candidates`` gives. Given the puzzle that it began as, any mistakes come
    first. The other options are as for ``explain``.
    """
    options = {"style": style, "draft": draft, "all": all, "grids": grids, "timeout": timeout}
    given = beside(position, original, box)
    found = call("hint", given, box, rules, original=to_option(original, box), numbers=True, **options)
    return build(Hint, found)


def rate(puzzle: PuzzleLike, *, box: Box = None, rules: Rules = (), timeout: float | None = None) -> Grade:
    """The difficulty on Sudoku Explainer's scale, or for a variant on our own. Raises as ``explain`` does."""
    return build(Grade, call("rate", puzzle, box, rules, timeout=timeout))


def canonical(puzzle: P) -> P:
    """The minlex form of a 9x9 grid, which equivalent puzzles share, as the same kind of value."""
    return cast(P, call("canonical", puzzle))
