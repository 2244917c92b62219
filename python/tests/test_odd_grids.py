"""Other digits, cells outside the grid and overlapping grids."""

import pickle

import ninefold
import numpy as np
import pytest

ZERO = ".Shape~1x3~0-2.Thermo~R1C1~R1C2~R1C3"
VARIABLES = ".Shape~1x2~4.Var~A~~2.Thermo~VA1~VA2~R1C1~R1C2"


def test_a_zero_is_a_digit():
    assert ninefold.solve(ZERO) == ninefold.solve(ninefold.Grid(ZERO)) == "012"
    assert pickle.loads(pickle.dumps(ninefold.check(ZERO))).solution == "012"
    assert ninefold.candidates(ZERO) == "0...1...2"
    assert ninefold.check(ZERO, answer=[0, 1, 2]).answer_correct
    assert ninefold.score_batch([ZERO] * 3, ["012", [0, 1, 2], [0, 2, 1]]).blanks_correct.tolist() == [
        3,
        3,
        1,
    ]
    assert ninefold.check(".Shape~1x2~0-1").additions[0].digit == 0
    grid = ninefold.Grid(ZERO)
    assert (grid.rows, grid.columns, grid.lowest) == (1, 3, 0)
    with pytest.raises(ValueError, match="zero"):
        grid.to_array()


def test_cells_outside_the_grid_are_named():
    assert ninefold.solve(VARIABLES, variables=True) == ("34", {"VA": [1, 2]})
    assert ninefold.Grid(VARIABLES).items[1].cells == ("VA1", "VA2", (0, 0), (0, 1))
    for call in ninefold.explain, ninefold.hint, ninefold.rate, lambda it: ninefold.rate_batch([it]):
        with pytest.raises(ValueError, match="cells outside the grid cannot be explained"):
            call(VARIABLES)


def test_items_nest():
    grid = ninefold.Grid(".Shape~4x4.Or.Cage~3~R1C1~R1C2.Thermo~R1C1~R2C1.End")
    cage = grid.items[0].children[0]
    assert (cage.kind, cage.numbers, str(cage.cells[1]), cage.children) == ("Cage", (3,), "r1c2", ())
    assert grid.regions[1] == ((0, 2), (0, 3), (1, 2), (1, 3))


def test_own_rules_see_values_and_variables():
    double = ninefold.rule.pairs(["VA", "R1C1"], lambda a, b: (a, b) == (0, 2), size=3, lowest=0)
    low = ninefold.rule.automaton(["R1C2"], start=9, step=min, accept=lambda it: it == 0, size=3, lowest=0)
    solved = ninefold.solve(".Shape~1x2~0-2.Var~A~~1", rules=[double, low], variables=True)
    assert solved == ("20", {"VA": [0]})


def test_overlapping_grids_keep_their_gaps_in_rows():
    full = ninefold.Grid(ninefold.solve(".Grids~R1C1~R1C13~R7C7~R13C1~R13C13", unique=False))
    rows = full.to_array()
    assert (rows.shape, np.count_nonzero(rows), full.grids[2]) == ((21, 21), 369, (6, 6))
    puzzle = rows.copy()
    puzzle[::4, ::4] = 0
    assert (ninefold.solve(puzzle) == rows).all() and ninefold.solve(puzzle.tolist()) == rows.tolist()
    assert ninefold.check(puzzle, answer=rows).answer_correct
    assert ninefold.candidates(puzzle)[0][8:10] == [[rows[0, 8]], []]
    assert ninefold.rate(puzzle).difficulty == "easy"
    assert ninefold.count(puzzle, rules="SameValues~2~R21C20~R21C21") == 0
