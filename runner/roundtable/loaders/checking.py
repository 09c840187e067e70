"""How files and flags say what judges an output: rules of comparison, or a program."""

import re
from pathlib import Path

from roundtable.model.problem import Comparison, Problem, Unused
from roundtable.support.files import walk
from roundtable.support.text import read_bytes

PROTOCOLS = ("kattis", "testlib")
COMPARISONS = {
    "tokens": Comparison(),
    "exact": Comparison(exact_space=True),
    "ignore-case": Comparison(ignore_case=True),
    **{part: Comparison(only=part) for part in ("numbers", "contains", "regex")},
}
# Above these a tolerance passes nearly any number, and has most likely lost a minus sign.
_SENSELESS = {"relative": 1, "absolute": 1000}
_INCLUDES_TESTLIB = rb'(?m)^[^\w\n/]*#\s*include\s*["<][^">\n]*testlib\.h[">]'
_IDLE_CHECKER = "a Kattis interactor decides alone; under --protocol testlib the checker follows it"


def with_comparison(
    problem: Problem,
    text: str | None,
    either: float | None = None,
    absolute: float | None = None,
    relative: float | None = None,
) -> Problem:
    """A tolerance keeps the problem's rules for text, and ignoring case keeps its tolerance."""
    absolute, relative = (either if error is None else error for error in (absolute, relative))
    doubts = dict.fromkeys(
        f"{problem.name}: a tolerance of {error:g} passes nearly any number; "
        f"did you mean {1 / error:g}?"
        for kind, error in (("relative", relative), ("absolute", absolute))
        if error is not None and error > _SENSELESS[kind]
    )

    def change(own: Comparison) -> Comparison:
        rules = COMPARISONS[text] if text else own
        if absolute is not None or relative is not None:
            return rules._replace(absolute=absolute, relative=relative)
        if text == "ignore-case":
            return own._replace(ignore_case=True, exact_space=False)
        if text == "numbers":
            return rules._replace(absolute=own.absolute, relative=own.relative)
        return rules

    return problem.recompared(change)._replace(warnings=(*problem.warnings, *doubts))


def compare_key(rules: Comparison) -> object:
    """As a YAML file states them."""
    text = "exact" if rules.exact_space else "ignore-case" if rules.ignore_case else "tokens"
    text = rules.only or text
    errors = {"absolute": rules.absolute, "relative": rules.relative}
    if rules.absolute == rules.relative:
        errors = {"float": rules.absolute}
    stated = {key: error for key, error in errors.items() if error is not None}
    return {**stated, "text": text} if stated and text != "tokens" else stated or text


def _includes_testlib(program: Path) -> bool:
    """A mention in a comment or in a Python script says nothing of the protocol."""
    files = walk(program) if program.is_dir() else [program]
    return any(
        re.search(_INCLUDES_TESTLIB, read_bytes(file).replace(b"\0", b""))  # NUL: UTF-16
        for file in files
        if file.is_file() and file.suffix.lower().startswith((".c", ".h"))
    )


def judged_by(
    problem: Problem,
    checker: Path | None,
    interactor: Path | None,
    protocol: str | None = None,
    full_points: float | None = None,
) -> Problem:
    """Unless the protocol is stated, it shows in what the programs include.

    In doubt it is Kattis's, whose statuses 42 and 43 no program gives by accident.
    """
    programs = filter(None, (checker, interactor))
    testlib = protocol == "testlib" if protocol else any(map(_includes_testlib, programs))
    checking = problem.checking._replace(
        checker=checker,
        interactor=interactor,
        testlib=testlib,
        full_points=full_points or problem.checking.full_points,
    )
    unused = [entry for entry in problem.unused if entry.reason != _IDLE_CHECKER]
    if checker and interactor and not testlib:
        unused.append(Unused(checker.name, _IDLE_CHECKER))
    return problem._replace(checking=checking, unused=tuple(unused))
