"""What `generate`, `verify` and `stress` do when a problem's own files misbehave."""

import shutil
from pathlib import Path

import pytest

from roundtable.authoring.audit import Survivor
from roundtable.authoring.holes import save_holes
from roundtable.judging.crashes import validator_crashed
from roundtable.loaders import targets
from roundtable.model.problem import Recipe
from roundtable.model.results import CaseResult
from roundtable.model.verdict import Verdict
from support import COLLECTION, c, edit, judge, judged, refusal, result_of, write


@pytest.fixture
def problem():
    return Path(shutil.copytree(COLLECTION / "numbers/list-sum", "my-sum")).absolute()


def test_a_case_whose_answer_outgrows_the_folder_moves_to_the_cache(problem):
    edit(problem / "solution.cpp", "%ju", "%5000ju")
    judge("generate", problem, "--force")
    assert not list(problem.glob("data/secret/random-small.*"))
    assert result_of(problem)["verdict"] == "AC"


@pytest.mark.parametrize(
    "saved",
    [b"caf\xe9\n", b"a\r\r\nb\x1a", "\ud55c\r\n".encode("utf-16")],
    ids=["latin-1", "dos", "utf-16"],
)
def test_generate_solves_the_input_that_programs_get(saved):
    counter = """#include <cstdio>
    int main() { int n = 0; while (getchar() != EOF) ++n; printf("%d", n); }"""
    files = {"problem.yaml": "version: 1\ntitle: Bytes\n", "solution.cpp": counter}
    judge("generate", write("bytes", {**files, "data/secret/1.in": saved}))
    assert result_of("bytes")["verdict"] == "AC"


@pytest.mark.parametrize(("pattern", "added"), [('"[lor]*"', [("holes", 0)]), ('"*"', [])])
def test_a_saved_hole_is_always_in_a_group(problem, pattern, added):
    group = f"groups:  # by size\n  - {{name: all, points: 100, cases: [{pattern}]}}\n"
    edit(problem / "problem.yaml", "verdicts:", group + "verdicts:")
    small, large = Survivor(None, input=b"1\n5\n"), Survivor(None, recipe=Recipe(1, 300, "large"))
    remark = save_holes(targets.load(problem, Path), [small, large])
    groups = targets.load(problem, Path).scoring.members
    assert [(group.name, group.points) for group in groups] == [*added, ("all", 100)]
    assert {"secret/hole-1", "secret/hole-2"} <= set(groups[0].members)
    assert ("worth 0 points" in remark) == bool(added)
    assert "# by size" in (problem / "problem.yaml").read_text()


def test_verify_does_not_take_a_validators_crash_for_a_rejection(problem):
    edit(problem / "validator.cpp", "count > 5000) return 43", "count > 5000) __builtin_trap()")
    [result] = judged("verify", problem, status=1)["results"]
    [failed] = [check for check in result["checks"] if check["status"] != "passed"]
    assert failed["message"].startswith("validator.cpp crashed on '0\\n\\n'")


def test_stress_does_not_either():
    programs = {"a.c": c('puts("1");'), "b.c": c('puts("2");'), "v.c": c("abort();")}
    write(".", programs)
    said = refusal(
        "stress", "a.c", "--brute", "b.c", "--generator", "a.c", "--validator", "v.c", "-n", 3
    )
    assert "the validator crashed: killed by SIGABRT" in said


@pytest.mark.parametrize(
    ("status", "stderr", "crashed", "crashed_by_kattis"),
    [
        (43, b"n is too large", False, False),
        (3, b"FAIL Integer 0 violates the range", False, False),
        (None, b"v: v.c:3: main: Assertion `n > 0' failed.", False, False),
        (1, b"Traceback (most recent call last):\nAssertionError", False, False),
        (1, b"Traceback (most recent call last):\nNameError: m", True, False),
        (None, b"", True, True),
        (139, b"Segmentation fault", True, True),
    ],
)
def test_an_assertion_is_a_rejection(status, stderr, crashed, crashed_by_kattis):
    run = CaseResult("1", Verdict.RE, status=status, stderr=stderr)
    assert validator_crashed(run, by_kattis=False) == crashed
    assert validator_crashed(run, by_kattis=True) == crashed_by_kattis
