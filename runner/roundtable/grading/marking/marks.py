"""A student's mark. Where a person has to look first there is none, rather than a zero."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from roundtable.grading.assignment import Assignment, Task
from roundtable.grading.intake.adjustment import Adjustment
from roundtable.grading.intake.gathering import Student
from roundtable.grading.intake.program_choice import Choice
from roundtable.grading.marking.causes import Cause
from roundtable.model.results import CaseResult, Result
from roundtable.model.verdict import Verdict
from roundtable.support.display import count, number


class MarkStatus(StrEnum):
    GRADED = "graded"
    FLAGGED = "flagged"
    MISSING = "missing"


def _was_refused(case: CaseResult) -> bool:
    return case.failed and bool(case.refused)


def _doubt(result: Result, choice: Choice) -> str:
    """Why the result may not be the student's doing."""
    if result.verdict == Verdict.JE:
        return "judge error: " + " ".join(result.message.split())[:300]
    if case := next(filter(_was_refused, result.cases), None):
        return f"{case.verdict} on {case.name}, where isolation refused {case.refused[:200]}"
    return choice.source.doubt if choice.source and result.verdict != Verdict.AC else ""


class Part(NamedTuple):
    task: Task
    choice: Choice
    result: Result | None
    cause: Cause | None = None
    by_hand: float | None = None  # the teacher's mark for it

    @property
    def score(self) -> float | None:
        return self.judged_score if self.by_hand is None else self.by_hand

    @property
    def judged_score(self) -> float | None:
        if self.result is None:
            return None if self.choice.unclear else 0.0
        return None if _doubt(self.result, self.choice) else self._earned(self.result)

    def _earned(self, result: Result) -> float:
        return self.task.weight * result.score / result.max_score

    @property
    def remark(self) -> str:
        result = self.result
        if result is None or not (doubt := _doubt(result, self.choice)):
            return self.choice.why
        unsure = sum(case.verdict == Verdict.JE or _was_refused(case) for case in result.cases)
        if not result.max_score or (result.verdict == Verdict.JE and not unsure):
            return doubt
        otherwise = f"{number(self._earned(result))}/{number(self.task.weight)}"
        condition = f"if {count(unsure, 'doubtful case')} failed" if unsure else "as it was built"
        return f"{otherwise} {condition}; {doubt}"


class Mark(NamedTuple):
    student: Student
    status: MarkStatus
    score: float | None
    raw_score: float | None
    late: bool
    notes: tuple[str, ...]
    parts: Sequence[Part]
    penalty: float = 0  # percent of the raw mark


def adjustment_notes(adjustment: Adjustment) -> Iterator[str]:
    if adjustment.score is not None:
        yield "marked by hand"
    yield from (f"{name} marked by hand" for name in adjustment.scores)
    if adjustment.add:
        yield f"adjusted by {adjustment.add:+g}"
    if adjustment.due:
        yield f"due {adjustment.due}"
    yield from (f"{file} chosen by hand" for file in adjustment.files.values())
    if adjustment.comment:
        yield "comment: " + " ".join(adjustment.comment.split())


def mark(
    assignment: Assignment, student: Student, parts: Sequence[Part], notes: Sequence[str]
) -> Mark:
    late, adjustment = student.late, student.adjustment
    parts = [part._replace(by_hand=adjustment.scores.get(part.task.name)) for part in parts]
    named = len({part.remark for part in parts}) > 1
    remarks = [
        f"{part.task.name}: {part.remark}" if named else part.remark
        for part in parts
        if part.remark
    ]
    raw = None if any(part.score is None for part in parts) else sum(p.score or 0 for p in parts)
    score, penalty = adjustment.score, 0.0
    if score is None and student.late_doubt and raw != 0:
        remarks.append(student.late_doubt)
    elif score is None and raw is not None:
        penalty = assignment.late_policy.penalty(student.overdue) if late else 0
        score = raw * (1 - penalty / 100)
    all_notes = tuple(dict.fromkeys((*remarks, *notes, *adjustment_notes(adjustment))))
    if score is None:
        return Mark(student, MarkStatus.FLAGGED, None, raw, late, all_notes, parts)
    score = max(score + adjustment.add, 0) if adjustment.add else score
    untouched = adjustment.score is None and not (adjustment.scores or adjustment.add)
    status = MarkStatus.MISSING if student.missing and untouched else MarkStatus.GRADED
    return Mark(student, status, score, raw, late, all_notes, parts, penalty)
