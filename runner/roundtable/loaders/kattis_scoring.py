"""How the folders of a Kattis package become a scoring tree."""

import math
from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from roundtable.model.problem import FULL_SCORE, Group
from roundtable.model.scoring import COMBINE
from roundtable.support.schema import Document, Number, Texts, Words, convert, split

_PASSES = {
    "worst_error": "all",
    "first_error": "all",
    "no_errors": "all",
    "always_accept": "always",
}
_Score = Annotated[float, Meta(ge=-1e9, le=1e9)]


class LegacyScoring(Struct):
    on_reject: Literal["break", "continue"] = "break"
    grading: Literal["default", "custom"] = "default"
    grader_flags: Words = ()
    accept_score: _Score = 1
    reject_score: _Score = 0
    range: Words = ()


class CurrentScoring(Struct):
    max_score: Number | Literal["unbounded"] | None = None
    score_aggregation: Literal["pass-fail", "sum", "min"] | None = None
    require_pass: Texts = ()


def _most(member: str | Group, case_points: float) -> float:
    return member.points if isinstance(member, Group) else case_points


def legacy_group(name: str, members: Sequence[str | Group], settings: Document) -> Group:
    stated = settings.read(LegacyScoring)
    if stated.grading == "custom":
        settings.fail("not supported: custom graders")
    flags = split(stated.grader_flags)
    rule = next((flag for flag in reversed(flags) if flag in ("sum", "avg", "min", "max")), "sum")
    passes = next((_PASSES[flag] for flag in reversed(flags) if flag in _PASSES), "all")
    if "accept_if_any_accepted" in flags and passes == "all":
        passes = "any"
    if "ignore_sample" in flags and not name:
        rule, passes = "last", passes if passes == "always" else "last"
    accept, reject = stated.accept_score, stated.reject_score
    points = convert((split(stated.range) or ["inf"])[-1], float, f"{settings.where}: range")
    if math.isinf(points):
        points = COMBINE[rule]([_most(member, accept) for member in members])
    stop = stated.on_reject == "break"
    return Group(name, tuple(members), points, rule, accept, reject, stop, (), passes, capped=False)


def current_group(name: str, members: Sequence[str | Group], settings: Document) -> Group:
    if name in ("", "sample"):
        points = _most(members[-1], 0) if not name else 0
        return Group(
            name,
            tuple(members),
            points,
            "all" if name else "last",
            passes="all" if name else "last",
        )
    stated = settings.read(CurrentScoring)
    top = name == "secret"
    usual = FULL_SCORE if top and stated.max_score is None else math.inf
    points = stated.max_score if isinstance(stated.max_score, float) else usual
    rule: str = stated.score_aggregation or ("sum" if top else "pass-fail")
    if rule == "pass-fail" and math.isinf(points):
        settings.fail("a pass-fail group needs a max_score")
    case_points = points / len(members) if rule == "sum" else points
    rule = "all" if rule == "pass-fail" else rule
    return Group(
        name,
        tuple(members),
        points,
        rule,
        case_points,
        requires=stated.require_pass,
        checker_points="refused",
    )
