"""The sum that leads from a student's problems to the mark, for the teacher."""

from collections.abc import Iterator
from datetime import timedelta
from typing import NamedTuple

from roundtable.grading.assignment import Assignment
from roundtable.grading.late_policy import LatePolicy
from roundtable.grading.marking.marks import Mark, Part
from roundtable.model.verdict import Verdict
from roundtable.reports.classroom.case_labels import MEANINGS
from roundtable.support.display import count, number


class Step(NamedTuple):
    title: str
    points: str
    why: str = ""


def out_of(score: float | None, most: float) -> str:
    return f"{'?' if score is None else number(score)} of {number(most)}"


def _signed(change: float) -> str:
    return ("+" if change > 0 else "\N{MINUS SIGN}") + number(abs(change)) if change else "0"


def _duration(time: timedelta) -> str:
    hours, seconds = divmod(time.seconds, 3600)
    amounts = {"day": time.days, "hour": hours, "minute": seconds // 60, "second": seconds % 60}
    return " ".join([count(amount, unit) for unit, amount in amounts.items() if amount][:2])


def _outcome(part: Part) -> str:
    result = part.result
    if result is None or part.judged_score is None:
        return part.remark
    if not result.cases:
        return MEANINGS[result.verdict]
    passed = sum(case.verdict == Verdict.AC for case in result.cases)
    return f"passes {passed} of {count(len(result.cases), 'case')}"


def _problem(part: Part) -> Step:
    why = _outcome(part)
    if part.by_hand is not None:
        judged = "no mark" if part.judged_score is None else number(part.judged_score)
        why = f"marked by hand; grading gave {judged}: {why}"
    return Step(part.task.name, out_of(part.score, part.task.weight), why)


def _lateness(policy: LatePolicy, mark: Mark) -> Step:
    overdue = mark.student.overdue
    title = f"Late by {_duration(overdue)}" if overdue else "Late"
    if mark.student.adjustment.score is not None:
        return Step(title, "", "no penalty applies to a mark set by hand")
    if mark.score is None or mark.raw_score is None:
        return Step(title, "?", mark.student.late_doubt)
    if not mark.penalty:
        return Step(title, "0", "no penalty")
    why = f"{number(mark.penalty)}% of {number(mark.raw_score)}"
    if policy.daily and overdue:
        why += f": {count(policy.days(overdue), 'day')} at {number(policy.percent)}% a day"
        if policy.days(overdue) * policy.percent > policy.cap:
            why += f", capped at {number(policy.cap)}%"
    return Step(title, _signed(-mark.raw_score * mark.penalty / 100), why)


def _changes(assignment: Assignment, mark: Mark) -> Iterator[Step]:
    adjustment = mark.student.adjustment
    if due := adjustment.due or mark.student.extension:
        yield Step("Extension", "", f"due {due}")
    if mark.late:
        yield _lateness(assignment.late_policy, mark)
    if adjustment.score is not None:
        points = out_of(adjustment.score, assignment.max_score)
        yield Step("Set by hand", points, "in place of the above")
    if adjustment.add:
        floor = "a mark stops at 0" if mark.score == 0 else ""
        yield Step("Adjusted by hand", _signed(adjustment.add), floor)


def mark_steps(assignment: Assignment, mark: Mark) -> list[Step]:
    """The last is the mark."""
    steps, changes = list(map(_problem, mark.parts)), list(_changes(assignment, mark))
    if changes and len(steps) > 1:
        steps.append(Step("Together", out_of(mark.raw_score, assignment.max_score)))
    why = "flagged: no mark goes out yet" if mark.score is None else ""
    return [*steps, *changes, Step("Mark", out_of(mark.score, assignment.max_score), why)]
