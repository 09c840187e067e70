"""The marks of a class, in the brief form that every sheet and summary is made from."""

from typing import NamedTuple

from roundtable.grading.assignment import Assignment
from roundtable.grading.intake.adjustment import Adjustment
from roundtable.grading.marking.marks import Mark, MarkStatus
from roundtable.model.results import describe, first_failure
from roundtable.model.verdict import Verdict
from roundtable.support.display import number


class Cell(NamedTuple):
    """One problem of one student."""

    score: float | None
    verdict: str
    cases: tuple[Verdict, ...]
    failure: str  # the same text for students who went wrong in the same way


class Row(NamedTuple):
    """A mark without its sources and outputs: small enough to keep for the whole class."""

    student: str
    id: str
    name: str
    status: MarkStatus
    score: float | None
    raw_score: float | None
    late: bool
    notes: str
    cells: tuple[Cell, ...]
    roster_id: str
    worksheet_id: str
    penalty: float  # percent
    adjustment: Adjustment


def row_of(mark: Mark) -> Row:
    cells = []
    for part in mark.parts:
        cases = part.result.cases if part.result else ()
        verdict = part.result.verdict if part.result else ""
        failure = "does not compile" if verdict == Verdict.CE else ""
        if case := first_failure(cases):
            failed = sum(other.failed for other in cases)
            failure = f"fails {failed} of {len(cases)}, first with {describe(case)[:160]}"
        cells.append(Cell(part.score, verdict, tuple(case.verdict for case in cases), failure))
    who = mark.student
    return Row(
        who.name,
        who.id,
        who.full_name,
        mark.status,
        mark.score,
        mark.raw_score,
        mark.late,
        "; ".join(mark.notes),
        tuple(cells),
        who.roster_id,
        who.worksheet_id,
        mark.penalty,
        who.adjustment,
    )


def scale(assignment: Assignment, points: float | None) -> float:
    """What turns a score into a mark in a column of so many points."""
    return points / assignment.max_score if points and assignment.max_score else 1


def figure(score: float | None) -> str:
    return "" if score is None else number(score)
