import dataclasses
import json
import pickle
import warnings

import ninefold
import numpy as np
import pytest

KILLER = ".Shape~4x4.Cage~3~R1C1~R1C2.Thermo~R1C3~R1C4.~R1C1_1~R2C1_3~R3C1_2~R3C3_4~R4C4_1"
SOLUTION = "1234341221434321"
BLANK = np.zeros((4, 4), int)
LATIN = ".Shape~5x5.NoBoxes.~R1C1_1~R1C2_2~R1C3_3~R1C4_4~R2C1_2~R2C2_3~R2C3_4~R3C1_3~R3C2_4~R4C1_4~R5C5_4"


def with_words(puzzle):
    cells = [{} if symbol == "." else {"value": int(symbol), "given": True} for symbol in puzzle]
    grid = [cells[start : start + 4] for start in range(0, 16, 4)]
    return json.dumps({"size": 4, "ruleset": "Digits on the moon are odd.", "grid": grid})


def test_text_keeps_its_rules():
    for text in KILLER, ninefold.Grid(KILLER), ninefold.to_fpuzzles(KILLER), ninefold.minimize(KILLER):
        assert ninefold.solve(text) == SOLUTION
    assert ninefold.solve(pickle.loads(pickle.dumps(ninefold.Grid(KILLER)))) == SOLUTION
    assert ninefold.Grid(KILLER)._repr_html_() is None
    solutions, counts = ninefold.solve_batch([KILLER, "." * 16])
    assert (solutions[0], counts.tolist()) == (SOLUTION, [1, 2])


def test_a_link_is_written_and_read_back():
    for write in ninefold.to_sudokupad, ninefold.to_fpuzzles:
        link = write(KILLER, title="Mine", author="A setter")
        assert str(ninefold.Grid(link)) == str(ninefold.Grid(KILLER)) and link != write(KILLER)
    with pytest.raises(ValueError, match=r"open https://sudokupad\.app/api/puzzle/abc123"):
        ninefold.solve("https://sudokupad.app/abc123")


def test_rules_that_are_only_drawn_are_inferred_or_not_understood():
    cells = [[{"value": int(digit)} for digit in row] for row in ("1234", "3412")] + [[{}] * 4] * 2
    cages = [{"cells": [[2, column]], "value": digit} for column, digit in enumerate((2, 1))]
    boxes = [[[r + i // 2, c + i % 2] for i in range(4)] for r in (0, 2) for c in (0, 2)]
    with pytest.warns(UserWarning, match=r"inferred.*Cage"):
        assert ninefold.solve(json.dumps({"cells": cells, "regions": boxes, "cages": cages})) == SOLUTION
    with pytest.raises(ValueError, match="not all understood") as error:
        ninefold.solve(json.dumps({"cells": cells, "regions": boxes}))
    assert not isinstance(error.value, ninefold.MultipleSolutions)


def test_rules_are_added_to_any_kind_of_puzzle():
    for blank in BLANK, BLANK.ravel(), BLANK.tolist(), "." * 16:
        assert ninefold.count(blank, rules="diagonal") == 48
    solutions, _ = ninefold.solve_batch([BLANK], rules=["Thermo~R1C4~R1C3~R1C2~R1C1"])
    assert solutions[0, 0].tolist() == [4, 3, 2, 1]
    assert ninefold.check_batch([BLANK], solutions, rules="Thermo~R1C1~R1C2").tolist() == [False]
    with pytest.raises(ValueError, match="frobnicate"):
        ninefold.count(BLANK, rules="frobnicate")
    with pytest.raises(ValueError, match="row 0"):
        ninefold.solve_batch([BLANK], rules="Thermo~R1C1~R9C9")


def test_a_grid_without_boxes():
    solution = ninefold.check(LATIN).solution
    assert solution == ninefold.solve(LATIN) == "1234523451345124512351234"
    assert pickle.loads(pickle.dumps(solution)).to_array().shape == (5, 5)
    assert ninefold.check(LATIN, answer=solution).answer_correct
    assert ninefold.check_batch([LATIN], [solution], box=(1, 5)).tolist() == [True]
    assert ninefold.solve(ninefold.Grid(LATIN).to_array(), box=(1, 5))[4].tolist() == [5, 1, 2, 3, 4]


def test_check_names_broken_rules():
    assert ninefold.check(KILLER, answer=SOLUTION).answer_correct
    found = ninefold.check(KILLER, answer="1243341221344321")
    assert (found.answer_correct, found.violations[0].cells) == (False, ((0, 2), (0, 3)))
    assert ninefold.check("21" + "." * 14, rules="Thermo~R1C1~R1C2").violations[0].rule == "thermometer"
    assert ninefold.check(".Cage~18~R1C1~R1C2").suspect_rules == ("cage of 18: r1c1, r1c2",)


def test_candidates_and_estimates():
    assert ninefold.candidates(KILLER).replace(".", "") == SOLUTION
    assert ninefold.candidates("1.....3..4.....2", plain=True).startswith("1....23.")
    assert ninefold.estimate(BLANK) == ninefold.Estimate(288, 0, 288)
    with pytest.raises(ninefold.NoSolution):
        ninefold.candidates("11" + "." * 14)


def test_a_variant_has_no_canonical_form():
    with pytest.raises(ValueError, match="variant"):
        ninefold.canonical(KILLER)


@pytest.mark.parametrize("style", ["explainer", "player"])
def test_a_variant_is_explained_hinted_and_rated(style):
    steps = ninefold.explain(KILLER, style=style)
    assert sum(len(step.placements) for step in steps) == 11
    assert ninefold.hint(BLANK, KILLER, style=style).steps[-1].placements
    assert ninefold.rate_batch([KILLER])[0] == ninefold.rate(KILLER).rating > 0


@pytest.mark.parametrize("call", ["count", "check", "candidates", "estimate", "solve_batch"])
def test_rules_in_words_give_a_warning_unless_the_solution_is_unique(call):
    for puzzle, expected in ("1.....3..4.....2", []), ("1" + "." * 15, [__file__]):
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            getattr(ninefold, call)([with_words(puzzle)] if call.endswith("batch") else with_words(puzzle))
        assert [warning.filename for warning in caught] == expected


def test_a_failure_comes_with_its_warning():
    with pytest.warns(UserWarning), pytest.raises(ninefold.MultipleSolutions):
        ninefold.solve(with_words("1" + "." * 15))


def test_rules_from_an_iterator_reach_every_block(monkeypatch):
    monkeypatch.setattr(ninefold._rows, "_ROWS_A_THREAD", 1)

    def options():
        return {"rules": iter(["diagonal", "anti-king"]), "threads": 1}

    for blanks in np.zeros((3, 16), int), ["." * 16] * 3:
        assert not ninefold.solve_batch(blanks, **options())[1].any()
        assert not ninefold.check_batch(blanks, [SOLUTION] * 3, **options()).any()
        assert not ninefold.score_batch(blanks, [SOLUTION] * 3, **options()).correct.any()
    assert np.isnan(ninefold.rate_batch(["1.....3..4.....2"] * 3, **options())).all()


@pytest.mark.parametrize("rules", [{"anti-knight": False}, [7], b"diagonal"])
def test_rules_of_the_wrong_type_are_refused(rules):
    for call in lambda: ninefold.count(BLANK, rules=rules), lambda: ninefold.generate(rules=rules):
        with pytest.raises(TypeError, match="rules must be"):
            call()


@pytest.mark.parametrize(
    "options",
    [
        {"box": (3, 2)},
        {"box": (2, 4)},
        {"box": (1, 5)},
        {"box": (1, 5), "variant": "jigsaw"},
        {"box": (2, 4), "variant": "jigsaw"},
        {"box": (3, 2), "rules": "diagonal"},
    ],
)
def test_an_answer_or_a_position_has_its_puzzles_shape(options):
    puzzle = ninefold.generate(seed=1, **options)
    solution = ninefold.solve(puzzle)
    digits = "".join(map(str, solution.to_array().flat))
    for answer in solution, solution.to_array(), digits, int(digits):
        assert ninefold.check_batch([puzzle], [answer]).all()
        assert ninefold.check(puzzle, answer=answer).answer_correct
        assert str(ninefold.hint(answer, puzzle)) == "The puzzle is solved."
    assert ninefold.check_batch([puzzle, KILLER], ninefold.solve_batch([puzzle, KILLER])[0]).all()
    assert ninefold.hint(puzzle.to_array(), puzzle) == ninefold.hint(puzzle)


def test_an_answer_of_another_shape_is_wrong():
    tall = ninefold.generate(box=(3, 2), seed=1)
    for answer in SOLUTION, BLANK:
        assert not ninefold.check_batch([tall], [answer]).any()
    assert ninefold.check_batch(*ninefold.shuffle_batch([tall], [ninefold.solve(tall).to_array()])).all()


def test_pencil_marks_are_a_position_of_a_grid_without_boxes():
    puzzle = ninefold.generate(box=(1, 9), seed=1)
    assert not ninefold.hint(ninefold.candidates(puzzle, plain=True), puzzle).mistakes


@pytest.mark.parametrize("size", [4, 5, 9])
def test_a_line_says_that_it_has_no_boxes(size):
    box = (1, size)
    [cells] = ninefold.generate_batch(1, box=box, seed=1)
    bare = "".join(map(str, cells))
    solution = "".join(map(str, ninefold.solve(cells, box=box)))
    for line in (
        ninefold.generate(box=box, seed=1),
        ninefold.Grid(cells, box),
        ninefold.minimize(bare, box=box),
    ):
        assert "NoBoxes" in line and ninefold.solve(line) == solution
    assert ninefold.generate(box=box, seed=1).to_array().ravel().tolist() == cells.tolist()


def test_minimal_is_false_until_it_is_proved():
    found = ninefold.check(ninefold.minimize(KILLER, drop_rules=True))
    assert found.minimal is True
    assert dataclasses.replace(found, unfinished=("redundant",)).minimal is False


@pytest.mark.parametrize("call", ["explain", "hint", "rate", "minimize", "rate_batch"])
def test_a_unique_solution_lifts_the_warning_from_every_call(call):
    puzzle = with_words("1.....3..4.....2")
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        getattr(ninefold, call)([puzzle] if call.endswith("batch") else puzzle)


def test_an_answer_may_be_in_its_puzzles_symbols_or_in_numbers():
    numbers, letters = ninefold.generate(seed=1), str.maketrans("123456789", "ABCDEFGHI")
    puzzle, solution = numbers.translate(letters), ninefold.solve(numbers)
    answers = [f"It is {solution.translate(letters)}.", solution, solution[::-1].translate(letters)]
    expected = [True, True, False]
    assert [ninefold.check(puzzle, answer=answer).answer_correct for answer in answers] == expected
    assert ninefold.check_batch([puzzle] * 3, answers).tolist() == expected
    assert ninefold.score_batch([puzzle] * 3, answers).correct.tolist() == expected


def test_an_automaton_may_refuse_a_digit_and_may_not_be_endless():
    cells = ["R1C1", "R1C2", "R2C3"]
    rising = ninefold.rule.automaton(
        cells, start=0, step=lambda last, digit: digit if digit > last else None, accept=bool, size=4
    )
    assert ninefold.count("." * 16, rules=rising) == ninefold.count("." * 16, rules="Thermo~R1C1~R1C2~R2C3")
    with pytest.raises(ValueError, match="limit of 65536 states"):
        ninefold.rule.automaton(cells * 3, start=(), step=lambda seen, digit: (*seen, digit), accept=bool)
    with pytest.raises(ValueError, match="'A1' is not a cell"):
        ninefold.rule.pairs(["A1"], max)


def test_a_setter_is_told_what_to_add_and_what_can_go():
    assert ninefold.suggest(".Shape~2x2", "inequality")[0] == ninefold.Suggestion(1, "GreaterThan~R1C1~R1C2")
    with pytest.raises(ninefold.MultipleSolutions):
        ninefold.suggest(".Shape~2x2", limit=1)
    found = ninefold.check(".Shape~2x2.Cage~3~R1C1~R1C2.Thermo~R1C1~R1C2")
    assert (found.spare_rules, found.minimal) == (("cage of 3: r1c1, r1c2",), False)
