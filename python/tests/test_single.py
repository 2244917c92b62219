import json
import pickle
from pathlib import Path

import ninefold
import numpy as np
import pytest

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"


def rows(line):
    return [line[start : start + 9] for start in range(0, 81, 9)]


def numbers(line):
    return [[int(cell) for cell in row] for row in rows(line.replace(".", "0"))]


@pytest.mark.parametrize(
    "kind",
    [
        str,
        ninefold.Grid,
        rows,
        numbers,
        lambda line: [list(row) for row in rows(line)],
        lambda line: tuple(map(tuple, numbers(line))),
        lambda line: [cell for row in numbers(line) for cell in row],
        lambda line: [line],
        lambda line: list(np.array(rows(line))),
        lambda line: list(np.array(numbers(line)).ravel()),
    ],
)
def test_solve_returns_the_kind_that_it_was_given(kind):
    puzzle = kind(PUZZLE)
    solution = ninefold.solve(puzzle)
    assert (solution, type(solution), puzzle) == (kind(SOLUTION), type(puzzle), kind(PUZZLE))


@pytest.mark.parametrize("shape", [(81,), (9, 9)])
@pytest.mark.parametrize("dtype", [np.uint8, np.int64, np.float32])
def test_solve_keeps_an_arrays_shape_and_dtype(shape, dtype):
    solution = ninefold.solve(np.array(numbers(PUZZLE), dtype).reshape(shape))
    assert (solution.shape, solution.dtype) == (shape, dtype)
    assert solution.reshape(9, 9).tolist() == numbers(SOLUTION)


def test_large_grids_of_symbols_come_back_whole():
    puzzle = ninefold.generate("easy", box=(4, 4), seed=1)
    solution = ninefold.solve(np.array(list(puzzle)).reshape(16, 16))
    assert "".join(solution.ravel()) == ninefold.solve(puzzle)


def test_a_layout_that_cannot_hold_the_solution_is_refused():
    with pytest.raises(ValueError, match="join lines"):
        ninefold.solve([*rows(PUZZLE)[:3], "-----", *rows(PUZZLE)[3:]])


def test_failures_are_told_apart():
    with pytest.raises(ninefold.NoSolution):
        ninefold.solve("1" + PUZZLE[1:])
    with pytest.raises(ninefold.MultipleSolutions):
        ninefold.solve("." * 81)
    with pytest.raises(ValueError, match="80 cells"):
        ninefold.solve(PUZZLE[1:])
    with pytest.raises(ValueError, match="row 9 has 8 cells"):
        ninefold.solve([*numbers(PUZZLE)[:8], [0] * 8])
    with pytest.raises(TimeoutError):
        ninefold.count("." * 81, None, timeout=0.02)
    assert "." not in ninefold.solve("." * 81, unique=False)


def test_check_names_the_mistyped_clue():
    diagnosis = ninefold.check("1" + PUZZLE[1:])
    assert (diagnosis.verdict, str(diagnosis.suspects[0])) == ("none", "r1c1=5")
    assert ninefold.count("." * 16) == 288


def test_check_finishes_what_outlasts_its_short_try():
    diagnosis = ninefold.check("." * 256)
    assert (diagnosis.count, len(diagnosis.undecided), diagnosis.unfinished) == (1000, 256, ())


def test_check_keeps_its_verdict_when_the_details_are_cut_short():
    diagnosis = ninefold.check("." * 625)
    assert diagnosis.verdict == "multiple"
    assert "additions" in diagnosis.unfinished


def test_explain_hint_and_rate_agree():
    steps = ninefold.explain(PUZZLE)
    assert ninefold.hint(PUZZLE).steps == (steps[0],)
    assert ninefold.rate(PUZZLE).rating == max(step.rating for step in steps) == 1.2
    assert str(ninefold.hint("531" + PUZZLE[3:], PUZZLE)) == "The 1 in r1c3 is wrong."


def test_styles_and_all_hints():
    steps = ninefold.hint(PUZZLE, style="player", all=True).steps
    assert {"Hidden Single", "Naked Single"} <= {step.technique for step in steps}
    assert steps[0].candidates is None
    with pytest.raises(ValueError, match="explainer or player"):
        ninefold.explain(PUZZLE, style="wizard")


def test_a_step_has_the_shape_that_every_language_gives():
    def plain(value):
        match value:
            case ninefold.Cell():
                return value._asdict()
            case ninefold.Candidate(cell, digit):
                return {**plain(cell), "digit": digit}
            case ninefold.Link(start, end, makes_true):
                return {"from": plain(start), "to": plain(end), "makesTrue": makes_true}
            case ninefold.Step():
                return {key: plain(field) for key, field in vars(value).items()}
            case tuple():
                return [plain(item) for item in value]
        return value

    expected = json.loads((Path(__file__).parents[2] / "crates/ninefold-cli/tests/steps.json").read_text())
    steps = plain(ninefold.hint(expected["position"], style="explainer", grids=True).steps)
    assert steps == [{**step, "eureka": None} for step in expected["steps"]]


def test_a_draft_has_steps_and_a_hint_its_nudge():
    draft = ".Shape~4x4.Cage~7~R1C1~R1C2~R2C1"
    assert any(step.placements for step in ninefold.explain(draft, draft=True))
    assert ninefold.hint(draft, draft=True).nudge


def test_generate_and_canonical():
    puzzle = ninefold.generate("hard", seed=1, symmetry="mirror")
    assert ninefold.rate(puzzle).difficulty == "hard"
    assert ninefold.canonical(puzzle) == ninefold.canonical(puzzle[::-1])
    assert ninefold.generate([1.2, 1.5], box=[3, 2]).startswith("3x2:")
    with pytest.raises(ValueError, match="a pair of ratings"):
        ninefold.generate(4.2)


def test_results_pickle():
    results = [ninefold.check(PUZZLE), ninefold.hint(PUZZLE), ninefold.rate(PUZZLE), ninefold.Grid(PUZZLE)]
    assert pickle.loads(pickle.dumps(results)) == results
    assert isinstance(pickle.loads(pickle.dumps(ninefold.NoSolution("why"))), ninefold.NoSolution)


def test_a_grid_draws_itself():
    html = ninefold.Grid(PUZZLE)._repr_html_()
    assert (html.count("<td"), html.count("></td>")) == (81, PUZZLE.count("."))
