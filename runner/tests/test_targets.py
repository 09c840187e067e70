"""Folders of tests as people keep them, and names as people type them."""

import shutil
from pathlib import Path

import pytest

from support import (
    COLLECTION,
    SUMS,
    adder,
    c,
    edit,
    judge,
    judged,
    refusal,
    result_of,
    write,
    zipped,
)


@pytest.mark.parametrize(
    ("input_name", "answer_name"),
    [
        ("{}.in", "{}.ans"),
        ("{}.in", "{}.out"),
        ("{}.IN", "{}.OUT"),
        ("test/sample-{}.in", "test/sample-{}.out"),
        ("input{}.txt", "output{}.txt"),
        ("input/input{}.txt", "output/output{}.txt"),
        ("in/{}.txt", "out/{}.txt"),
        ("in-danger-{}.in", "in-danger-{}.ans"),
        ("{}.in.txt", "{}.out.txt"),
        ("{}", "{}.a"),
    ],
)
@pytest.mark.parametrize("pack", [write, zipped])
def test_every_naming_is_paired_in_natural_order(input_name, answer_name, pack):
    files = {".DS_Store": "", "__MACOSX/._1.in": "", "a.out": "", "notes.txt": ""}
    for number in (10, 2, 1):
        files |= {input_name.format(number): f"{number} 0", answer_name.format(number): str(number)}
    write(".", {"a.c": adder("a == 10 ? 0 : a")})
    cases = result_of(pack("t.zip" if pack is zipped else "t", files), "a.c")["cases"]
    assert [case["verdict"] for case in cases] == ["AC", "AC", "WA"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-8"])
def test_saved_test_files_are_judged_like_clean_ones(encoding):
    saved = "가 1\r\n2\r\n".encode(encoding)
    counter = c('int n = 0; while (getchar() != EOF) ++n; printf("가 1\\n%d\\n", n - 6);')
    write(".", {"t/1.in": saved, "t/1.ans": saved, "a.c": counter})
    assert result_of("t", "a.c", "--compare", "exact")["verdict"] == "AC"


@pytest.mark.parametrize("name", ["두 수.cpp", "my dir/a b.cpp", "-a.cpp", "@a.cpp", "{main}.CPP"])
def test_awkward_paths_work(name):
    write("시험 자료", SUMS)
    write(".", {name: adder().replace("#define _GNU_SOURCE", "")})
    assert result_of("시험 자료", name)["verdict"] == "AC"


def test_missing_tests_are_named_and_never_pass(sums):
    write(".", {"a.c": adder(), "empty/notes.md": "", "sums/7.in": "", "bad.zip": "no zip"})
    assert "7.in: a test file without an answer" in refusal("test", sums, "a.c")
    assert "empty: no tests here" in refusal("test", "empty", "a.c")
    assert "bad.zip: not a readable zip" in refusal("test", "bad.zip", "a.c")
    assert "../1.in points outside" in refusal("test", zipped("t.zip", {"../1.in": ""}), "a.c")


def test_mistakes_get_a_suggestion(sums):
    write(".", {"main.c": adder()})
    assert "did you mean largest-power?" in refusal("test", "largest-powre")
    assert "did you mean main.c?" in refusal("test", sums, "mian.c")
    assert "did you mean test?" in refusal("tset")
    assert "did you mean --samples?" in refusal("test", "--sample")
    assert "did you mean sample/1?" in refusal("test", sums, "main.c", "--case", "sampel/1")


@pytest.mark.parametrize(
    "name",
    [
        "prime-queries",
        "numbers/prime-queries",
        "Example-primes",
        "https://www.judge.example/problems/PRIMES/",
        COLLECTION / "numbers/prime-queries",
    ],
)
def test_a_problem_has_several_names(name):
    result = result_of(name, "--samples")
    assert (result["problem"], result["verdict"]) == ("prime-queries", "AC")


def test_the_target_can_be_a_topic_or_where_we_stand():
    games = judged("test", "games", "--samples")["results"]
    assert [result["problem"] for result in games] == ["any-split", "guess-the-number"]
    assert result_of(cwd=COLLECTION / "numbers/largest-power/data")["problem"] == "largest-power"
    write(".", {"test/1.in": "1 2", "test/1.out": "3", "a.c": adder()})
    assert result_of("a.c")["verdict"] == "AC"


def test_groups_give_partial_scores():
    result = result_of("largest-power", COLLECTION / "numbers/largest-power/wrong/narrow.cpp")
    assert (result["verdict"], result["score"], result["max_score"]) == ("WA", 60, 100)


def test_one_case_can_be_chosen():
    cases = result_of("largest-power", "--case", "small-eight")["cases"]
    assert [case["name"] for case in cases] == ["secret/small-eight"]


@pytest.mark.parametrize("second_opinion", [True, False])
def test_a_broken_solution_fails_on_rebuilt_cases(fresh_cache, second_opinion):
    shutil.copytree(COLLECTION / "numbers/prime-queries", "copy")
    edit("copy/solution.cpp", "prime[n]", "prime[n / 2]")
    if not second_opinion:
        edit("copy/problem.yaml", "trial-division.cpp: AC", "trial-division.cpp: TLE")
    assert not Path("copy/data/secret/many.in").exists()
    assert "WA" in judge("test", "copy", "--case", "many", status=1).stdout


def test_ten_thousand_cases():
    write(
        "t",
        {
            f"{n}.{end}": text
            for n in range(10_000)
            for end, text in (("in", f"{n} 1"), ("ans", str(n + 1)))
        },
    )
    write(".", {"a.c": adder("a + b + (a % 1000 == 999)")})
    shown = judge("test", "t", "a.c", "--no-diagnose", status=1).stdout
    assert "9990/10000 cases" in shown
    assert shown.count("\n") < 24
