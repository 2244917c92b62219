"""Calls under a limit on memory, each in a process of its own."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limit on address space")

SCRIPT = """
import resource, struct, sys, zlib
import numpy as np
import ninefold

array = np.tile(ninefold.generate_batch(1, "easy", seed=1, threads=1), (100_000, 1))
line = str(ninefold.Grid(array[0]))
lines, text = [line] * len(array), f"{line} a label\\n" * len(array)

def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

png = b"\\x89PNG\\r\\n\\x1a\\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", 6000, 6000, 1, 0, 0, 0, 0))
png += chunk(b"IDAT", zlib.compress(bytes(6000 * 751))) + chunk(b"IEND", b"")

def outcome(spare):
    with open("/proc/self/statm") as sizes:
        used = int(sizes.read().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (used + (spare << 20), resource.getrlimit(resource.RLIMIT_AS)[1]))
    try:
        eval(sys.argv[1])
    except MemoryError:
        return "refused"
    except ValueError:
        pass
    return "done"

print(*(outcome(int(spare)) for spare in sys.argv[2:]))
"""


def outcomes(call, spares):
    """What becomes of a call with each number of MiB to spare."""
    run = subprocess.run(
        [sys.executable, "-c", SCRIPT, call, *map(str, spares)], capture_output=True, text=True
    )
    assert (run.returncode, run.stderr) == (0, "")
    return run.stdout.split()


@pytest.mark.parametrize(
    "call",
    [
        "ninefold.solve_batch(array)",
        "ninefold.solve_batch(lines)",
        "ninefold.check_batch(lines, array)",
        "ninefold.score_batch(array, lines)",
        "ninefold.shuffle_batch(lines[:2], lines[:2], copies=100_000)",
        "ninefold.solve(text)",
        "ninefold.read_picture(png)",
    ],
)
def test_a_call_works_or_raises_whatever_is_left(call):
    found = outcomes(call, [1, 4, 16, 64, 140, 170, 200, 4096])
    assert (found[0], found[-1]) == ("refused", "done")


@pytest.mark.parametrize(
    "call",
    [
        "ninefold.generate_batch(10**8)",
        "ninefold.generate_batch(10**30, variant='killer')",
        "ninefold.shuffle_batch(lines[:100], copies=10**6)",
        "ninefold.shuffle_batch(array, copies=10**6)",
    ],
)
def test_a_result_that_cannot_fit_raises(call):
    assert outcomes(call, [200]) == ["refused"]
