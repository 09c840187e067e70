"""What holds for the collection, the pages and the wheel."""

import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from roundtable.loaders import collection
from support import PROBLEMS, ROOT, judge, running


def test_the_index_is_true():
    assert (PROBLEMS / "README.md").read_text() == judge("list", "--index").stdout


def test_names_and_refs_are_unique_and_statements_link_their_judge():
    entries = collection.entries()
    assert (
        len({entry.name for entry in entries})
        == len({entry.about.ref for entry in entries})
        == len(entries)
    )
    for entry in entries:
        assert entry.about.url in (entry.path / "README.md").read_text(), entry.name
        assert entry.about.url or entry.about.judge == "Roundtable", entry.name


def test_every_template_is_used_by_a_solution():
    solutions = "".join(path.read_text() for path in PROBLEMS.glob("*/*/solution.cpp"))
    openings = {
        path.name: path.read_text().split("#pragma once")[0]
        for path in ROOT.glob("templates/*.hpp")
    }
    assert [name for name, opening in openings.items() if opening not in solutions] == []


def test_the_committed_data_is_small():
    assert sum(path.stat().st_size for path in PROBLEMS.glob("*/*/data/**/*")) < 5_000_000


def test_every_link_between_pages_leads_somewhere():
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"), *PROBLEMS.rglob("*.md")):
        prose = re.sub(r"(?s)```.*?```|`[^`]*`", "", page.read_text())
        for target in re.findall(r"\]\((?!http|#)([^)#\s]+)", prose):
            assert (page.parent / target).exists(), f"{page}: {target}"


@pytest.fixture
def installed(monkeypatch):
    """The wheel, unpacked where nothing can be written, and a way to run its command."""
    subprocess.run(
        [sys.executable, "-m", "build", "--no-isolation", "--outdir", ".", ROOT], check=True
    )
    with zipfile.ZipFile(next(Path().glob("*.whl"))) as wheel:
        wheel.extractall("site")
    subprocess.run(["chmod", "-R", "a-w", "site"], check=True)
    monkeypatch.setenv("PYTHONPATH", os.path.abspath("site"))
    yield Path("site").absolute()
    subprocess.run(["chmod", "-R", "u+w", "site"], check=True)


def test_a_wheel_practises_stresses_bundles_and_grades(installed):
    assert "judge = roundtable.cli:main" in next(installed.glob("*/entry_points.txt")).read_text()
    with running(
        "-c", "import roundtable.paths as p; print(p.PROBLEMS)", command=[sys.executable]
    ) as process:
        assert process.communicate()[0].startswith(str(installed))
    judge("test", "every-kth")
    judge("start", "round-table", "--template", PROBLEMS / "josephus/round-table/solution.cpp")
    for command in (["test"], ["stress", "-n", 50], ["bundle"]):
        judge(*command, cwd="round-table")
    judge("new", "mine")
    judge("verify", "mine")
    sample = ROOT / "testdata/class"
    assert (
        "6 graded"
        in judge("grade", sample / "assignment.yaml", sample / "submissions", "-o", "out").stdout
    )


@pytest.fixture(autouse=True)
def shipped_problems(real_collection):
    """These tests name problems of the real collection."""
