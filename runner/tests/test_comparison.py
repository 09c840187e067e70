"""How flags and files choose the comparison, and what it lets pass."""

import shutil
from pathlib import Path

import pytest

from support import COLLECTION, c, edit, grade, judge, refusal, result_of, write

pytestmark = pytest.mark.verdicts
ECHO = c("for (int letter; (letter = getchar()) != EOF;) putchar(letter);")
# The program prints its input, so each case is an output and an answer.
PAIRS = {
    "absolute": ("0.001", "0"),
    "capitals": ("YES 1.001", "yes 1"),
    "relative": ("1001", "1000"),
}


def cases(folder):
    return {
        f"{folder}/{name}.{end}": text + "\n"
        for name, pair in PAIRS.items()
        for end, text in zip(("in", "ans"), pair, strict=True)
    }


def problem(compare):
    settings = f"version: 1\ntitle: Echo\ncompare: {compare}\n"
    write(".", {"echo.c": ECHO})
    return write("problem", {"problem.yaml": settings, **cases("data/secret")})


def passed(*words):
    return [Path(c["name"]).name for c in result_of(*words)["cases"] if c["verdict"] == "AC"]


@pytest.mark.parametrize(
    ("compare", "flags", "wanted"),
    [
        ("ignore-case", "--tolerance 0.01", "absolute capitals relative"),
        ("{float: 0.01}", "--compare ignore-case", "absolute capitals relative"),
        ("{float: 0.01}", "--compare tokens", ""),
        ("{float: 0.01}", "--absolute-tolerance 0.01", "absolute"),
        ("tokens", "--relative-tolerance 0.01", "relative"),
        ("tokens", "--absolute-tolerance 1", "absolute relative"),
        ("{absolute: 0.01, text: ignore-case}", "", "absolute capitals"),
        ("{relative: 0.01}", "", "relative"),
    ],
)
def test_flags_and_the_problem_add_up(compare, flags, wanted):
    assert passed(problem(compare), "echo.c", *flags.split()) == wanted.split()


def test_a_workspace_states_a_tolerance():
    settings = "file: echo.c\ncompare: {relative: 0.01}\n"
    write("space", {"workspace.yaml": settings, "echo.c": ECHO, **cases("tests")})
    assert passed("space") == ["relative"]


def test_an_assignments_tolerance_keeps_the_problems_rule_for_text():
    problem("ignore-case")
    listed = "problems:\n  - {problem: problem, weight: 3, compare: {absolute: 0.01}}\n"
    write(".", {"hw.yaml": listed, "class/ada.c": ECHO})
    assert grade(assignment="hw.yaml")["ada"]["score"] == "2"


@pytest.mark.parametrize("flag", ["--tolerance", "--absolute-tolerance", "--relative-tolerance"])
def test_a_tolerance_that_lost_its_minus_sign_gets_a_warning(flag):
    said = judge("test", problem("tokens"), "echo.c", flag, "1e6", status=1).stderr
    assert "did you mean 1e-06?" in said


def test_in_a_stored_file_it_gets_one_too():
    said = judge("test", problem("{float: 1e6}"), "echo.c", status=1).stderr
    assert "warning: problem: a tolerance of 1e+06 passes nearly any number" in said


def test_a_tolerance_that_a_checker_makes_idle_gets_a_warning():
    folder = write(problem("tokens"), {"checker.c": c("return 42;")})
    said = judge("test", folder, "echo.c", "--tolerance", "0.1").stderr
    assert "its checker or interactor decides" in said


def test_a_tolerance_needs_a_number():
    assert "compare: needs float" in refusal("test", problem("{text: exact}"), "echo.c")


@pytest.mark.parametrize(
    ("answer", "output", "compare", "verdict"),
    [
        ("5\r\n", r"5\r\n", "exact", "AC"),
        ("5\r\n", r"5\n", "exact", "AC"),
        ("5\r\n", r"5 \r\n", "exact", "WA"),
        ("5\n", r"5\r\n", "exact", "WA"),
        ("5\n" * 300 + "5\r\n", r"5\n" * 300 + r"5\r\n", "exact", "AC"),
        ("\ufeff5\n", r"\ufeff5\n", "tokens", "AC"),
    ],
    ids=["equal", "cleaned", "spaced", "clean-answer", "late", "marked"],
)
def test_output_may_have_the_answers_own_line_ends(answer, output, compare, verdict):
    write(".", {"tests/1.in": "1\n", "tests/1.ans": answer, "a.c": c(f'printf("{output}");')})
    assert result_of("tests", "a.c", "--compare", compare)["verdict"] == verdict


def test_no_tolerance_means_the_same_number():
    files = {"problem.yaml": "validator_flags: float_tolerance 0\n", ".timelimit": "10"}
    for name, output in (("spelled", "0.0e7"), ("tiny", "1e-4000")):
        files |= {f"data/secret/{name}.in": output, f"data/secret/{name}.ans": "0\n"}
    write(".", {"echo.c": ECHO})
    assert passed(write("package", files), "echo.c") == ["spelled"]


def test_an_export_keeps_the_kind_of_tolerance():
    folder = Path(shutil.copytree(COLLECTION / "numbers/list-sum", "my-sum"))
    edit(folder / "problem.yaml", "tags:", "compare: {absolute: 0.5, text: ignore-case}\ntags:")
    judge("export", folder)
    assert (
        "validator_flags: float_absolute_tolerance 0.5\n" in Path("mysum/problem.yaml").read_text()
    )
