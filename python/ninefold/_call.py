"""Asking the native module about one puzzle. ``crates/ninefold-api`` defines its requests and replies."""

import warnings
from typing import TYPE_CHECKING, Any

from . import _native
from ._convert import Box, PuzzleLike, Rules, in_rows, leaves, like, rule_list, to_request
from ._numbers import is_integer

if TYPE_CHECKING:
    from ._results import Step


class NoSolution(ValueError):
    """No grid fits the clues."""


class MultipleSolutions(ValueError):
    """More than one grid fits the clues."""


class OutOfTechniques(ValueError):
    """No technique applies. That happens only in a variant, or in a grid larger than 9x9."""

    steps: tuple["Step", ...] = ()
    """From ``explain``: the steps that were found."""


_ERRORS = {"none": NoSolution, "multiple": MultipleSolutions, "unrated": OutOfTechniques}


def call(verb: str, puzzle: PuzzleLike, box: Box = None, rules: Rules = (), **options: Any) -> Any:
    """A call's result, with a grid as the same kind of value as the puzzle."""
    reply = _native.call(
        to_request(puzzle, box), dict(options, call=verb, box=box, rules=rule_list(rules) or None)
    )
    for warning in reply["warnings"]:
        warnings.warn(warning, stacklevel=3)
    if "error" in reply:
        verdict, message = reply["error"]["verdict"], reply["error"]["message"]
        if verdict == "timeout":
            raise TimeoutError("the timeout passed")
        raise _ERRORS.get(verdict, ValueError)(message)
    if "digits" not in reply:
        return reply["result"]
    result, digits = reply["result"], reply["digits"]
    if reply["overlaps"] and not isinstance(puzzle, str) and len(leaves(puzzle)) > len(digits):
        digits = bytes(digit for row in in_rows(digits, describe(puzzle, box), 0) for digit in row)
    if isinstance(result, dict):
        return like(puzzle, result["solution"], digits), result["variables"]
    return like(puzzle, result, digits)


def describe(puzzle: PuzzleLike, box: Box) -> Any:
    """The result of the call ``grid``, without its warnings; ``None`` if it has none."""
    return _native.call(to_request(puzzle, box), {"call": "grid", "box": box}).get("result")


def to_option(grid: PuzzleLike | None, box: Box) -> str | list[int] | None:
    """An answer or an original, as a request holds it."""
    cells = None if grid is None else to_request(grid, box)
    return list(cells) if isinstance(cells, bytes) else cells


def beside(grid: Any, puzzle: PuzzleLike | None, box: Box) -> Any:
    """An answer or a position. An integer becomes a line, with the zeros that its puzzle's size needs."""
    if puzzle is None or not is_integer(grid):
        return grid
    described = describe(puzzle, box)
    return to_request(grid, described["box"] if described else box)
