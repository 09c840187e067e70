"""A student's mark. Where a person has to look first there is none, rather than a zero."""

from collections.abc import Sequence
from typing import NamedTuple

from roundtable.grading.assignment import Assignment, Task
from roundtable.grading.gathering import Student
from roundtable.grading.selection import Choice
from roundtable.model import Verdict
from roundtable.results import Result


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
    status: str  # graded, missing or flagged
    score: float | None
    raw_score: float | None
    late: bool
    notes: tuple[str, ...]
    parts: Sequence[Part]


def mark(
    assignment: Assignment, student: Student, parts: Sequence[Part], notes: Sequence[str]
) -> Mark:
    late = student.late or bool(assignment.due and student.time and student.time > assignment.due)
    named = len({part.remark for part in parts}) > 1
    remarks = [f"{part.task.name}: " * named + part.remark for part in parts if part.remark]
    all_notes = tuple(dict.fromkeys((*remarks, *notes)))
    if any(part.score is None for part in parts):
        return Mark(student, "flagged", None, None, late, all_notes, parts)
    raw = sum(part.score or 0 for part in parts)
    score = raw * (1 - assignment.late_penalty / 100 * late)
    return Mark(
        student, "missing" if student.missing else "graded", score, raw, late, all_notes, parts
    )
