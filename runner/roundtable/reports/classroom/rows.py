"""The marks of a class, in the brief form that every sheet and summary is made from."""

from typing import NamedTuple

from roundtable.grading.assignment import Assignment
from roundtable.grading.intake.adjustment import Adjustment
from roundtable.grading.marking.marks import Mark, MarkStatus
from roundtable.model.verdict import Verdict
from roundtable.reports.classroom.failures import Failure, failure_of
from roundtable.support.display import number


class Cell(NamedTuple):
    """One problem of one student."""

    score: float | None
    verdict: str
    cases: tuple[Verdict, ...]
    failure: Failure | None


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
    team: str
    listed_ids: tuple[str, ...]

    @property
    def shown_name(self) -> str:
        return self.name or self.student

    @property
    def shown_id(self) -> str:
        return self.roster_id or self.id


def row_of(mark: Mark) -> Row:
    cells = []
    for part in mark.parts:
        cases = part.result.cases if part.result else ()
        verdict = part.result.verdict if part.result else ""
        verdicts = tuple(case.verdict for case in cases)
        cells.append(Cell(part.score, verdict, verdicts, failure_of(part)))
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
        who.group,
        who.listed_ids,
    )


def scale(assignment: Assignment, points: float | None) -> float:
    """What turns a score into a mark in a column of so many points."""
    return points / assignment.max_score if points and assignment.max_score else 1


def figure(score: float | None) -> str:
    return "" if score is None else number(score)
