"""Checkers and interactors of the user's own."""

import sys

import pytest

from support import COLLECTION, PATIENCE, adder, c, judge, result_of, running, write

pytestmark = pytest.mark.verdicts
KATTIS = c("""long want, got; char path[999];
    fscanf(fopen(argv[2], "r"), "%ld", &want); scanf("%ld", &got);
    if (labs(got) == want) return 42;
    sprintf(path, "%sjudgemessage.txt", argv[3]); fputs("far off", fopen(path, "w")); return 43;""")
TESTLIB = c(
    """long want, got;
    fscanf(fopen(argv[3], "r"), "%ld", &want); fscanf(fopen(argv[2], "r"), "%ld", &got);
    if (labs(got) == want) return 0;
    fputs("far off", stderr); return 1;""",
    '#include "testlib.h"',
)


@pytest.mark.parametrize("checker", [KATTIS, TESTLIB], ids=["kattis", "testlib"])
def test_a_checker_accepts_another_answer_and_explains_a_wrong_one(sums, checker):
    write(sums, {"checker.c": checker, "testlib.h": ""})
    write(".", {"negative.c": adder("-a - b"), "wrong.c": adder("7")})
    assert result_of(sums, "negative.c")["verdict"] == "AC"
    wrong = result_of(sums, "wrong.c")
    assert (wrong["verdict"], wrong["cases"][0]["message"]) == ("WA", "far off")


@pytest.mark.parametrize("body", ["abort();", "return 0;"], ids=["crash", "zero"])
def test_a_failing_checker_is_a_judge_error(sums, body):
    write(".", {"checker.c": c(body), "a.c": adder()})
    result = result_of(sums, "a.c", "--checker", "checker.c", "--samples", status=2)
    assert result["verdict"] == "JE"


def test_a_checker_that_hangs_is_a_judge_error(sums):
    """No flag shortens a checker's time, so the test does it from within."""
    write(".", {"checker.c": c(f"sleep({PATIENCE}); return 42;"), "a.c": adder()})
    script = """import sys
from unittest import mock
from roundtable import cli
with mock.patch("roundtable.judging.running._CHECKER_SECONDS", 1):
    sys.exit(cli.main(sys.argv[1:]))"""
    words = "test", sums, "a.c", "--checker", "checker.c", "--samples", "--time-limit", 1
    with running(*words, command=[sys.executable, "-c", script]) as process:
        printed, said = process.communicate()
    assert (process.returncode, "the checker failed" in printed) == (2, True), printed + said


@pytest.mark.parametrize(
    ("program", "verdict"),
    [
        ('for (int i = 0; i < 1e6; ++i) { puts("7"); fflush(stdout); }', "WA"),
        ('puts("7"); fflush(stdout); int x; if (scanf("%d", &x) != 1) abort();', "WA"),
        ("abort();", "RE"),
        ('int x; puts("3"); scanf("%d", &x);', "TLE"),
        ('int x; puts("3"); fflush(stdout); scanf("%d", &x); return x != 1;', "AC"),
    ],
    ids=["writes-to-closed-pipe", "dies-at-end-of-input", "dies-first", "never-flushes", "right"],
)
def test_the_side_that_fails_first_decides(sums, program, verdict):
    interactor = c('int x = 0; scanf("%d", &x); if (x != 3) return 43; puts("1"); return 42;')
    write(".", {"interactor.c": interactor, "a.c": c(program)})
    limit = 0.3 if verdict == "TLE" else PATIENCE
    flags = "--interactor", "interactor.c", "--samples", "--time-limit", limit
    assert result_of(sums, "a.c", *flags)["verdict"] == verdict


def test_a_failed_dialogue_shows_its_transcript():
    wrong = COLLECTION / "games/guess-the-number/wrong/one-by-one.cpp"
    shown = judge("test", "guess-the-number", wrong, "--no-diagnose", status=1).stdout
    assert "dialogue  " in shown
    assert "            > 7\n            < 1\n" in shown


@pytest.mark.parametrize(("last_words", "verdict"), [("", "AC"), ("1", "WA")])
def test_a_contestant_may_read_until_the_toolkits_interactor_hangs_up(sums, last_words, verdict):
    interactor = """#include "toolkit.hpp"
    using namespace toolkit;
    int main(int argc, char** argv) {
        return interact(argc, argv, [](Reader&, Reader& out) { send_line(out.integer("x")); });
    }"""
    program = c(f'puts("3"); fflush(stdout); while (getchar() != EOF); printf("{last_words}");')
    write(".", {"interactor.cpp": interactor, "a.c": program})
    result = result_of(sums, "a.c", "--interactor", "interactor.cpp", "--samples")
    assert result["verdict"] == verdict
