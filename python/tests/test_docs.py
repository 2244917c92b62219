"""Runs the examples on the Python page. The Dask one starts two worker processes on loopback."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import ninefold
import pandas as pd

PAGE = (Path(__file__).parents[2] / "docs" / "python.md").read_text()


def test_the_sessions_print_what_they_show():
    sessions = "\n".join(re.findall(r"```pycon\n(.*?)```", PAGE, re.DOTALL))
    result = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(sessions, {}, "python.md", None, 0)
    )
    assert result.attempted > 10
    assert result.failed == 0


def test_the_dask_example_audits_a_partitioned_data_set(tmp_path):
    puzzles = ["".join(map(str, row)) for row in ninefold.generate_batch(4000, seed=2)]
    solutions, _ = ninefold.solve_batch(puzzles)
    table = pd.DataFrame({"puzzle": puzzles, "solution": solutions})
    table.loc[7, "solution"] = solutions[8]
    table.loc[3000, "puzzle"] = "0" * 81
    (tmp_path / "puzzles").mkdir()
    for start in range(0, 4000, 1000):
        table[start : start + 1000].to_parquet(tmp_path / "puzzles" / f"{start}.parquet")
    (tmp_path / "audit.py").write_text(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1])

    subprocess.run([sys.executable, "audit.py"], cwd=tmp_path, check=True, timeout=300)

    audited = pd.read_parquet(tmp_path / "audited").sort_index()
    assert audited.index[~audited["answer_correct"]].tolist() == [7]
    assert audited.index[audited["count"] != 1].tolist() == [3000]
    assert audited["solved"][7] == solutions[7]
