"""Turns the verdicts of cases into a score."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence

from roundtable.model.problem import Group
from roundtable.model.results import CaseResult, GroupScore
from roundtable.model.verdict import Verdict
from roundtable.support.display import printable
from roundtable.support.errors import JudgeError

COMBINE: Mapping[str, Callable[[Sequence[float]], float]] = {
    "sum": math.fsum,
    "avg": lambda scores: math.fsum(scores) / len(scores),
    "min": min,
    "max": max,
    "last": lambda scores: scores[-1],
}


def _reported(case: CaseResult, raw: bytes, most: float) -> float:
    try:
        value = float(raw)
    except ValueError:
        value = math.nan
    if not (math.isfinite(value) and value <= most):
        raise JudgeError(
            f"{case.name}: the checker gave the impossible score {printable(raw).strip()}"
        )
    return value


def _case_score(group: Group, case: CaseResult) -> float:
    if case.verdict != Verdict.AC:
        return group.reject_points
    if case.score and case.score_multiplier:
        raise JudgeError(f"{case.name}: the checker gave both a score and a multiplier")
    if case.score_multiplier:
        return group.case_points * _reported(case, case.score_multiplier, 1)
    if case.score:
        return _reported(case, case.score, group.case_points if group.capped else math.inf)
    if math.isinf(group.case_points):
        raise JudgeError(f"{case.name}: the checker gave no score in an unbounded group")
    return group.case_points


def _score(group: Group, cases: Mapping[str, CaseResult], done: list[GroupScore]) -> GroupScore:
    """A case that did not run counts as failed. Appends every named group to `done`."""
    scores, passes = [], []
    blocked = any(not other.passed for other in done if other.name in group.requires)
    for member in () if blocked else group.members:
        if isinstance(member, Group):
            inner = _score(member, cases, done)
            scores.append(inner.score)
            passes.append(inner.passed)
        else:
            case = cases.get(member, CaseResult(member, Verdict.SKIP))
            scores.append(0.0 if group.rule == "all" else _case_score(group, case))
            passes.append(case.verdict == Verdict.AC)
        if group.stop_at_failure and not passes[-1]:
            break
    by_rule = {"all": all(passes), "any": any(passes), "last": all(passes[-1:]), "always": True}
    passed = by_rule[group.passes] and not blocked
    if group.rule == "all":
        score = group.points if passed else 0.0
    else:
        score = COMBINE[group.rule](scores) if scores else 0.0
    outcome = GroupScore(group.name, round(score, 9), group.points, passed)
    if group.name:
        done.append(outcome)
    return outcome


def score(scoring: Group, cases: Iterable[CaseResult]) -> tuple[GroupScore, tuple[GroupScore, ...]]:
    """The total, and the score of each named group."""
    groups: list[GroupScore] = []
    total = _score(scoring, {case.name: case for case in cases}, groups)
    return total, tuple(groups)
