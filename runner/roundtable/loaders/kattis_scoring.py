"""How the folders of a Kattis package become a scoring tree."""

import math
from collections.abc import Sequence

from roundtable.model.problem import FULL_SCORE, Group
from roundtable.model.scoring import COMBINE
from roundtable.support.schema import Fields

_PASSES = {
    "worst_error": "all",
    "first_error": "all",
    "no_errors": "all",
    "always_accept": "always",
}


def _most(member: str | Group, case_points: float) -> float:
    return member.points if isinstance(member, Group) else case_points


def legacy_group(name: str, members: Sequence[str | Group], fields: Fields) -> Group:
    if fields.choice("grading", ("default", "custom"), "default") == "custom":
        fields.fail("not supported: custom graders")
    flags = fields.words("grader_flags")
    rule = next((flag for flag in reversed(flags) if flag in ("sum", "avg", "min", "max")), "sum")
    passes = next((_PASSES[flag] for flag in reversed(flags) if flag in _PASSES), "all")
    if "accept_if_any_accepted" in flags and passes == "all":
        passes = "any"
    if "ignore_sample" in flags and not name:
        rule, passes = "last", passes if passes == "always" else "last"
    accept, reject = (
        fields.number("accept_score", 1, low=-1e9),
        fields.number("reject_score", 0, low=-1e9),
    )
    stated = Fields({"range": (fields.words("range") or ["inf"])[-1]}, fields.where)
    points = stated.number("range", 0, -math.inf, math.inf)
    if math.isinf(points):
        points = COMBINE[rule]([_most(member, accept) for member in members])
    stop = fields.choice("on_reject", ("break", "continue"), "break") == "break"
    return Group(name, tuple(members), points, rule, accept, reject, stop, (), passes, capped=False)


def current_group(name: str, members: Sequence[str | Group], fields: Fields) -> Group:
    if name in ("", "sample"):
        points = _most(members[-1], 0) if not name else 0
        return Group(
            name,
            tuple(members),
            points,
            "all" if name else "last",
            passes="all" if name else "last",
        )
    top = name == "secret"
    unbounded = fields.text("max_score", "100" if top else "unbounded") == "unbounded"
    points = math.inf if unbounded else fields.number("max_score", FULL_SCORE)
    rule = fields.choice(
        "score_aggregation", ("pass-fail", "sum", "min"), "sum" if top else "pass-fail"
    )
    if rule == "pass-fail" and unbounded:
        fields.fail("a pass-fail group needs a max_score")
    case_points = points / len(members) if rule == "sum" else points
    rule = "all" if rule == "pass-fail" else rule
    return Group(
        name, tuple(members), points, rule, case_points, requires=fields.texts("require_pass")
    )
