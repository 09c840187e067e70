"""canvas.csv. Canvas's import posts blanks too, so a student without a mark has no row."""

from collections.abc import Sequence

from roundtable.grading.assignment import Assignment
from roundtable.grading.intake.canvas_export import STUDENT_COLUMNS, title_of
from roundtable.grading.intake.class_lists import ClassLists
from roundtable.reports.classroom.column import Column, Review
from roundtable.reports.classroom.ledger import Ledger, Overwrite
from roundtable.reports.classroom.rows import Row, scale
from roundtable.support.display import number
from roundtable.support.files import digest
from roundtable.support.sheets import Verbatim, as_typed, to_csv

FILE = "canvas.csv"


def sheet(
    assignment: Assignment,
    rows: Sequence[Row],
    lists: ClassLists,
    ledger: Ledger,
    overwrite: Overwrite | None,
    review: Review,
) -> bytes:
    existing = lists.column
    heading = existing.heading if existing else assignment.name
    points = existing.points if existing else lists.points or assignment.max_score
    column = Column(
        FILE,
        f"canvas/{title_of(heading)}",
        scale(assignment, points),
        digest(lists.roster and lists.roster.rows),
        ledger,
        overwrite,
        review,
    )
    lines = [
        [*STUDENT_COLUMNS, Verbatim(heading) if existing else heading],
        ["Points Possible", "", "", "", "", number(points)],
    ]
    has_export = lists.has_export
    for row in rows:
        id_ = row.roster_id if has_export else row.id
        if has_export and not id_:
            column.keep(row, "", "not in the export")
            continue
        held = existing.cells[id_] if existing else ""
        mark = (
            column.mark(row, id_, held) if existing else column.unseen_mark(row, id_ or row.student)
        )
        if mark or held:
            lines.append([row.name or row.student, id_, "", "", "", mark or as_typed(held)])
    return to_csv(lines)
