from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from ._call import call
from ._convert import Box, PuzzleLike, in_rows

if TYPE_CHECKING:
    from ._results import Cell, Item


def _cells(cells: list[Any]) -> tuple[Cell, ...]:
    from ._results import Cell, build

    return tuple(build(Cell, cell) for cell in cells)


class Grid(str):
    """A puzzle's one-line form: a string that draws itself in a notebook."""

    __slots__ = ()

    def __new__(cls, puzzle: PuzzleLike, box: Box = None) -> Grid:
        return super().__new__(cls, call("grid", puzzle, box)["line"])

    @property
    def items(self) -> tuple[Item, ...]:
        """Each of a variant's rules."""
        # The results' module needs this one first.
        from ._results import Item, build

        return tuple(build(Item, item) for item in call("grid", self)["items"])

    @property
    def regions(self) -> tuple[tuple[Cell, ...], ...]:
        """The cells of each box, and of each of a jigsaw's regions."""
        return tuple(map(_cells, call("grid", self)["regions"]))

    @property
    def grids(self) -> tuple[Cell, ...]:
        """The top left cell of each 9x9, if there are several that overlap."""
        return _cells(call("grid", self)["grids"])

    @property
    def rows(self) -> int:
        return int(call("grid", self)["rows"])

    @property
    def columns(self) -> int:
        return int(call("grid", self)["columns"])

    @property
    def lowest(self) -> int:
        """The lowest digit: 1 or 0."""
        return int(call("grid", self)["lowest"])

    def to_array(self) -> NDArray[np.uint8]:
        """The digits in their rows, with 0 for a blank and for a gap between overlapping grids."""
        grid = call("grid", self)
        if -1 in grid["digits"]:
            raise ValueError("a grid with a zero has no array, in which 0 is a blank")
        return np.array(in_rows(grid["digits"], grid, 0), np.uint8)

    def _repr_svg_(self) -> str | None:
        # A classic grid is a table, which takes the notebook's colours.
        return None if self._repr_html_() else str(call("svg", self))

    def _repr_html_(self) -> str | None:
        grid = call("grid", self)
        (height, width), size, digits, marks = grid["box"], grid["size"], grid["digits"], grid["marks"]
        if "rules" in grid or height == 1 or grid["grids"]:
            # A table would not show its rules.
            return None

        def cell(row: int, column: int) -> str:
            index = row * size + column
            style = (
                "width:2em;height:2em;padding:0;text-align:center;background:none;border:1px solid #8888;"
                + ("border-top:2px solid;" if row % height == 0 else "")
                + ("border-left:2px solid;" if column % width == 0 else "")
            )
            pencilled = f"<small>{''.join(map(str, marks[index]))}</small>" if marks else ""
            return f'<td style="{style}">{digits[index] or pencilled}</td>'

        rows = "".join(
            f"<tr>{''.join(cell(row, column) for column in range(size))}</tr>" for row in range(size)
        )
        return f'<table style="border-collapse:collapse;border:2px solid">{rows}</table>'
