"""What holds for the collection, the pages and the wheel."""

import functools
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from dev.site import dead_links
from roundtable.building.cpp.markers import pasted_templates
from roundtable.loaders import targets
from support import PROBLEMS, ROOT, copy_problems, judge, running

DATA_BUDGET = 48 << 10  # bytes that one problem may commit; larger cases are kept as hashes


def test_statements_link_their_judge():
    for path in PROBLEMS.glob("*/*/problem.yaml"):
        about = targets.load(path.parent, Path).about
        assert about.url in path.with_name("README.md").read_text(), path
        assert about.url or about.judge == "Roundtable", path


def included_by(text, templates):
    """The compiler's list, which has the headers that those headers include."""
    command = ["g++", "-std=c++20", "-MM", "-MG", "-nostdinc", "-I", ".", "-x", "c++", "-"]
    return set(subprocess.check_output(command, input=text, text=True, cwd=templates).split())


def test_every_header_has_its_own_tests():
    templates = ROOT / "templates"
    tested = {path.name.replace("_test.cpp", ".hpp") for path in templates.glob("tests/*_test.cpp")}
    assert tested == {path.name for path in templates.glob("*.hpp")}


def test_the_library_page_links_each_header_to_a_problem_that_uses_it():
    @functools.cache
    def reached(name):
        return included_by(f'#include "{name}"\n', ROOT / "templates")

    users = {path.name: set() for path in ROOT.glob("templates/*.hpp")}
    for solution in PROBLEMS.glob("*/*/solution.cpp"):
        for name in pasted_templates(solution.read_text()):
            for header in reached(name) & users.keys():
                users[header].add(solution.parent.name)
    page = (ROOT / "docs/library.md").read_text()
    rows = dict(re.findall(r"(?m)^\| `(\w+\.hpp)` .*\| (?:\[([\w-]+)\]\S+ )?\|$", page))
    assert rows.keys() == users.keys()
    assert [name for name, link in rows.items() if link not in (users[name] or {""})] == []
    unused = (name.replace(".hpp", "_test.cpp") for name, link in rows.items() if not link)
    tests = ROOT / "templates" / "tests"
    assert [name for name in unused if ", Example)" not in (tests / name).read_text()] == []


def test_each_problems_committed_data_is_within_its_budget():
    sizes = {
        data.parent.name: sum(path.stat().st_size for path in data.rglob("*") if path.is_file())
        for data in PROBLEMS.glob("*/*/data")
    }
    assert sizes
    assert {name: size for name, size in sizes.items() if size > DATA_BUDGET} == {}


def test_every_link_between_pages_leads_somewhere():
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"), *PROBLEMS.rglob("*.md")):
        prose = re.sub(r"(?s)```.*?```|`[^`]*`", "", page.read_text())
        for target in re.findall(r"\]\((?!http|#)([^)#\s]+)", prose):
            assert (page.parent / target).exists(), f"{page}: {target}"


@pytest.fixture
def installed(real_collection, monkeypatch):
    """The wheel of a project with three problems, unpacked where nothing can be written."""
    left_out = shutil.ignore_patterns(".*", "build", "problems", "__pycache__")
    shutil.copytree(ROOT, "project", ignore=left_out)
    labels = "josephus/every-kth", "josephus/round-table", "brackets/expected-bracket"
    copy_problems("project/problems", *labels, source=PROBLEMS)
    subprocess.run(
        [sys.executable, "-m", "build", "--no-isolation", "--outdir", ".", "project"], check=True
    )
    with zipfile.ZipFile(next(Path().glob("*.whl"))) as wheel:
        wheel.extractall("site")
    subprocess.run(["chmod", "-R", "a-w", "site"], check=True)
    monkeypatch.setenv("PYTHONPATH", os.path.abspath("site"))
    yield Path("site").absolute()
    subprocess.run(["chmod", "-R", "u+w", "site"], check=True)


def test_a_wheel_practises_stresses_bundles_grades_and_builds_the_site(installed):
    assert "judge = roundtable.cli:main" in next(installed.glob("*/entry_points.txt")).read_text()
    assert [path.name for path in installed.iterdir() if path.suffix != ".dist-info"] == [
        "roundtable"
    ]
    with running(
        "-c", "import roundtable.support.paths as p; print(p.PROBLEMS)", command=[sys.executable]
    ) as process:
        assert process.communicate()[0].startswith(str(installed))
    judge("test", "every-kth", "--samples")
    judge("start", "round-table", "--template", PROBLEMS / "josephus/round-table/solution.cpp")
    for command in (["test"], ["stress", "-n", 20], ["bundle"]):
        judge(*command, cwd="round-table")
    judge("site", "--out", "pages")
    assert dead_links(Path("pages")) == []
    assert Path("pages/docs/grading.html").exists()
    judge("new", "mine")
    judge("verify", "mine")
    sample = ROOT / "testdata/class"
    assert (
        f"{8 if shutil.which('javac') else 7} graded"
        in judge("grade", sample / "assignment.yaml", sample / "submissions", "-o", "out").stdout
    )
