"""A folder in which the user solves one problem: workspace.yaml, their file and tests/."""

from collections.abc import Callable
from pathlib import Path

from roundtable.loaders.common import find_program, judged_by, read_comparison, stated_limits
from roundtable.loaders.pairs import find_cases
from roundtable.model.problem import About, Case, Problem, equal_shares
from roundtable.support.errors import JudgeError
from roundtable.support.schema import Fields
from roundtable.support.text import read_text

FILE = "workspace.yaml"
VERSION = 1
_KEYS = ("version", "problem", "file", "title", "url", "limits", "compare", "interactive")


def read_fields(folder: Path) -> Fields:
    return Fields.load(folder / FILE).version(VERSION).only(_KEYS).require("file")


def own_file(folder: Path) -> Path:
    return folder / read_fields(folder).text("file")


def _content(case: Case) -> tuple[str, ...]:
    return tuple(read_text(path) for path in (case.input, case.answer) if path)


def load_workspace(folder: Path, load_named: Callable[[str], Problem]) -> Problem:
    """The user's own tests count towards the verdict, but not the score of a known problem."""
    fields = read_fields(folder)
    own = [case._replace(name=f"tests/{case.name}") for case in find_cases(folder / "tests")]
    if "problem" in fields:
        problem = load_named(fields.text("problem"))
        samples = [case for case in problem.cases if case.sample]
        copies = {_content(case) for case in samples}
        extra = [
            case._replace(comparison=problem.checking.comparison)
            for case in own
            if not case.sample or _content(case) not in copies
        ]
        cases = (*samples, *extra, *(case for case in problem.cases if not case.sample))
        return problem._replace(cases=cases).with_limits(*stated_limits(fields))
    checker, interactor = find_program(folder, "checker"), find_program(folder, "interactor")
    if fields.flag("interactive") and interactor is None:
        raise JudgeError(
            f"{folder}: the problem is interactive; put an interactor.cpp here to judge it"
        )
    about = About(fields.text("title"), url=fields.text("url"))
    problem = Problem(folder.name, folder, tuple(own), equal_shares(own), about=about).with_limits(
        *stated_limits(fields)
    )
    return judged_by(problem, checker, interactor).compared_by(read_comparison(fields))
