"""How problem folders, folders of tests and workspaces say what judges an output."""

from pathlib import Path

from roundtable.model.problem import (
    Comparison,
    Problem,
)
from roundtable.support.files import is_junk
from roundtable.support.text import read_text

_NOT_CODE = (".in", ".ans", ".out", ".txt", ".md", ".pdf", ".class", ".o", ".exe", ".h", ".hpp")
PROTOCOLS = ("kattis", "testlib")
COMPARISONS = {
    "tokens": Comparison(),
    "exact": Comparison(exact_space=True),
    "ignore-case": Comparison(ignore_case=True),
}


def find_program(folder: Path, *stems: str) -> Path | None:
    """In any language, passing over its headers, notes, backups and compiled forms."""
    found = (path for stem in stems for path in sorted(folder.glob(f"{stem}.*")))
    code = (path for path in found if path.suffix not in _NOT_CODE and not is_junk(path.name))
    return next(code, None)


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
