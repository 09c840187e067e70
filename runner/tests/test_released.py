"""What a release promised: its stored files open, and its flags and JSON fields remain.

The files under testdata/released were written or read by that release, and never change.
"""

import contextlib
import json
import os
import shutil
import sqlite3
from pathlib import Path

import pytest

from support import PROBLEMS, ROOT, SUMS, adder, copy_problems, judge, judged, result_of, write

RELEASED = ROOT / "testdata/released/1"
SECOND = RELEASED.with_name("2")
INTERFACE = json.loads((RELEASED / "interface.json").read_text())


@pytest.fixture(autouse=True)
def stored_files(tmp_path, monkeypatch):
    """With the real problems that they name."""
    labels = "josephus/round-table", "games/nim", "games/winning-move"
    named = copy_problems(tmp_path / "problems", *labels, source=PROBLEMS)
    monkeypatch.setenv("ROUNDTABLE_PROBLEMS", str(named))
    shutil.copytree(RELEASED, ".", dirs_exist_ok=True)
    for name, home in (("progress.jsonl", "XDG_DATA_HOME"), ("languages.yaml", "XDG_CONFIG_HOME")):
        Path(os.environ[home], "roundtable").mkdir(parents=True)
        shutil.move(name, Path(os.environ[home], "roundtable"))


def field_paths(value, path=""):
    if isinstance(value, list):
        return {inner for item in value for inner in field_paths(item, path)}
    items = value.items() if isinstance(value, dict) else ()
    return {path} | {inner for key, item in items for inner in field_paths(item, f"{path}.{key}")}


@pytest.mark.parametrize("command", INTERFACE["flags"])
def test_the_flags_remain(command):
    usage = judge(command, "--help").stdout.replace(",", " ").split()
    assert set(INTERFACE["flags"][command].split()) <= set(usage)


@pytest.mark.parametrize("line", INTERFACE["fields"])
def test_the_json_fields_remain(line):
    assert set(INTERFACE["fields"][line].split()) <= field_paths(judged(*line.split()))


def test_a_problem_folder_opens():
    result = result_of("problem", "class/ben.sh")
    assert [(group["name"], group["score"]) for group in result["groups"]] == [
        ("small", 30),
        ("large", 0),
    ]


def test_workspaces_and_progress_open():
    assert [problem["name"] for problem in judged("list", "--solved")["problems"]] == [
        "round-table"
    ]
    assert [result_of(name)["verdict"] for name in ("started", "imported")] == ["AC", "AC"]


def test_grading_resumes_without_running_anything():
    Path("marks").mkdir()
    with contextlib.closing(sqlite3.connect("marks/results.sqlite")) as database:
        database.executescript(Path("results.sql").read_text())
    graded = judged("grade", "assignment.yaml", "class", "--out", "marks", status=0)
    assert graded["judged"]["programs"] == 0
    assert [student["score"] for student in graded["students"]] == [10, 3, 0]
    assert "expected 3, got 1" in Path("marks/feedback/ben.txt").read_text()


def test_remembered_adjustments_apply():
    write("marks", {".adjustments.json": (SECOND / "adjustments.json").read_bytes()})
    graded = judged("grade", "assignment.yaml", "class", "--out", "marks", status=0)
    assert [student["score"] for student in graded["students"]] == [10, 5, 0]


def test_settings_and_a_workspace_with_rules_open():
    own = {"settings.yaml": (SECOND / "settings.yaml").read_bytes(), "own.h": "#define OWN 0\n"}
    write(Path(os.environ["XDG_CONFIG_HOME"], "roundtable"), own)
    files = 'freopen("sum.in", "r", stdin); freopen("sum.out", "w", stdout); printf("Sum: ");'
    program = adder("a + b + EXTRA + OWN").replace("long a", f"{files} long a")
    write("kit/tests", SUMS)
    write("kit", {"main.c": f"#include <own.h>\n{program}"})
    shutil.copy(SECOND / "workspace.yaml", "kit")
    assert result_of("kit")["verdict"] == "AC"
