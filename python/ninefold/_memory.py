"""Native code ends the process if an allocation fails, so memory is asked for here first."""

import os

import numpy as np

_A_CALL = 1 << 27
"""A search's own needs, and the heap that the system sets aside for a new thread."""
_A_THREAD = 1 << 22
_A_PUZZLE = 384
_A_CELL = 4


def expect_room(puzzles: int, cells: int, threads: int = 0) -> None:
    """Raises ``MemoryError`` unless there is room to work on so many puzzles, with so many cells in all.

    The memory is never touched, and is given straight back.
    """
    size = _A_CALL + _A_THREAD * (threads or os.cpu_count() or 1) + _A_PUZZLE * puzzles + _A_CELL * cells
    try:
        np.empty(size, np.uint8)
    except (MemoryError, ValueError):
        raise MemoryError(
            f"not enough memory for {puzzles:,} puzzles: about {size >> 20:,} MiB more"
        ) from None
