"""The examples of the README and the manual, run as they stand."""

import json
import os
import re
import shutil
from pathlib import Path

import pytest

from support import ROOT, grade, in_shell, read_sheet
from walk import repeat_walk

pytestmark = pytest.mark.usefixtures("real_collection")
CLASS = ROOT / "testdata" / "class"
README = (ROOT / "README.md").read_text()


def blocks(kind):
    return re.findall(rf"(?ms)^```{kind}\n(.*?)^```", README)


@pytest.mark.parametrize("page", ["README.md", "docs/submitting.md", "docs/checkers.md"])
def test_the_walk_through_prints_what_it_shows(page):
    repeat_walk(page)


def test_the_other_examples_run():
    """The first block is the self-test, of which this is a part."""
    os.symlink(ROOT / "testdata", "testdata")
    in_shell("set -e\n" + "".join(blocks("sh")[1:]))
    assert "josephus_order" in Path("submit.cpp").read_text()
    assert Path("marks/report.html").exists()


@pytest.mark.privileges
def test_the_sample_class():
    roster = "--roster", CLASS / "roster.csv"
    marks = grade(*roster, assignment=CLASS / "assignment.yaml", submissions=CLASS / "submissions")
    assert {
        name: (row["score"], row["raw_score"], row["status"]) for name, row in marks.items()
    } == {
        "Example, Gus": ("0", "0", "missing"),
        "exampleada": ("100", "100", "graded"),
        "exampleben": ("80", "100", "graded"),
        "examplecy": ("50.55", "50.55", "graded"),
        "exampledot": ("74.55", "74.55", "graded"),
        "exampleeve": ("", "", "flagged"),
        "examplefin": ("0", "0", "graded"),
        "examplehal": ("60", "60", "graded") if shutil.which("javac") else ("", "", "flagged"),
        "exampleivy": ("100", "100", "graded"),
        "홍길동": ("60", "60", "graded"),
    }
    assert Path("out/grades.csv").read_bytes().startswith(b"\xef\xbb\xbfstudent,score,max_score,")
    canvas = {row["ID"]: row["Homework 1"] for row in read_sheet("out/canvas.csv")}
    assert (canvas["102"], "105" in canvas) == ("80", False)
    gradescope = json.loads(Path("out/gradescope/examplecy/results.json").read_text())
    assert gradescope["score"] == sum(test.get("score", 0) for test in gradescope["tests"]) == 50.55
    assert sorted(os.listdir("out/sources/round-table/exampledot")) == ["power.h", "table.cpp"]
