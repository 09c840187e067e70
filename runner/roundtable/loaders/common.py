"""How problem folders, folders of tests and workspaces say what judges an output."""

from pathlib import Path
from typing import NamedTuple

from roundtable.model.problem import (
    Comparison,
    Problem,
)
from roundtable.support.text import read_text

PROTOCOLS = ("kattis", "testlib")
COMPARISONS = {
    "tokens": Comparison(),
    "exact": Comparison(exact_space=True),
    "ignore-case": Comparison(ignore_case=True),
}


class Given(NamedTuple):
    """What the command line says that bears on reading a folder."""

    solution: Path | None = None
    checker: Path | None = None
    interactor: Path | None = None
    validator: Path | None = None
    generator: Path | None = None
    picks_cases: bool = False
    ignored: tuple[Path, ...] = ()  # such as submissions that lie among the tests


def judged_by(
    problem: Problem, checker: Path | None, interactor: Path | None, protocol: str | None = None
) -> Problem:
    """Unless the protocol is stated, it shows in what the program includes."""
    program = interactor or checker
    if not protocol and program and program.is_file() and "testlib.h" in read_text(program):
        protocol = "testlib"
    checking = problem.checking._replace(
        checker=checker, interactor=interactor, testlib=protocol == "testlib"
    )
    return problem._replace(checking=checking)
