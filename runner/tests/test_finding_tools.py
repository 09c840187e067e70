"""Checkers, interactors, validators and generators, in any language and any kind of folder."""

from pathlib import Path

import pytest

from roundtable.loaders import targets
from roundtable.loaders.common import Given
from roundtable.support.errors import JudgeError
from support import grade, judge, refusal, result_of, write

KINDS = {
    "bare": {"1.in": "1 2\n", "1.ans": "3\n"},
    "workspace": {"workspace.yaml": "file: main.c\n", "tests/1.in": "1 2\n", "tests/1.ans": "3\n"},
    "problem": {
        "problem.yaml": "version: 1\ntitle: Sum\n",
        "data/secret/1.in": "1 2\n",
        "data/secret/1.ans": "3\n",
    },
}
LAST_TOKEN = """import sys
wanted = open(sys.argv[2]).read().split()[-1:]
sys.exit(42 if sys.stdin.read().split()[-1:] == wanted else 43)
"""
AWAITS_DONE = "import sys\nsys.exit(42 if input() == 'done' else 43)\n"


def load(files, *empty, **flags):
    folder = write("t", files | dict.fromkeys(empty, "")).absolute()
    return targets.load(folder, Path, Given(**flags))


@pytest.mark.parametrize("kind", KINDS)
def test_each_tool_is_found_in_any_language(kind):
    tools = ["Checker.java", "interactor.py", "validator.rs", "generator.sh"]
    litter = ["Checker.class", "checker.h", "interactor.py.bak", "validator", "generator.log"]
    problem = load(KINDS[kind], *tools, *litter)
    checking, programs = problem.checking, problem.programs
    found = checking.checker, checking.interactor, *programs.validators, programs.generator.path
    assert [path.name for path in found] == tools
    assert not {entry.file for entry in problem.unused} & set(litter)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("role", ["checker", "interactor", "validator", "generator"])
def test_several_candidates_are_refused(kind, role):
    with pytest.raises(JudgeError, match=f"could be the {role}: {role}.cpp, {role}.py"):
        load(KINDS[kind], f"{role}.cpp", f"{role}.py")


def test_a_flag_settles_the_choice_and_the_others_are_named():
    problem = load(KINDS["bare"], "checker.cpp", "checker.py", checker=Path("t/checker.py"))
    assert [entry.file for entry in problem.unused] == ["checker.cpp"]


@pytest.mark.parametrize(
    ("files", "checker"),
    [
        ({"tests/1.in": "", "tests/1.ans": ""}, "tests/checker.py"),
        (KINDS["workspace"], "tests/checker.py"),
        (KINDS["problem"], "checker/compare.py"),
        ({"tests/01": "", "tests/01.a": "", "files/check.cpp": "testlib.h"}, "check.cpp"),
    ],
)
def test_a_checker_is_found_in_its_other_usual_places(files, checker):
    assert (
        load(files | {checker: '#include "testlib.h"'}).checking.checker
        == Path("t", checker).absolute()
    )


@pytest.mark.parametrize(
    ("extra", "message"),
    [
        (["checker.exe"], "a compiled checker"),
        (["check/checker"], "a compiled checker"),
        (["files/interactor.cpp"], "give it with --interactor"),
        (["big/2.in", "big/2.ans", "big/checker.py"], "the checker of only some tests"),
    ],
)
def test_a_tool_that_cannot_be_used_is_refused(extra, message):
    with pytest.raises(JudgeError, match=message):
        load(KINDS["bare"], *extra)


@pytest.mark.parametrize("kind", KINDS)
def test_programs_that_may_judge_are_named(kind):
    maybe = ["check.py", "checker.old.cpp", "lib/checker.cpp", "my_checker.py", "spj.cpp"]
    problem = load(KINDS[kind], *maybe, "checkers.cpp")
    assert (problem.checking.checker, [entry.file for entry in problem.unused]) == (None, maybe)


def test_a_solution_is_not_its_own_checker():
    problem = load(KINDS["bare"], "checker.cpp", solution=Path("t/checker.cpp"))
    assert (problem.checking.checker, problem.unused) == (None, ())


def test_a_known_problem_keeps_its_own_rules_in_a_workspace():
    problem = load({"workspace.yaml": "file: main.c\nproblem: prime-queries\n"}, "checker.py")
    assert problem.checking.checker is None
    assert [entry.file for entry in problem.unused] == ["checker.py"]


def test_a_python_checker_grades_a_problem_folder():
    write("sums", KINDS["problem"] | {"checker.py": LAST_TOKEN})
    write("class", {"ada.py": "print('Sum:', 3)", "bo.py": "print('Sum:', 4)"})
    assert {name: row["score"] for name, row in grade().items()} == {"ada": "100", "bo": "0"}


@pytest.mark.parametrize("kind", KINDS)
def test_an_interactor_needs_no_answers(kind):
    write("t", {name: text for name, text in KINDS[kind].items() if not name.endswith(".ans")})
    write(".", {"judge.py": AWAITS_DONE, "done.py": "print('done')", "idle.py": "print('no')"})
    if kind == "workspace":
        assert "not checked" in judge("test", "t", "done.py").stdout
    else:
        assert "answer" in refusal("test", "t", "done.py")
    assert result_of("t", "done.py", "--interactor", "judge.py")["verdict"] == "AC"
    write("t", {"interactor.py": AWAITS_DONE})
    assert result_of("t", "idle.py")["verdict"] == "WA"


def test_inputs_alone_are_graded_with_an_interactor():
    write(".", {"sums/01": "", "sums/02": "", "judge.py": AWAITS_DONE})
    write("class", {"ada.py": "print('done')"})
    assert grade("--interactor", "judge.py")["ada"]["score"] == "100"


def test_a_checker_flag_leaves_the_interactor_in_place():
    write("t", KINDS["bare"] | {"interactor.py": "import sys\nsys.exit(int(input() != 'done'))"})
    write(".", {"lenient.py": "", "idle.py": "print('no')"})
    flags = ("--checker", "lenient.py", "--protocol", "testlib")
    assert result_of("t", "idle.py", *flags)["verdict"] == "WA"
