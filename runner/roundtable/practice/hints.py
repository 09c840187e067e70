"""Notices a failure that comes from the problem's set-up, and finds the flags that settle it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from roundtable.building.program import Program
from roundtable.building.source import Source
from roundtable.judging import named_files
from roundtable.judging.engine import Engine
from roundtable.judging.running import RunOptions, run_cases
from roundtable.loaders.checking import with_comparison
from roundtable.model.problem import Problem
from roundtable.model.results import CaseResult, Result, first_failure

_TOLERANCES = ("1e-9", "1e-6", "1e-4")
_DECIMAL = rb"-?\d*\.?\d+(e[-+]?\d+)?"
_FLUSHES = {
    "python": "print(..., flush=True)",
    "java": "out.flush()",
    "c": "fflush(stdout)",
    "cpp": "std::endl, or fflush(stdout)",
}


class Hint(NamedTuple):
    finding: str
    condition: str = ""  # under which the flags are right
    flags: tuple[str, ...] = ()


def _other_rules(
    problem: Problem, source: Source, failure: CaseResult
) -> Iterator[tuple[Hint, Problem]]:
    names = named_files.named_in(source.text)
    if any(names) and not any(problem.checking.files):
        given = zip(("--input-file", "--output-file"), names, strict=True)
        flags = tuple(word for flag, name in given if name for word in (flag, name))
        finding = f"it passes with the files {' and '.join(filter(None, names))}"
        with_files = problem._replace(checking=problem.checking._replace(files=names))
        yield Hint(finding, "the judge uses them", flags), with_files
    if failure.difference is None:
        return
    expected, got = failure.difference.expected.token(), failure.difference.actual.token()
    if expected != got and expected.lower() == got.lower():
        finding = "only the case of letters differs"
        hint = Hint(finding, "the judge takes any case", ("--compare", "ignore-case"))
        yield hint, with_comparison(problem, "ignore-case")
    if b"." in expected + got and re.fullmatch(_DECIMAL, expected) and re.fullmatch(_DECIMAL, got):
        for error in _TOLERANCES:
            finding = f"the numbers differ only by rounding, within {error}"
            hint = Hint(finding, "the statement allows that error", ("--tolerance", error))
            yield hint, with_comparison(problem, None, float(error))


def _waited_for_ever(failure: CaseResult) -> bool:
    return failure.wall_timeout and not failure.starved and failure.cpu_ms < failure.wall_ms / 2


def find_hint(
    engine: Engine, problem: Problem, source: Source, program: Program, result: Result
) -> Hint | None:
    """Other rules are offered only if the failed cases pass under them."""
    failure = first_failure(result.cases)
    if failure is None:
        return None
    if problem.checking.interactor:
        how = _FLUSHES.get("cpp" if source.language.is_cpp else source.language.key)
        finding = "both sides were waiting to read: flush the output after each line"
        return (
            Hint(finding + (f", with {how}" if how else "")) if _waited_for_ever(failure) else None
        )
    failed = {case.name for case in result.cases if case.failed}
    for hint, other in _other_rules(problem, source, failure):
        cases = [case for case in other.cases if case.name in failed and case.input]
        runs = run_cases(engine, other, program, cases, RunOptions(stop_at_failure=True))
        if runs and not first_failure(runs):
            return hint
    return None
