"""Checkers and interactors in any language, under both protocols, with partial points."""

import shutil
from pathlib import Path

import pytest

from roundtable.judging import running
from roundtable.judging.engine import Engine
from roundtable.judging.programs import build_solution
from roundtable.loaders import targets
from support import PATIENCE, adder, c, grade, judge, refusal, result_of, write

pytestmark = pytest.mark.verdicts
TESTLIB = "--protocol", "testlib"
JAVA = """public class checker { public static void main(String[] words) throws Exception {
    var answer = new java.util.Scanner(new java.io.File(words[1]));
    System.exit(new java.util.Scanner(System.in).nextInt() == answer.nextInt() ? 42 : 43); } }"""
PYTHON = """import sys  # unlike testlib.h
sys.exit(42 if sys.stdin.read() == open(sys.argv[2]).read() else 43)"""
SCRIPT = 'cmp -s "$2" - && exit 42\nexit 43\n'
# Each gives the points that the program printed.
QUITP = c(
    'char p[99]; fscanf(fopen(argv[2], "r"), "%s", p);'
    'fprintf(stderr, "points %s \\n", p); return 7;',
    '#include "testlib.h"',
)
PC = c(
    'int p; fscanf(fopen(argv[2], "r"), "%d", &p);'
    'fprintf(stderr, "partially correct (%d) \\n", p); return p;',
    '#include "testlib.h"',
)
ECHO = c("for (int letter; (letter = getchar()) != EOF;) putchar(letter);")
SLOW_JUDGE = c("""for (char line[99]; fgets(line, 99, stdin);) {
        if (!strcmp(line, "done\\n")) return 42;
        usleep(1000); puts("no"); fflush(stdout);
    }
    return 43;""")
HEADER = "version: 1\ntitle: Points\n"


def outcome(*words):
    result = result_of(*words)
    return result["verdict"], result["score"]


@pytest.mark.parametrize(
    "files",
    [
        {"checker.sh": SCRIPT},
        {"checker.sh": "#!/bin/sh\r\n" + SCRIPT.replace("\n", "\r\n")},
        {"checker": '#!/usr/bin/env sh\n. "$(dirname "$0")/rule"\n', "rule": SCRIPT},
        {"checker/any.sh": SCRIPT},
        {"checker/run": "#!/bin/sh\n" + SCRIPT},
        {"checker.py": PYTHON},
        pytest.param(
            {"checker.java": JAVA},
            marks=pytest.mark.skipif(not shutil.which("javac"), reason="needs Java"),
        ),
    ],
    ids=["shell", "crlf", "sourcing", "folder", "run-script", "python", "java"],
)
def test_a_checker_may_be_in_any_language(sums, files):
    write(".", {"a.c": adder("3"), **files})
    result = result_of(sums, "a.c", "--checker", next(iter(files)).split("/")[0])
    assert sorted(case["verdict"] for case in result["cases"]) == ["AC", "WA"]


def test_a_script_beside_the_tests_grades_a_class(sums):
    write(sums, {"checker.sh": 'cmp -s "$2" "$3"\n'})
    write("class", {"ada.c": adder(), "ben.c": adder("3")})
    assert [row["score"] for row in grade(*TESTLIB).values()] == ["100", "50"]


@pytest.mark.parametrize(
    ("name", "text", "flags", "cause"),
    [
        ("c.py", "int('x')", (), "ValueError"),
        ("c.py", "int('x')", TESTLIB, "crashed"),
        ("c.py", "pass", (), "--protocol testlib"),
        ("c.py", "raise SystemExit(43)", TESTLIB, "--protocol kattis"),
        ("c.py", "print(0.0)", TESTLIB, "printed a score"),
        ("c.sh", "if then", TESTLIB, "syntax error"),
    ],
)
def test_a_checker_that_breaks_the_protocol_gives_no_verdict(sums, name, text, flags, cause):
    write(".", {name: text, "a.c": adder()})
    done = judge("test", sums, "a.c", "--checker", name, *flags, status=2)
    assert cause in done.stdout + done.stderr


@pytest.mark.parametrize("role", ["checker", "interactor"])
def test_a_tool_that_ran_out_of_wall_time_can_be_retried(sums, role, monkeypatch):
    write(sums, {f"{role}.c": c(f"sleep({PATIENCE});")})
    write(".", {"a.c": c("")})
    monkeypatch.setattr(running, "_CHECKER_SECONDS", 0.1)
    problem = targets.load(sums.absolute(), Path).with_limits(0.1)
    with Engine() as engine:
        program = build_solution(engine, problem, Path("a.c"))
        [case] = running.run_cases(engine, problem, program, problem.cases[:1])
    assert (case.verdict, case.wall_timeout) == ("JE", True)


def dialogue():
    interactor = """import sys
print(open(sys.argv[1]).read().strip(), flush=True)
open(sys.argv[2], "w").write(input())"""
    checker = "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read().strip())"
    write("tests", {"1.in": "7\n", "1.ans": "49\n", "interactor.py": interactor})
    write(".", {"right.py": "print(int(input()) ** 2)", "wrong.py": "print(int(input()) + 1)"})
    return checker


def test_the_checker_reads_what_the_interactor_wrote():
    write("tests", {"checker.py": dialogue()})
    assert outcome("tests", "right.py", *TESTLIB) == ("AC", 100)
    assert outcome("tests", "wrong.py", *TESTLIB) == ("WA", 0)


def test_a_checker_given_by_flag_follows_the_folders_interactor():
    write(".", {"mine.py": dialogue()})
    assert outcome("tests", "right.py", "--checker", "mine.py", *TESTLIB) == ("AC", 100)
    assert outcome("tests", "wrong.py", "--checker", "mine.py", *TESTLIB) == ("WA", 0)


def test_a_checker_beside_a_kattis_interactor_is_named(sums):
    write(sums, {"interactor.c": SLOW_JUDGE, "checker.py": "raise SystemExit(43)"})
    write(".", {"done.py": "print('done')"})
    assert "not used: checker.py" in judge("test", sums, "done.py").stderr


def test_an_interactor_needs_no_answers():
    write(".", {"tests/1.in": "1\n", "judge.c": SLOW_JUDGE, "done.py": "print('done')"})
    assert outcome("tests", "done.py", "--interactor", "judge.c") == ("AC", 100)


def test_endless_questions_are_the_programs_fault():
    asks = c('for (int i = 0; i < 1e7; ++i) { puts("ask 1"); fflush(stdout); }')
    write(".", {"tests/1.in": "1\n", "tests/1.ans": "1\n", "judge.c": SLOW_JUDGE, "a.c": asks})
    assert outcome("tests", "a.c", "--interactor", "judge.c", "--time-limit", 0.3) == ("TLE", 0)


def points(checker, *given, settings=None):
    """A folder whose checker gives these points to echo.c; a problem folder if it has settings."""
    place = "" if settings is None else "data/secret/"
    files = {
        f"{place}{at}.{end}": f"{p}\n" for at, p in enumerate(given, 1) for end in ("in", "ans")
    }
    write(".", {"echo.c": ECHO})
    write("points", {} if settings is None else {"problem.yaml": HEADER + settings})
    return write("points", {**files, "checker.c": checker, "testlib.h": ""})


def kattis(file):
    return c(
        f'chdir(argv[3]); freopen("{file}", "w", stdout);'
        'char p[99]; scanf("%s", p); puts(p); return 42;'
    )


@pytest.mark.parametrize(
    ("checker", "given", "full", "wanted"),
    [
        (QUITP, (0.5, 1), 1, ("WA", 75)),
        (QUITP, (100, 100), 100, ("AC", 100)),
        (QUITP, (0, 0), None, ("WA", 0)),
        (QUITP, (0.5, 1), None, ("JE", 0)),
        (PC, (0, 0), None, ("WA", 0)),
        (PC, (0, 1, 3, 4), 4, ("WA", 50)),
        (kattis("score_multiplier.txt"), (0.5, 1), None, ("AC", 75)),
        (kattis("score_multiplier.txt"), (-1, 1), None, ("JE", 0)),
        (kattis("score.txt"), (10, 50), None, ("AC", 60)),
        (kattis("score.txt"), (10, 100), None, ("JE", 0)),
        (kattis("score.txt"), (10, 100), 100, ("AC", 55)),
    ],
    ids=lambda value: "" if isinstance(value, str) else str(value),
)
def test_partial_points_count_once_their_scale_is_known(checker, given, full, wanted):
    flags = ("--full-points", full) if full else ()
    assert outcome(points(checker, *given), "echo.c", *flags) == wanted


GROUPS = "groups:\n- {name: a, points: 40, cases: [1, 2]}\n- {name: b, points: 60, cases: [3]}\n"


@pytest.mark.parametrize(
    ("checker", "given", "settings"),
    [
        (QUITP, (5, 8, 10), "full_points: 10\n"),
        (kattis("score_multiplier.txt"), (0.5, 0.8, 1), ""),
        (kattis("score.txt"), (20, 32, 60), ""),
    ],
    ids=["testlib", "multiplier", "score"],
)
def test_a_group_gets_what_its_worst_case_gets(checker, given, settings):
    result = result_of(points(checker, *given, settings=GROUPS + settings), "echo.c")
    assert [group["score"] for group in result["groups"]] == [20, 60]


def test_points_count_in_grading_and_an_unknown_scale_flags():
    points(QUITP, 5, 10)
    write("class", {"ada.c": ECHO, "ben.c": adder("0")})

    def scores(*flags):
        return [row["score"] for row in grade(*flags, assignment="points").values()]

    assert scores() == ["", "0"]
    assert scores("--full-points", 10) == ["75", "0"]
    assert scores("--full-points", 20) == ["37.5", "0"]


def test_an_assignment_states_its_checkers_protocol_and_scale():
    points(QUITP.replace('#include "testlib.h"', ""), 5, 10)
    write("class", {"ada.c": ECHO})

    def score(keys):
        write(".", {"hw.yaml": f"problems: [{{problem: points, {keys}}}]"})
        return grade(assignment="hw.yaml")["ada"]["score"]

    assert score("full_points: 10") == ""
    assert score("full_points: 10, protocol: testlib") == "75"
    Path("points/checker.c").unlink()
    assert "has no checker" in refusal("grade", "hw.yaml", "class", "--out", "out")


def test_points_in_a_pass_fail_package_are_a_judge_error():
    files = {
        "problem.yaml": "validation: custom\n",
        ".timelimit": "10",
        "output_validators/v.c": kattis("score_multiplier.txt"),
        "data/secret/1.in": "0.5\n",
        "data/secret/1.ans": "",
    }
    write(".", {"echo.c": ECHO})
    assert "the problem is pass-fail" in result_of(write("package", files), "echo.c")["message"]
