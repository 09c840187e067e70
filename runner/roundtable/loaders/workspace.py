"""A folder in which the user solves one problem: workspace.yaml, their file and tests/."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from roundtable.loaders.checking import judged_by
from roundtable.loaders.common import Given
from roundtable.loaders.listing import glance, list_files
from roundtable.loaders.loose_cases import cases_of, matches_in, misplaced, strays
from roundtable.loaders.pairs import files_of
from roundtable.loaders.problem_tools import find_tools, lookalikes
from roundtable.model.problem import About, Case, Problem, Unused, equal_shares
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


def _with_own_cases(problem: Problem, own: list[Case]) -> Problem:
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


def load_workspace(folder: Path, load_named: Callable[[str], Problem], given: Given) -> Problem:
    from roundtable.loaders.shared_keys import with_compare

    stated = read_file(folder)
    given = given._replace(solution=given.solution or folder / stated.file)
    tests = list_files(folder / "tests")
    matches = matches_in(tests)
    around = glance(folder, (tests.folder, *given.ignored))
    whole = around._replace(files=[*around.files, *(f"tests/{file}" for file in tests.files)])
    inputs = [f"tests/{file}" for match in matches for file in match.inputs[:1]]

    def own_cases(interactor: Path | None) -> tuple[list[Case], tuple[Unused, ...]]:
        cases, surplus = cases_of(tests.folder, matches, bool(interactor or given.interactor))
        inside = (*tests.unused, *surplus, *strays(tests, files_of(matches)))
        unused = (*(entry.below("tests") for entry in inside), *misplaced(around, "outside tests/"))
        return [case._replace(name=f"tests/{case.name}") for case in cases], unused

    if stated.problem is not None:
        problem = load_named(stated.problem)
        own, unused = own_cases(problem.checking.interactor)
        used = (given.checker, given.interactor, given.solution)
        idle = lookalikes(whole, used, f"{problem.name} is judged by its own rules")
        theirs = (entry.below(stated.problem) for entry in problem.unused)
        problem = _with_own_cases(problem, own)._replace(unused=(*theirs, *unused, *idle))
        return stated.limits.applied_to(problem)
    tools = find_tools(whole, given, inputs)
    if stated.interactive and not (tools.interactor or given.interactor):
        raise JudgeError(
            f"{folder}: the problem is interactive; put an interactor.cpp here to judge it"
        )
    own, unused = own_cases(tools.interactor)
    problem = Problem(
        folder.name,
        folder,
        tuple(own),
        equal_shares(own),
        about=About(stated.title, url=stated.url),
        programs=tools.programs(),
        unused=(*unused, *tools.unused),
    )
    problem = judged_by(stated.limits.applied_to(problem), tools.checker, tools.interactor)
    return with_compare(problem, stated.compare, folder / FILE)
