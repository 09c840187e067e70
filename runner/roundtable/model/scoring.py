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


def _reported(case: CaseResult, raw: bytes, least: float, most: float) -> float:
    try:
        value = float(raw)
    except ValueError:
        value = math.nan
    if not (math.isfinite(value) and least <= value <= most + 1e-9):
        why = f"{case.name}: the checker gave the impossible score {printable(raw).strip()}"
        if raw is case.score and 0 < most < value:
            why += f"; the case is worth {most:g}. For another scale, give --full-points"
        raise JudgeError(why)
    return min(value, most)


def _case_score(group: Group, case: CaseResult, worth: float) -> float:
    """Part of testlib's points is WA with a multiplier. Kattis gives points only with AC."""
    if case.score and case.score_multiplier:
        raise JudgeError(f"{case.name}: the checker gave both a score and a multiplier")
    if case.verdict != Verdict.AC and not (case.verdict == Verdict.WA and case.score_multiplier):
        if case.score and group.capped and _reported(case, case.score, 0, math.inf):
            raise JudgeError(f"{case.name}: the checker rejected the output, yet gave it a score")
        return group.reject_points
    if case.score:
        bounds = (0, worth) if group.capped else (-math.inf, math.inf)
        return _reported(case, case.score, *bounds)
    if math.isinf(worth):
        raise JudgeError(f"{case.name}: the checker gave no score in an unbounded group")
    return worth * (_reported(case, case.score_multiplier, 0, 1) if case.score_multiplier else 1)


def _member_score(group: Group, case: CaseResult) -> float:
    """Under the rule "all", each case stands for the whole group."""
    if group.rule != "all":
        return _case_score(group, case, group.case_points)
    if group.checker_points == "multipliers" or not group.points:
        case = case._replace(score=b"")
    elif group.checker_points == "refused":
        if case.verdict != Verdict.AC:
            return 0.0
        if case.score or _case_score(group, case, 1) < 1:
            where = f"the group {group.name}" if group.name else "the problem"
            raise JudgeError(f"{case.name}: the checker gave a score, but {where} is pass-fail")
    return _case_score(group, case, group.points)


def _score(group: Group, cases: Mapping[str, CaseResult], done: list[GroupScore]) -> GroupScore:
    """A case that did not run counts as failed. Appends every named group to `done`."""
    scores, passes = [], []
    blocked = any(not other.passed for other in done if other.name in group.requires)
    for member in () if blocked else group.members:
        if isinstance(member, Group):
            inner = _score(member, cases, done)
            scores.append(group.points * inner.passed if group.rule == "all" else inner.score)
            passes.append(inner.passed)
        else:
            case = cases.get(member, CaseResult(member, Verdict.SKIP))
            scores.append(_member_score(group, case))
            passes.append(case.verdict == Verdict.AC)
        if group.stop_at_failure and not passes[-1]:
            break
    by_rule = {"all": all(passes), "any": any(passes), "last": all(passes[-1:]), "always": True}
    passed = by_rule[group.passes] and not blocked
    if group.rule == "all":
        score = min(scores, default=0.0 if blocked else group.points)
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
