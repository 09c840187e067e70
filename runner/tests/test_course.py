"""The walk through testdata/course in docs/grading.md, and the same course on a cluster."""

import os
import shutil
from pathlib import Path

import pytest

from support import ROOT, cluster, grade
from walk import repeat_walk

COURSE = ROOT / "testdata" / "course"
pytestmark = pytest.mark.skipif(
    not Path("/usr/include/gtest").exists(), reason="GoogleTest is not installed"
)


def test_the_walk_prints_what_it_shows():
    os.symlink(ROOT / "testdata", "testdata")
    repeat_walk("docs/grading.md")
    ben = Path("week3/marks/feedback/ben.txt").read_text()
    assert "Score: 40/100 (50 less 20% for lateness)\nLate by 2 days.\n" in ben
    assert "Cause, on secret case 2:\n  index out of range\n" in ben
    kit = [path for path in Path("week3/kit").rglob("*") if path.is_file()]
    everything = "".join(path.read_text() for path in kit)
    assert "StartsEmpty" in everything
    for secret in ("Grows", "-5 -2 -9", "forward_list", "first + second", str(Path.cwd())):
        assert secret not in everything


def test_a_cluster_gives_the_same_marks_and_causes(tmp_path):
    shutil.copytree(COURSE, ".", dirs_exist_ok=True)
    shutil.rmtree("submissions/ada")
    sheets = "--roster", "roster.csv", "--adjustments", "adjustments.csv"
    with cluster(tmp_path) as (address, _):
        marks = grade(
            *sheets, "--scheduler", address, assignment="assignment.yaml", submissions="submissions"
        )
    assert [row["score"] for row in marks.values()] == ["0", "40", "35", "60"]
    assert "  index out of range\n" in Path("out/feedback/ben.txt").read_text()
