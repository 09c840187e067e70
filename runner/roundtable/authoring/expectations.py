"""Holds a program that comes with a problem to the verdicts and score declared for it."""

import re
from collections.abc import Iterator, Sequence

from roundtable.model import scoring
from roundtable.model.problem import Expectation, Problem
from roundtable.model.results import CaseResult, describe, first_failure
from roundtable.model.verdict import Verdict
from roundtable.support.display import number

_NOT_IN_KATTIS = frozenset({Verdict.MLE, Verdict.OLE})


def _score_faults(
    problem: Problem, rule: Expectation, cases: Sequence[CaseResult]
) -> Iterator[str]:
    total, groups = scoring.score(problem.scoring, cases)
    if rule.partial and not (total.score < total.max_score and (total.passed or total.score > 0)):
        yield f"must get part of the score, but gets {number(total.score)}"
    for group in [g for g in groups if re.fullmatch(rule.cases, g.name)] if rule.cases else [total]:
        if rule.score and not rule.score[0] - 1e-6 <= group.score <= rule.score[1] + 1e-6:
            yield f"must score {rule.score[0]:g} to {rule.score[1]:g}, but scores {group.score:g}"


def unmet(problem: Problem, rule: Expectation, results: Sequence[CaseResult]) -> Iterator[str]:
    def names(verdicts: frozenset[Verdict]) -> str:
        return " or ".join(
            sorted(verdicts - _NOT_IN_KATTIS if problem.by_kattis_rules else verdicts)
        )

    cases = [case for case in results if re.fullmatch(rule.cases or ".*", case.name)]
    if stray := next((case for case in cases if case.verdict not in rule.permitted), None):
        yield f"may get only {names(rule.permitted)}, but gets {describe(stray)}"
    elif cases and not any(case.verdict in rule.required for case in cases):
        failure = first_failure(cases)
        verdict = failure.verdict if failure else Verdict.AC
        yield f"must get {names(rule.required)} on some case, but gets {verdict}"
    if rule.message and not any(rule.message in case.message for case in cases):
        yield f"no message of the checker holds {rule.message!r}"
    if rule.partial or rule.score:
        yield from _score_faults(problem, rule, results)
