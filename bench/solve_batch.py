"""The Python contender: `python solve_batch.py FILE ROWS THREADS` repeats a file's puzzles up to so many
rows, and prints its best seconds for them and the megabytes that it needed beyond its result."""

import sys
import timeit

import ninefold
import numpy as np


def peak_megabytes() -> float:
    # Not getrusage, whose peak is inherited from the parent process.
    with open("/proc/self/status") as status:
        return next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) / 1024


with open(sys.argv[1]) as file:
    puzzles = np.array([ninefold.Grid(line).to_array().ravel() for line in file])
rows = np.resize(puzzles, (int(sys.argv[2]), 81))
before = peak_megabytes()
seconds = min(timeit.repeat(lambda: ninefold.solve_batch(rows, threads=int(sys.argv[3])), number=1, repeat=3))
print(seconds, peak_megabytes() - before - rows.nbytes / 2**20)
