"""The sheets of marks: grades.csv, and those that Canvas and Moodle import."""

import re
from collections.abc import Iterator, Sequence

from roundtable.grading.assignment import Assignment
from roundtable.grading.intake.worksheet import Worksheet
from roundtable.grading.marking.marks import MarkStatus
from roundtable.reports.classroom.rows import Row, figure
from roundtable.support.display import number
from roundtable.support.names import match_key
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


def canvas(assignment: Assignment, rows: Sequence[Row], known_headings: Sequence[str]) -> bytes:
    """A gradebook export, given as the roster, supplies the heading of an existing assignment."""
    same = (
        title
        for title in known_headings
        if match_key(re.sub(r" \(\d+\)$", "", title)) == match_key(assignment.name)
    )
    top = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", next(same, assignment.name)]
    possible = ["Points Possible", "", "", "", "", number(assignment.max_score)]
    return to_csv(
        [
            top,
            possible,
            *([row.name or row.student, row.id, "", "", "", figure(row.score)] for row in rows),
        ]
    )


def _comment(assignment: Assignment, row: Row) -> str:
    parts = [
        f"{task.name}: {figure(cell.score)}/{number(task.weight)} {cell.verdict}".strip()
        for task, cell in zip(assignment.tasks, row.cells, strict=True)
    ]
    late = (
        [f"late: -{number(assignment.late_penalty)}%"]
        if row.late and assignment.late_penalty
        else []
    )
    return ", ".join(parts + late) if row.status == MarkStatus.GRADED else ""


def moodle(assignment: Assignment, rows: Sequence[Row], worksheet: Worksheet | None) -> bytes:
    if worksheet is None:
        top = ["Identifier", "Full name", "Grade", "Last modified (grade)", "Feedback comments"]
        return to_csv(
            [
                top,
                *(
                    [
                        row.id and f"Participant {row.id}",
                        row.name or row.student,
                        figure(row.score),
                        "-",
                        _comment(assignment, row),
                    ]
                    for row in rows
                ),
            ]
        )
    lines = {id_: list(cells) for id_, cells in worksheet.rows.items()}
    for row in rows:
        cells = lines.get(row.id)
        if (
            cells is None
            or row.score is None
            or (row.status == MarkStatus.MISSING and cells[worksheet.grade])
        ):
            continue
        most = worksheet.maximum
        grade = number(
            row.score * most / assignment.max_score if most and assignment.max_score else row.score
        )
        cells[worksheet.grade] = grade.replace(".", worksheet.decimal_mark)
        if worksheet.feedback is not None and not cells[worksheet.feedback]:
            cells[worksheet.feedback] = _comment(assignment, row)
    return to_csv([worksheet.headings, *lines.values()])
