"""Listing, reading, workspaces, stress tests and comparisons."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from roundtable.practice.race import Point, Runner
from support import (
    COLLECTION,
    PATIENCE,
    adder,
    c,
    judge,
    judged,
    refusal,
    result_of,
    running,
    spin,
    write,
)

POWER = COLLECTION / "numbers/largest-power"
GENERATOR = c(
    'srand(atoi(argv[1])); int n = atoi(argv[2]); printf("%d %d\\n", rand() % n, rand() % n);'
)


def names(*flags):
    return [problem["name"] for problem in judged("list", *flags)["problems"]]


def test_list_filters_combine():
    assert names("games", "--tag", "interactive") == ["guess-the-number"]
    assert names("--judge", "programmers", "--difficulty", "1-2") == ["twice"]
    assert names("--difficulty", "3-5") == ["prime-queries", "square"]
    assert "did you mean games?" in refusal("list", "--topic", "gmes")


def test_show_keeps_the_editorial_and_solution_until_asked():
    statement = judge("show", "largest-power").stdout
    assert (POWER / "README.md").read_text() in statement
    assert "#include" not in statement
    assert (
        judge("show", "largest-power", "--editorial").stdout == (POWER / "editorial.md").read_text()
    )
    assert "#include" in judge("show", "largest-power", "--solution").stdout
    assert (
        "거듭제곱"
        in judge("show", "largest-power", env={"LC_ALL": "", "LANG": "ko_KR.UTF-8"}).stdout
    )
    assert "Any Split" in judge("show", "any-split", "--lang", "ko").stdout


def test_from_start_to_bundle():
    judge("start", "largest-power")
    here = {"cwd": "largest-power"}
    write("largest-power", {"main.cpp": (POWER / "wrong/strict.cpp").read_text()})
    assert result_of(**here)["verdict"] == "WA"
    assert (names("--solved"), judged("list")["next"]) == ([], "largest-power")
    assert judged("stress", **here, status=1)["input"] == "2\n"
    assert Path("largest-power/tests/stress-1.ans").read_text() == "2\n"

    solution = (POWER / "solution.cpp").read_text()
    write("largest-power", {"main.cpp": solution})
    judge("start", "largest-power")
    judge("test", "--samples", **here)
    assert names("--solved") == []
    result = result_of(**here)
    assert (result["score"], result["cases"][2]["name"]) == (100, "tests/stress-1")
    assert names("--solved") == ["largest-power"]
    assert "largest-power" not in names("--unsolved")
    assert judge("bundle", **here).stdout == solution


@pytest.mark.parametrize("flags", [["--tolerance", 10**9], ["--checker", "lenient.c"]])
def test_passing_under_ones_own_rules_is_not_solving(flags):
    write(".", {"lenient.c": c("return 42;")})
    judge("start", "largest-power", "w")
    write("w", {"main.cpp": '#include <cstdio>\nint main() { std::puts("1"); }'})
    judge("test", "w", *flags)
    assert names("--solved") == []


def test_a_progress_log_that_cannot_be_written_costs_no_verdict():
    write(os.environ["XDG_DATA_HOME"], {"roundtable": "a file in the way"})
    judge("start", "largest-power", "w", "--template", POWER / "solution.cpp")
    done = judge("test", "w")
    assert "100/100 points" in done.stdout
    assert "progress was not recorded in" in done.stderr


def test_a_file_named_from_outside_is_judged_in_its_own_workspace():
    judge("start", "any-split")
    judge("start", "largest-power", "--template", POWER / "solution.cpp")
    result = result_of("largest-power/main.cpp")
    assert (result["problem"], result["verdict"]) == ("largest-power", "AC")
    assert (
        judged("compare", "largest-power/main.cpp", "--max-size", 4)["problem"] == "largest-power"
    )


def test_a_folder_is_a_program_to_stress_and_compare_too():
    write("mine", {"main.cpp": (POWER / "wrong/strict.cpp").read_text()})
    assert judged("stress", "largest-power", "mine", status=1)["input"] == "2\n"
    *_, mine = judged("compare", "largest-power", "mine", "--max-size", 8, status=1)["programs"]
    assert (mine["name"], mine["verdict"]) == ("mine", "WA")


@pytest.mark.parametrize("stray", ["checker.h", "checker.md", "checker.c~"])
def test_a_workspace_takes_only_a_program_for_its_checker(sums, stray):
    write("w", {"workspace.yaml": "file: a.c", "a.c": adder("0"), stray: "notes"})
    sums.rename("w/tests")
    assert result_of("w")["verdict"] == "WA"
    write("w", {"checker.py": "raise SystemExit(42)"})
    assert result_of("w")["verdict"] == "AC"


def test_a_torn_progress_log_loses_nothing_else():
    log = '{"version": 1, "problem": "any-split", "verdict": "AC", "score": 100, "time": 1}\n{"vers'
    write(os.environ["XDG_DATA_HOME"], {"roundtable/progress.jsonl": log})
    judge("start", "largest-power", "w", "--template", POWER / "solution.cpp")
    judge("test", "w")
    assert set(names("--solved")) == {"any-split", "largest-power"}


@pytest.mark.parametrize("name", ["twice", "square"])
def test_a_function_problem_starts_from_its_signature(name):
    judge("start", name)
    assert "main(" not in Path(name, "main.cpp").read_text()
    assert result_of(name, "--samples")["verdict"] == "WA"


def test_the_users_own_starter_is_used():
    write(os.environ["XDG_CONFIG_HOME"], {"roundtable/starter.py": "# mine\n"})
    judge("start", "largest-power", "--language", "python")
    assert Path("largest-power/main.py").read_text() == "# mine\n"
    assert "another problem" in refusal("start", "any-split", "largest-power")


def test_watch_runs_again_on_save(sums):
    write(".", {"a.c": adder("7")})
    with running("test", sums, "a.c", "--watch", "--json", "--no-diagnose") as process:
        results = (line for line in process.stdout if line.strip())
        assert '"verdict": "WA"' in next(results)
        write(".", {"draft": adder()})
        os.replace("draft", "a.c")
        assert any('"score": 100' in line for line in results)


def test_watch_is_not_set_off_by_its_own_output(sums):
    """The changes are scripted, since no wait could show that a round will never come."""
    write(".", {"a.c": adder()})
    script = """import os, sys, watchfiles
from roundtable import cli
def watch(*_, watch_filter, **__):
    for names in ([], ["log"], ["a.c"], ["log"]):
        changes = ((watchfiles.Change.modified, os.path.abspath(name)) for name in names)
        yield {change for change in changes if watch_filter(*change)}
watchfiles.watch = watch
cli.main(sys.argv[1:])"""
    with Path("log").open("w") as log:
        command = [sys.executable, "-c", script, "test", sums, "a.c", "--watch"]
        subprocess.run(command, stdout=log, check=True)
    assert Path("log").read_text().count("100/100") == 2


def test_a_failure_among_many_queries_shrinks_to_the_least():
    wrong = COLLECTION / "numbers/prime-queries/wrong/squares.cpp"
    for seed in (1, 2, 3):
        found = judged("stress", "prime-queries", wrong, "--seed", seed, status=1)
        facts = found["verdict"], found["input"], found["expected"], found["got"]
        assert facts == ("WA", "1\n4\n", "NO\n", "YES\n")


def test_stress_honours_a_checker():
    other = COLLECTION / "games/any-split/approaches/halves.cpp"
    found = judged("stress", "any-split", other, "-n", 200, status=0)
    assert (found["found"], found["iterations"]) == (False, 200)


@pytest.mark.parametrize(
    ("fault", "verdict"),
    [("++a", "WA"), ("abort()", "RE"), (spin(9), "TLE")],
    ids=["WA", "RE", "TLE"],
)
def test_stress_on_a_problem_of_ones_own_repeats_under_a_seed(fault, verdict):
    write(
        ".", {"gen.c": GENERATOR, "brute.c": adder(), "a.c": adder(first=f"if (a >= 30) {fault}")}
    )
    limit = 0.2 if verdict == "TLE" else PATIENCE
    words = "stress", "a.c", "--brute", "brute.c", "--generator", "gen.c", "--time-limit", limit
    found = judged(*words, "-j", 1, status=1)
    assert found["verdict"] == verdict
    assert int(found["input"].split()[0]) >= 30
    assert judged(*words, "-j", 2) == found


def test_shrinking_keeps_the_input_legal():
    validator = c('int a, b; return scanf("%d %d", &a, &b) == 2 && b >= 5 ? 42 : 43;')
    write(
        ".",
        {"gen.c": GENERATOR, "brute.py": "print(sum(map(int, input().split())))", "v.c": validator},
    )
    write(".", {"a.c": adder("a + b + (a >= 3)")})
    found = judged(
        "stress", "a.c", "--brute", "brute.py", "--generator", "gen.c", "--validator", "v.c"
    )
    assert found["input"] == "3 5\n"


def test_a_broken_generator_is_an_error_not_a_pass():
    write(".", {"gen.c": c("return 1;"), "brute.c": adder(), "a.c": adder()})
    assert "the generator failed" in refusal(
        "stress", "a.c", "--brute", "brute.c", "--generator", "gen.c"
    )


def test_compare_finds_each_reach_and_any_disagreement():
    slow = f'long n; scanf("%ld", &n); if (n > 1000) {spin(9)} while (n & n - 1) --n; '
    write(".", {"slow.c": c(slow + 'printf("%ld", n);')})
    others = "slow.c", POWER / "wrong/narrow.cpp"
    flags = "--time-limit", 0.5, "--plot", "c.svg"
    found = judged("compare", "largest-power", *others, *flags, status=1)
    programs = {Path(program["name"]).stem: program for program in found["programs"]}
    assert programs["solution"]["largest_size"] == 10**18
    assert (programs["slow"]["verdict"], programs["slow"]["largest_size"] >= 1000) == ("TLE", True)
    assert programs["narrow"]["verdict"] == "WA"
    assert "approaches/clear-bits.cpp" in Path("c.svg").read_text()


def test_growth_is_fitted_only_above_the_noise():
    def growth(cost):
        return Runner("", tuple(Point(10**k, 1 + cost(10**k), 0) for k in range(6))).exponent()

    assert growth(lambda size: size**2 / 1e6) == pytest.approx(2, abs=0.01)
    assert growth(lambda size: size / 1e5) is None
