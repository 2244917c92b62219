"""What the wheel carries beside its code."""

from importlib.metadata import distribution


def test_it_has_a_readme_its_licences_and_the_credits_for_its_weights():
    installed = distribution("ninefold")
    texts = {file.name: file for file in installed.files if "licenses" in file.parts}
    assert set(texts) == {"LICENSE-MIT", "LICENSE-APACHE", "CREDITS.md"}
    assert "CC BY 4.0" in texts["CREDITS.md"].read_text()
    assert "import ninefold" in installed.metadata["Description"]
