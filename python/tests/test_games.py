import xml.etree.ElementTree as ET

import ninefold
import numpy as np
import pytest

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
WHISPER = ".Shape~4x4.Whisper~3~R1C1~R2C1.~R1C1_1~R2C3_3~R3C2_4~R4C4_2"


def digits_in(svg):
    return "".join(text.text for text in ET.fromstring(svg).findall("{*}text"))


def test_a_puzzle_or_its_answer_is_drawn():
    assert digits_in(ninefold.svg(PUZZLE)) == PUZZLE.replace(".", "")
    assert digits_in(ninefold.svg(WHISPER, answers=True)) == ninefold.solve(WHISPER)
    assert "#67e067" in ninefold.svg(WHISPER) and "#67e067" not in ninefold.svg(WHISPER, grey=True)
    for size, width in [(300, "300"), (np.int64(300), "300"), ("80mm", "80mm")]:
        assert ET.fromstring(ninefold.svg(PUZZLE, size=size)).get("width") == width
    with pytest.raises(ValueError, match="size"):
        ninefold.svg(PUZZLE, size="wide")


def test_a_variant_draws_itself_in_a_notebook():
    assert ninefold.Grid(WHISPER)._repr_svg_() == ninefold.svg(WHISPER)
    assert ninefold.Grid(PUZZLE)._repr_svg_() is None


@pytest.mark.parametrize("options", [{}, {"box": (3, 2)}, {"variant": "killer"}, {"variant": "samurai"}])
def test_a_new_puzzle_can_come_with_its_solution(options):
    puzzle, solution = ninefold.generate(seed=1, solution=True, **options)
    assert (puzzle, solution) == (ninefold.generate(seed=1, **options), ninefold.solve(puzzle))


@pytest.mark.parametrize("box", [(2, 2), (2, 3), (3, 3), (3, 4)])
def test_candidates_are_a_position_to_hint_from(box):
    line = ninefold.generate("easy", box=box, seed=1)
    for puzzle in [line, line.to_array(), line.to_array().tolist()]:
        marks = ninefold.candidates(puzzle, plain=True)
        assert ninefold.hint(marks).steps and ninefold.hint(marks, puzzle).steps
        assert str(ninefold.hint(ninefold.candidates(puzzle), puzzle)) == "The puzzle is solved."


def test_a_batch_is_explained_as_each_alone():
    puzzles = ninefold.generate_batch(600, box=(2, 3), seed=1)
    assert ninefold.explain_batch(puzzles) == [ninefold.explain(puzzle) for puzzle in puzzles]
    mixed = ninefold.explain_batch([PUZZLE, "." * 81, "1" * 81, WHISPER], style="explainer", grids=True)
    assert mixed[:3] == [ninefold.explain(PUZZLE, style="explainer"), None, None]
    assert len(mixed[3][0].digits) == 16
    assert ninefold.explain_batch(["123............."], draft=True, threads=1)[0][0].placements[0].digit == 4
    assert ninefold.explain_batch([]) == []
    with pytest.raises(ValueError, match="row 1"):
        ninefold.explain_batch([PUZZLE, ".Shape~4x6"])
