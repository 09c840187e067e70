"""A student's mark. Where a person has to look first there is none, rather than a zero."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from roundtable.grading.assignment import Assignment, Task
from roundtable.grading.intake.gathering import Student
from roundtable.grading.intake.program_choice import Choice
from roundtable.model.results import Result
from roundtable.model.verdict import Verdict


class MarkStatus(StrEnum):
    GRADED = "graded"
    FLAGGED = "flagged"
    MISSING = "missing"


class Part(NamedTuple):
    task: Task
    choice: Choice
    result: Result | None

    @property
    def score(self) -> float | None:
        if self.result is None:
            return None if self.choice.unclear else 0.0
        if self.result.verdict == Verdict.JE:
            return None
        return self.task.weight * self.result.score / self.result.max_score

    @property
    def remark(self) -> str:
        if self.result and self.result.verdict == Verdict.JE:
            return "judge error: " + " ".join(self.result.message.split())[:300]
        return self.choice.why


class Mark(NamedTuple):
    student: Student
    status: MarkStatus
    score: float | None
    raw_score: float | None
    late: bool
    notes: tuple[str, ...]
    parts: Sequence[Part]


def mark(
    assignment: Assignment, student: Student, parts: Sequence[Part], notes: Sequence[str]
) -> Mark:
    late = student.late
    named = len({part.remark for part in parts}) > 1
    remarks = [
        f"{part.task.name}: {part.remark}" if named else part.remark
        for part in parts
        if part.remark
    ]
    all_notes = tuple(dict.fromkeys((*remarks, *notes)))
    if any(part.score is None for part in parts):
        return Mark(student, MarkStatus.FLAGGED, None, None, late, all_notes, parts)
    raw = sum(part.score or 0 for part in parts)
    score = raw * (1 - assignment.late_penalty / 100) if late else raw
    status = MarkStatus.MISSING if student.missing else MarkStatus.GRADED
    return Mark(student, status, score, raw, late, all_notes, parts)
