"""A folder in which the user solves one problem: workspace.yaml, their file and tests/."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from roundtable.loaders.common import find_program, judged_by
from roundtable.loaders.pairs import find_cases
from roundtable.model.problem import About, Case, Problem, equal_shares
from roundtable.support.errors import JudgeError
from roundtable.support.text import read_text

if TYPE_CHECKING:
    from roundtable.loaders.workspace_file import WorkspaceFile

FILE = "workspace.yaml"
VERSION = 1


def read_file(folder: Path) -> "WorkspaceFile":
    from roundtable.loaders.workspace_file import WorkspaceFile
    from roundtable.support.schema import Document

    document = Document.load(folder / FILE)
    if document.has("problem"):  # which has these itself
        document.values.update(title=None, url=None, compare=None, interactive=None)
    return document.read(WorkspaceFile, VERSION)


def own_file(folder: Path) -> Path:
    return folder / read_file(folder).file


def _content(case: Case) -> tuple[str, ...]:
    return tuple(read_text(path) for path in (case.input, case.answer) if path)


def load_workspace(folder: Path, load_named: Callable[[str], Problem]) -> Problem:
    """The user's own tests count towards the verdict, but not the score of a known problem."""
    from roundtable.loaders.shared_keys import comparison

    stated = read_file(folder)
    own = [case._replace(name=f"tests/{case.name}") for case in find_cases(folder / "tests")]
    if stated.problem is not None:
        problem = load_named(stated.problem)
        samples = [case for case in problem.cases if case.sample]
        copies = {_content(case) for case in samples}
        extra = [
            case._replace(comparison=problem.checking.comparison)
            for case in own
            if not case.sample or _content(case) not in copies
        ]
        cases = (*samples, *extra, *(case for case in problem.cases if not case.sample))
        return stated.limits.applied_to(problem._replace(cases=cases))
    checker, interactor = find_program(folder, "checker"), find_program(folder, "interactor")
    if stated.interactive and interactor is None:
        raise JudgeError(
            f"{folder}: the problem is interactive; put an interactor.cpp here to judge it"
        )
    about = About(stated.title, url=stated.url)
    problem = Problem(folder.name, folder, tuple(own), equal_shares(own), about=about)
    problem = judged_by(stated.limits.applied_to(problem), checker, interactor)
    return problem.compared_by(comparison(stated.compare))
