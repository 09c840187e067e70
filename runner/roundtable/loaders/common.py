"""What problem folders, folders of tests, workspaces and assignments spell the same way."""

from pathlib import Path

from roundtable.model.problem import (
    LARGEST_MEMORY_LIMIT,
    LONGEST_TIME_LIMIT,
    Comparison,
    Limits,
    Problem,
)
from roundtable.support.files import is_junk
from roundtable.support.schema import Fields
from roundtable.support.text import read_text

_NOT_CODE = (".in", ".ans", ".out", ".txt", ".md", ".pdf", ".class", ".o", ".exe", ".h", ".hpp")
PROTOCOLS = ("kattis", "testlib")
COMPARISONS = {
    "tokens": Comparison(),
    "exact": Comparison(exact_space=True),
    "ignore-case": Comparison(ignore_case=True),
}


def stated_limits(fields: Fields) -> tuple[float | None, int | None, int | None]:
    """The arguments of `Problem.with_limits`."""
    limits = fields.section("limits").only(Limits._fields)
    return (
        limits.number("time", 0, 0.001, LONGEST_TIME_LIMIT) or None,
        limits.integer("memory", 0, 1, LARGEST_MEMORY_LIMIT) or None,
        limits.integer("output", 0, 1, LARGEST_MEMORY_LIMIT) or None,
    )


def read_comparison(fields: Fields) -> Comparison:
    if isinstance(fields.values.get("compare"), dict):
        tolerance = fields.section("compare").only(["float"]).require("float").number("float", 0)
        return Comparison(absolute=tolerance, relative=tolerance)
    return COMPARISONS[fields.choice("compare", COMPARISONS, "tokens")]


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
