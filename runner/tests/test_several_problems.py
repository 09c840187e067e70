"""In a folder with the tests of several problems, a program gets its own."""

import os

import pytest

from folders import folder_of, load, pairs_of, unused_in, with_answers
from roundtable.support.errors import JudgeError
from support import adder, judged, refusal, result_of, write


def test_a_program_gets_the_tests_of_its_own_problem():
    tests = {
        "A_input0.txt": "2 3",
        "A_output0.txt": "5",
        "B_input0.txt": "2 3",
        "B_output0.txt": "6",
    }
    write(".", tests | {"A.c": adder(), "B_input1.txt": "has no answer yet"})
    assert [(case["name"], case["verdict"]) for case in result_of("A.c")["cases"]] == [
        ("A_input0", "AC")
    ]
    os.remove("B_input1.txt")
    write(".", {"B.c": adder("a * b"), "main.c": adder()})
    assert [result["verdict"] for result in judged("test", "A.c", "B.c")["results"]] == ["AC", "AC"]
    assert "several problems (A, B); name the program" in refusal("test", "main.c")
    assert result_of("main.c", "--case", "A_*")["verdict"] == "AC"


@pytest.mark.parametrize(
    ("inputs", "programs", "chosen"),
    [
        (["sum.in.1", "sum.dummy.in.1", "zig.in.1"], ["sum.c"], 2),
        (["sum.1.in", "zig.1.in"], ["sum.c"], 1),
        (["sum_input0.txt", "zig_input0.txt"], ["Sum.java"], 1),
        (["A1.in", "A2.in", "B1.in"], ["A.c"], 2),
        (["tests/A/1.in", "tests/B/1.in"], ["A.c"], 1),
        (["a/test/sample-1.in", "b/test/sample-1.in"], ["a/main.c", "b/main.c"], 1),
        (["sum-1.in", "zig-1.in"], ["sum.c", "zig.c"], 1),
        (["a.in", "b.in"], ["a.c"], 2),
        (["a/1.in", "b/1.in"], ["a.c"], 2),
        (["max_1.in", "min_1.in"], ["max.c", "min.c"], 2),
        (["star_1.in", "path_1.in"], ["main.c", "star.py", "path.py"], 2),
        (["small_input0.txt", "large_input0.txt"], ["main.c"], 2),
        (["subtask1.in.1", "subtask2.in.1"], ["main.c"], 2),
        (["sum.in.1", "zig.in.1"], ["main.c"], None),
        (["A1.in", "B1.in"], ["main.c", "B.c"], None),
    ],
)
def test_problems_are_told_from_kinds_of_tests(inputs, programs, chosen):
    folder = folder_of(*with_answers(*inputs), *programs)
    if chosen is None:
        with pytest.raises(JudgeError, match="several problems"):
            load(folder, solution=folder / programs[0])
        return
    problem = load(folder, solution=folder / programs[0])
    assert {input_ for input_, _ in pairs_of(problem).values()} == set(inputs[:chosen])
    assert unused_in(problem) == set(with_answers(*inputs[chosen:]))
