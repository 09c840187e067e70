"""A folder in which the user solves one problem: workspace.yaml, their file and tests/."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from roundtable.loaders.case_extras import with_extras
from roundtable.loaders.checking import judged_by
from roundtable.loaders.common import Given
from roundtable.loaders.listing import glance, list_files
from roundtable.loaders.loose_cases import cases_of, matches_in, misplaced, strays
from roundtable.loaders.pairs import files_of
from roundtable.loaders.problem_tools import find_tools, lookalikes
from roundtable.model.problem import (
    PLAIN_FILE_NAME,
    About,
    Case,
    Checking,
    NamedFiles,
    Problem,
    Unused,
    equal_shares,
)
from roundtable.support.errors import JudgeError
from roundtable.support.text import read_text

if TYPE_CHECKING:
    from roundtable.loaders.workspace_file import WorkspaceFile

FILE = "workspace.yaml"
VERSION = 1


def read_file(folder: Path) -> "WorkspaceFile":
    from roundtable.loaders.workspace_file import WorkspaceFile
    from roundtable.support.schema import Document

    document = Document.load_cached(folder / FILE)
    if document.has("problem"):  # which has these itself
        document.values.update(title=None, url=None, compare=None, interactive=None)
    return document.read(WorkspaceFile, VERSION)


def own_file(folder: Path) -> Path:
    return folder / read_file(folder).file


def _content(case: Case) -> tuple[str, ...]:
    return tuple(read_text(path) for path in (case.input, case.answer) if path)


def _with_own_cases(problem: Problem, own: Sequence[Case]) -> Problem:
    """They count towards the verdict, but not the score."""
    samples = [case for case in problem.cases if case.sample]
    copies = {_content(case) for case in samples}
    extra = [
        case._replace(comparison=problem.checking.comparison)
        for case in own
        if not case.sample or _content(case) not in copies
    ]
    cases = (*samples, *extra, *(case for case in problem.cases if not case.sample))
    return problem._replace(cases=cases)


def _by_answer(cases: list[Case], interactor: Path | None) -> tuple[tuple[Case, ...], ...]:
    """Those that can be judged, and the others."""
    judged = tuple(case for case in cases if case.answer or interactor)
    return judged, tuple(case for case in cases if not (case.answer or interactor))


def _named_files(stated: "WorkspaceFile", folder: Path) -> NamedFiles:
    names = NamedFiles(stated.files.input, stated.files.output)
    for name in filter(None, names):
        if not re.fullmatch(PLAIN_FILE_NAME, name):
            raise JudgeError(f"{folder / FILE}: files: {name} is not a plain file name")
    return names


def load_workspace(folder: Path, load_named: Callable[[str], Problem], given: Given) -> Problem:
    from roundtable.loaders.shared_keys import existing_file, with_compare, with_stated_rules

    stated = read_file(folder)
    given = given._replace(solution=given.solution or folder / stated.file)
    tests = list_files(folder / "tests")
    matches = matches_in(tests)
    around = glance(folder, (tests.folder, *given.ignored))
    whole = around._replace(files=[*around.files, *(f"tests/{file}" for file in tests.files)])
    inputs = [f"tests/{file}" for match in matches for file in match.inputs[:1]]

    def own_cases() -> tuple[list[Case], tuple[Unused, ...]]:
        cases, surplus = cases_of(tests.folder, matches, answers_optional=True)
        cases = with_extras(cases, tests)
        inside = (*tests.unused, *surplus, *strays(tests, files_of(matches)))
        unused = (*(entry.below("tests") for entry in inside), *misplaced(around, "outside tests/"))
        return [case._replace(name=f"tests/{case.name}") for case in cases], unused

    if stated.problem is not None:
        problem = load_named(stated.problem)
        own, unused = own_cases()
        used = (given.checker, given.interactor, given.solution)
        idle = lookalikes(whole, used, f"{problem.name} is judged by its own rules")
        theirs = (entry.below(stated.problem) for entry in problem.unused)
        judged, unanswered = _by_answer(own, problem.checking.interactor or given.interactor)
        problem = _with_own_cases(problem, judged)
        problem = problem._replace(unused=(*theirs, *unused, *idle), unanswered=unanswered)
        return stated.limits.applied_to(problem)
    tools = find_tools(whole, given, inputs)
    own, unused = own_cases()
    judged, unanswered = _by_answer(own, tools.interactor or given.interactor)
    problem = Problem(
        folder.name,
        folder,
        judged,
        equal_shares(judged),
        about=About(stated.title, url=stated.url),
        checking=Checking(files=_named_files(stated, folder), interactive=stated.interactive),
        unanswered=unanswered,
        programs=tools.programs(),
        unused=(*unused, *tools.unused),
    )
    problem = with_stated_rules(stated.limits.applied_to(problem), stated, folder / FILE)
    if stated.unit_tests is not None:  # its cases are found by reading C++, in a later step
        file = existing_file(stated.unit_tests, folder / FILE, "unit_tests")
        problem = problem._replace(rules=problem.rules._replace(unit_tests=(file, "")))
    problem = judged_by(
        problem, tools.checker, tools.interactor, stated.protocol, stated.full_points
    )
    problem = with_compare(problem, stated.compare, folder / FILE)
    return problem.only_shown() if stated.any_answer else problem
