"""grades.csv: every student's marks, for the teacher."""

from collections.abc import Iterator, Sequence

from roundtable.grading.assignment import Assignment
from roundtable.reports.classroom.rows import Row, figure
from roundtable.support.display import number
from roundtable.support.sheets import to_csv


def grades(assignment: Assignment, rows: Sequence[Row]) -> bytes:
    def lines() -> Iterator[list[str]]:
        details = [
            f"{task.name} {column}" for task in assignment.tasks for column in ("score", "verdict")
        ]
        yield [
            "student",
            "score",
            "max_score",
            "raw_score",
            "late",
            "status",
            "id",
            "name",
            *details,
            "notes",
        ]
        for row in rows:
            totals = figure(row.score), number(assignment.max_score), figure(row.raw_score)
            parts = (text for cell in row.cells for text in (figure(cell.score), cell.verdict))
            yield [
                row.student,
                *totals,
                "yes" if row.late else "no",
                row.status,
                row.id,
                row.name,
                *parts,
                row.notes,
            ]

    return to_csv(lines())
