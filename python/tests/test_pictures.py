from pathlib import Path

import ninefold
import pytest

ROOT = Path(__file__).parents[2]
PHOTO = ROOT / "docs/photo.jpg"
PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"


@pytest.mark.parametrize(
    "source", [PHOTO, str(PHOTO), PHOTO.read_bytes(), memoryview(PHOTO.read_bytes())], ids=range(4)
)
def test_a_path_or_bytes_is_read(source):
    assert ninefold.read_picture(source) == ninefold.Reading(PUZZLE, ())


def test_a_players_mistake_is_kept_and_doubted():
    reading = ninefold.read_picture(ROOT / "crates/ninefold-cli/tests/program/mistake.png")
    assert reading.puzzle == "531" + PUZZLE[3:]
    assert list(map(str, reading.doubts)) == ["r1c3=1"]


def test_what_cannot_be_read_raises():
    with pytest.raises(ValueError, match="damaged or cut short"):
        ninefold.read_picture(PHOTO.read_bytes()[:9000])
    with pytest.raises(ValueError, match="not a PNG, JPEG, WebP or GIF"):
        ninefold.read_picture(PUZZLE.encode())
    with pytest.raises(FileNotFoundError):
        ninefold.read_picture(ROOT / "no such picture.png")
