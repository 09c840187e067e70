"""How a mark came about, in the student's language."""

from collections.abc import Callable, Iterator

from roundtable.grading.assignment import Assignment
from roundtable.grading.marking.marks import Mark
from roundtable.reports.classroom.korean import in_korean
from roundtable.support.display import count, number

Say = Callable[[str], str]


def speaker(language: str) -> Say:
    return in_korean if language == "ko" else str


def _sentences(assignment: Assignment, mark: Mark) -> Iterator[str]:
    if mark.score is None:
        yield "Not marked yet: your teacher has to look at this submission."
        return
    total = f"Score: {number(mark.score)}/{number(assignment.max_score)}"
    if mark.penalty and mark.raw_score is not None:
        total += f" ({number(mark.raw_score)} less {number(mark.penalty)}% for lateness)"
    yield total
    policy, overdue, adjustment = (
        assignment.late_policy,
        mark.student.overdue,
        mark.student.adjustment,
    )
    if mark.penalty and policy.daily and overdue:
        yield f"Late by {count(policy.days(overdue), 'day')}."
    if adjustment.due:
        yield f"Your deadline was {adjustment.due}."
    yield from (f"Your teacher marked {name} by hand." for name in adjustment.scores)
    if adjustment.score is not None:
        yield f"Your teacher set the mark to {number(adjustment.score)}."
    if add := adjustment.add:
        yield f"Your teacher {'added' if add > 0 else 'took off'} {number(abs(add))}."


def mark_lines(assignment: Assignment, mark: Mark, say: Say) -> list[str]:
    comment = mark.student.adjustment.comment
    remark = [f"{say('Comment:')} {comment}"] if comment else []
    return [*map(say, _sentences(assignment, mark)), *remark]
