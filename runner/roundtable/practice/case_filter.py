"""Narrows a problem to the cases that the user asked for."""

import fnmatch
from collections.abc import Iterable

from roundtable.model.problem import Problem
from roundtable.support.errors import JudgeError, suggest


def _matching(names: list[str], wanted: str) -> list[str]:
    if wanted in names:
        return [wanted]
    return fnmatch.filter(names, wanted) + fnmatch.filter(names, f"*/{wanted}")


def select_cases(problem: Problem, samples_only: bool, patterns: Iterable[str]) -> Problem:
    cases = [
        case for case in (*problem.cases, *problem.unanswered) if case.sample or not samples_only
    ]
    if samples_only and not cases:
        raise JudgeError(f"{problem.name} has no samples")
    names = [case.name for case in cases]
    chosen: set[str] = set()
    for wanted in (pattern.removesuffix(".in") for pattern in patterns):
        if not (matches := _matching(names, wanted)):
            raise JudgeError(f"{problem.name} has no case {wanted}{suggest(wanted, names)}")
        chosen.update(matches)
    cases = [case for case in cases if not chosen or case.name in chosen]
    kept = {case.name for case in cases}
    judged = [case for case in problem.cases if case.name in kept]
    unanswered = tuple(case for case in problem.unanswered if case.name in kept)
    problem = problem if len(judged) == len(problem.cases) else problem.narrowed(judged)
    return problem._replace(unanswered=unanswered)
