"""Finds the results that version 1 of the store holds, and picks those that can still be trusted.

That version recorded neither load nor what isolation refused. Passing over a sound result only
costs a run, so any sign of either is enough.
"""

import re

from roundtable.building.source import Source
from roundtable.grading.marking.store import BUILD
from roundtable.model.problem import Case, Problem
from roundtable.model.results import CaseResult
from roundtable.model.verdict import Verdict
from roundtable.support.files import digest, sha256

_ASKS_THE_SYSTEM = rb"(?i)te?mp(?:file|nam|dir)|mk[sd]?temp|/tmp|open|fstream|fork|process|rlimit"
_NOT_THE_SOURCE = r"compile limit|not permitted|denied|No such file|\bld\b|collect2"


class _Repr(str):
    """Stands in a key for a record as that version printed it."""

    __slots__ = ()

    def __repr__(self) -> str:
        return str(self)


def program_key(task_name: str, source: Source, compile_seconds: float, isolate: bool) -> str:
    recipe = source.language.compile, source.language.run
    files = sorted(source.files.items())
    return digest(
        task_name, recipe, files, source.main, (compile_seconds, isolate), *source.particulars()
    )


def case_key(problem: Problem, case: Case) -> str | None:
    """None where the rules have changed since: checkers, exact comparison and a tolerance of 0."""
    checking, limits, comparison = problem.checking, problem.limits, case.comparison
    strict = comparison.exact_space or 0 in (comparison.absolute, comparison.relative)
    newer = comparison.only or checking.any_status or case.files
    if checking.checker or checking.interactor or strict or newer:
        return None
    limits_text = f"Limits(time={limits.time}, memory={limits.memory}, output={limits.output})"
    comparison_text = (
        f"Comparison(ignore_case={comparison.ignore_case}, exact_space=False, "
        f"absolute={comparison.absolute}, relative={comparison.relative})"
    )
    return digest(
        digest(_Repr(limits_text), checking.testlib, checking.clean_text, False, []),
        *(path and sha256(path) for path in (case.input, case.answer)),
        _Repr(comparison_text),
        case.arguments,
        case.checker_arguments,
    )


def still_holds(test: str, result: CaseResult, source: Source) -> bool:
    if result.verdict == Verdict.AC:
        return test != BUILD
    # How several files, or Java's classes, make a program has changed too.
    if len(source.files) > 1 or source.language.family == "java":
        return False
    if test == BUILD:
        return result.verdict == Verdict.CE and not re.search(_NOT_THE_SOURCE, result.message)
    printed_something_else = result.difference and result.difference.actual.after
    return bool(
        result.verdict == Verdict.WA
        and printed_something_else
        and not result.stderr
        and not re.search(_ASKS_THE_SYSTEM, source.files[source.main])
    )
