"""The keys that problem folders, workspaces and assignments spell the same way."""

import re
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, field

from roundtable.loaders.checking import with_comparison
from roundtable.model.problem import LARGEST_MEMORY_LIMIT, LONGEST_TIME_LIMIT, Problem
from roundtable.support.errors import JudgeError
from roundtable.support.schema import Keys, Number, Texts, Words, split

Seconds = Annotated[float, Meta(ge=0.001, le=LONGEST_TIME_LIMIT)]
Mebibytes = Annotated[int, Meta(ge=1, le=LARGEST_MEMORY_LIMIT)]
Protocol = Annotated[
    Literal["kattis", "testlib", ""],
    Meta(description="How the checker or interactor is called; else its includes decide."),
]
FullPoints = Annotated[
    Annotated[float, Meta(ge=1e-9, le=1e9)] | None,
    Meta(description="The points that the checker gives for a wholly right output."),
]


class StatedLimits(Keys, frozen=True):
    time: Annotated[Seconds | None, Meta(description="Seconds of CPU for one case.")] = None
    memory: Annotated[Mebibytes | None, Meta(description="MiB of memory.")] = None
    output: Annotated[Mebibytes | None, Meta(description="MiB of output.")] = None

    def applied_to(self, problem: Problem) -> Problem:
        return problem.with_limits(self.time, self.memory, self.output)


class StatedRules(Keys, frozen=True, kw_only=True):
    provide: Annotated[
        Texts, Meta(description="Your files, which replace the student's of the same name.")
    ] = ()
    flags: Annotated[Words, Meta(description="More flags for the C or C++ compiler.")] = ()
    forbid: Annotated[
        Texts, Meta(description="Headers such as <stack>, imports and functions.")
    ] = ()
    ignore_exit_status: Annotated[
        bool, Meta(description="Judge a program that ends by itself by its output alone.")
    ] = False


def existing_file(name: str, stated_in: Path, key: str) -> Path:
    """Beside the file that names it."""
    path = stated_in.parent / name.strip().replace("\\", "/")
    if not path.exists():
        raise JudgeError(f"{stated_in}: {key}: {path} is missing")
    return path


def with_stated_rules(problem: Problem, stated: StatedRules, file: Path) -> Problem:
    def provided(name: str) -> Path:
        among_tests = problem.path / name
        if among_tests.is_file() and not (file.parent / name).exists():
            return among_tests
        if (path := existing_file(name, file, "provide")).is_dir():
            raise JudgeError(f"{file}: provide: {name} is a folder; list its files")
        return path

    forbidden = tuple(name.strip().removesuffix("()") for name in stated.forbid)
    for name in forbidden:
        if not re.fullmatch(r"<[\w./+-]+>|\w+(?:(?:\.|::)\w+)*", name):
            raise JudgeError(f"{file}: forbid: {name} is neither a <header> nor a name")
    rules = problem.rules._replace(
        provided=tuple(map(provided, stated.provide)),
        flags=split(stated.flags),
        forbidden=forbidden,
    )
    checking = problem.checking._replace(any_status=stated.ignore_exit_status)
    return problem._replace(rules=rules, checking=checking)


_Text = Literal["tokens", "exact", "ignore-case", "numbers", "contains", "regex"]


class Tolerance(Keys, frozen=True):
    either: Annotated[
        Number | None, Meta(description="The error allowed in a number, absolute or relative.")
    ] = field(name="float", default=None)
    absolute: Annotated[Number | None, Meta(description="The absolute error allowed.")] = None
    relative: Annotated[
        Number | None, Meta(description="The error allowed, as a fraction of the answer.")
    ] = None
    text: Annotated[_Text | None, Meta(description="How all else is compared.")] = None


Compare = _Text | Tolerance


def with_compare(problem: Problem, compare: Compare, where: object) -> Problem:
    """`where` is the file that holds the key."""
    if not isinstance(compare, Tolerance):
        return with_comparison(problem, compare)
    errors = compare.either, compare.absolute, compare.relative
    if errors == (None, None, None):
        raise JudgeError(f"{where}: compare: needs float, absolute or relative")
    return with_comparison(problem, compare.text, *errors)
