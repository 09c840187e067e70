"""A student's mark. Where a person has to look first there is none, rather than a zero."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from roundtable.grading.assignment import Assignment, Task
from roundtable.grading.intake.gathering import Student
from roundtable.grading.intake.program_choice import Choice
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

    @property
    def score(self) -> float | None:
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
