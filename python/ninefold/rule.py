"""A setter's own rules, stated as functions. Each call gives an item to use in ``rules``, like any other.

Cells are names such as ``"R1C2"``, or ``"VA1"`` outside the grid. An item holds only for grids that have
``size`` digits, of which the ``lowest`` is 1 or 0.
"""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar, cast

from . import _native

__all__ = ["any_of", "automaton", "pairs"]

S = TypeVar("S", bound=Hashable)

# More than any rule may have, so that the search for them ends.
_TOO_MANY_STATES = 1 << 16


def pairs(cells: Iterable[str], test: Callable[[int, int], object], *, size: int = 9, lowest: int = 1) -> str:
    """Each cell's digit and the next one's pass the test."""
    digits = _digits(size, lowest)
    return _item(cells=list(cells), pairs=[[bool(test(a, b)) for b in digits] for a in digits])


def automaton(
    cells: Iterable[str],
    *,
    start: S,
    step: Callable[[S, int], S | None],
    accept: Callable[[S], object],
    size: int = 9,
    lowest: int = 1,
) -> str:
    """The digits are read in order. ``step`` gives the next state, or ``None`` if the rule is broken, and
    ``accept`` judges the last. A state is any value that a set can hold."""
    names, digits = list(cells), _digits(size, lowest)
    numbers, found, states = {start: 0}, [(start, 0)], []
    for state, depth in found:
        ways: list[int | None] = []
        for digit in digits:
            after = step(state, digit) if depth < len(names) and len(found) < _TOO_MANY_STATES else None
            if after is not None and after not in numbers:
                numbers[after] = len(found)
                found.append((after, depth + 1))
            ways.append(None if after is None else numbers[after])
        states.append((bool(accept(state)), ways))
    return _item(cells=names, states=states)


def any_of(*rules: str) -> str:
    """At least one of the rules holds. Each may be several items, which then hold together."""
    return _item(alternatives=rules)


def _digits(size: int, lowest: int) -> range:
    if not 1 <= size <= 16 or lowest not in (0, 1):
        raise ValueError(f"size must be from 1 to 16 and lowest 0 or 1, got {size} and {lowest}")
    return range(lowest, lowest + size)


def _item(**rule: Any) -> str:
    reply = _native.own_rule(rule)
    if "error" in reply:
        raise ValueError(reply["error"]["message"])
    return cast(str, reply["result"])
