"""Which students the class report says failed in the same way."""

import pytest

from made_up_marks import assignment_of, part_of, wrong
from roundtable.grading.intake.gathering import Student
from roundtable.grading.marking.causes import Cause
from roundtable.grading.marking.marks import mark
from roundtable.model.results import CaseResult
from roundtable.model.verdict import Verdict
from roundtable.reports.classroom.failure_groups import failure_groups
from roundtable.reports.classroom.rows import row_of

ASSIGNMENT = assignment_of(10)
EVERY_CASE = range(10)


def failing(cases, result, fault="", warnings=()):
    case = ASSIGNMENT.tasks[0].problem.cases[cases[0]]
    cause = Cause(case, fault, warnings) if fault or warnings else None
    return part_of(ASSIGNMENT, dict.fromkeys(cases, result), cause)


def groups_of(*parts):
    rows = [row_of(mark(ASSIGNMENT, Student("ada"), [part], ())) for part in parts]
    return failure_groups(ASSIGNMENT, rows)


def members(*parts):
    return [group.members for group in groups_of(*parts)]


def crash(exception):
    stderr = f'Traceback (most recent call last):\n  File "a.py", line 2\n{exception}\n'
    return CaseResult("", Verdict.RE, message="exit status 1", stderr=stderr.encode())


def test_seven_students_with_one_mistake_are_one_group():
    seven = [failing([6, 7, 8, 9], wrong(str(at))) for at in range(7)]
    [group, other] = groups_of(*seven, failing([1], wrong("0")))
    assert (group.members, other.members) == (list(range(7)), [7])
    assert group.detail == "fails 4 of 10 cases, first t006 (secret case 6), with different results"


def test_nearly_the_same_cases_count_as_the_same():
    sets = [5, 6, 7, 8], [5, 6, 7, 8, 9], [5], [1, 2, 3, 4]
    assert members(*(failing(cases, wrong("0")) for cases in sets)) == [[0, 1], [2], [3]]


def test_a_known_cause_counts_for_more_than_the_cases():
    groups = groups_of(
        failing([8, 9], wrong("-5"), "a.c:3: signed overflow: 7 * 9 cannot be represented"),
        failing([2], wrong("-7"), "b.c:14: signed overflow: 1 + 2 cannot be represented"),
        failing([8, 9], wrong("-5")),  # the same answers, in a language without sanitizers
        failing([8, 9], wrong("0"), "a.c:3: index out of range: 5 in 'int [5]'"),
        failing([1], wrong("1"), warnings=("a.c:2: warning: 'sum' is used uninitialized",)),
        failing([3, 4], wrong("2"), warnings=("a.c:9: warning: 's' may be used uninitialized",)),
    )
    assert [(group.title, group.members) for group in groups] == [
        ("wrong answer: signed overflow", [0, 1, 2]),
        ("wrong answer: a variable is read before it is set", [4, 5]),
        ("wrong answer: index out of range", [3]),
    ]


def test_crashes_go_by_their_exception():
    raised = (
        "ValueError: invalid literal for int() with base 10: '1 2'",
        "ValueError: invalid literal for int() with base 10: 'x'",
        "ValueError: math domain error",
        "KeyError: 'a'",
        "KeyError: 5",
    )
    assert members(*(failing(EVERY_CASE, crash(text)) for text in raised)) == [[0, 1], [3, 4], [2]]


def test_those_who_fail_every_case_are_told_apart_by_their_output():
    outputs = "Enter", "Sum:", "0", "0", "", "", "17", "-4"
    parts = (failing(EVERY_CASE, wrong(output)) for output in outputs)
    assert members(*parts) == [[0, 1], [2, 3], [4, 5], [6, 7]]


def test_slow_programs_are_one_group_and_endless_ones_another():
    sets = [9], [6, 7, 8, 9], EVERY_CASE
    assert members(*(failing(cases, CaseResult("", Verdict.TLE)) for cases in sets)) == [
        [0, 1],
        [2],
    ]


COMPILE_ERRORS = {
    "expected ';'": (
        "a.c: In function 'main':\na.c:3:9: error: expected ';' before 'return'",
        "c.c:2:5: error: expected ',' or ';' before 'int'",
        "b.c:7:1: error: expected ';' before '}' token\nb.c:9:1: error: something else",
    ),
    "… was not declared in this scope": (
        "a.cpp:3:9: error: \u2018total\u2019 was not declared in this scope",
        "a.cpp:5:1: error: 'cnt' was not declared in this scope; did you mean 'int'?",
    ),
    "#include <vector> is missing": (
        "a.cpp:3:5: error: 'vector' was not declared in this scope\na.cpp:2:1: note: "
        "'std::vector' is defined in header '<vector>'; did you forget to '#include <vector>'?",
    ),
    "undefined reference to `main'": (
        "ld: undefined reference to `main'\ncollect2: error: ld returned 1 exit status",
    ),
    "IndentationError: unexpected indent": (
        "Sorry: IndentationError: unexpected indent (a.py, line 2)",
        '  File "b.py", line 9\n    print(1)\nIndentationError: unexpected indent',
    ),
    "cannot find symbol": ("Main.java:4: error: cannot find symbol\n  symbol: variable x",),
    "mismatched types": ("error[E0308]: mismatched types\n --> a.rs:2:5",),
    "undefined: …": ("# main\n./a.go:4:2: undefined: x", "# main\n./a.go:9:7: undefined: total"),
    "no message": ("",),
}


@pytest.mark.parametrize(("title", "messages"), COMPILE_ERRORS.items())
def test_compile_errors_go_by_the_first_error_without_its_names(title, messages):
    [group] = groups_of(*(part_of(ASSIGNMENT, message) for message in messages))
    assert group.title == f"does not compile: {title}"
