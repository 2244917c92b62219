from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from ._call import call
from ._convert import Box, PuzzleLike


class Grid(str):
    """A puzzle's one-line form: a string that draws itself in a notebook."""

    __slots__ = ()

    def __new__(cls, puzzle: PuzzleLike, box: Box = None) -> Grid:
        return super().__new__(cls, call("grid", puzzle, box)["line"])

    def to_array(self) -> NDArray[np.uint8]:
        """The digits as a square array, with 0 for a blank."""
        grid = call("grid", self)
        return np.array(grid["digits"], np.uint8).reshape(grid["size"], -1)

    def _repr_html_(self) -> str | None:
        grid = call("grid", self)
        (height, width), size, digits, marks = grid["box"], grid["size"], grid["digits"], grid["marks"]
        if "rules" in grid or height == 1:
            # A table would not show its rules. The notebook falls back on the line, which does.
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
