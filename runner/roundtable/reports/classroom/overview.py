"""What `judge grade` prints."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from roundtable.grading.assignment import Assignment
from roundtable.grading.marking.grader import Effort
from roundtable.grading.marking.marks import MarkStatus
from roundtable.reports.classroom.column import Review
from roundtable.reports.classroom.rows import Row
from roundtable.reports.classroom.similar import SimilarPair
from roundtable.reports.console import Console
from roundtable.reports.machine import mark_value, whole
from roundtable.support.display import count, number, printable

_LISTED = 12


def _show_review(console: Console, review: Review) -> None:
    for kept in review.kept[:_LISTED]:
        value = " ".join(kept.value.split())[:40] or "empty"
        instead = f", not {kept.computed}" if kept.computed and kept.cell == "mark" else ""
        console.line(
            (f"{'kept':<9}", "yellow"),
            f"{kept.student}: the {kept.cell} in {kept.file} stays {value}{instead}: {kept.reason}",
        )
    if len(review.kept) > _LISTED:
        console.line((f"and {len(review.kept) - _LISTED} more kept cells, in report.html", "dim"))
    for warning in review.warnings:
        console.line((f"{'warning':<9}", "yellow"), warning)


def show(
    console: Console,
    assignment: Assignment,
    rows: Sequence[Row],
    review: Review,
    alike: Sequence[SimilarPair],
    effort: Effort,
    out: Path,
) -> None:
    noted = sorted(
        (row for row in rows if row.notes), key=lambda row: row.status != MarkStatus.FLAGGED
    )
    for row in noted[:_LISTED]:
        console.line(
            (f"{row.status:<9}", "yellow" if row.status == MarkStatus.FLAGGED else "dim"),
            f"{row.student}: {row.notes[:160]}",
        )
    if len(noted) > _LISTED:
        console.line((f"and {len(noted) - _LISTED} more notes, in grades.csv", "dim"))
    _show_review(console, review)
    if alike:
        closest = f"{rows[alike[0].first].student} and {rows[alike[0].second].student}"
        console.line(
            (f"{'similar':<9}", "yellow"),
            f"{count(len(alike), 'pair')}, the closest by {closest}; see {out / 'similar.html'}",
        )
    tally = Counter(row.status for row in rows)
    scores = [row.score or 0 for row in rows if row.status == MarkStatus.GRADED]
    mean = (
        f"; mean {number(sum(scores) / len(scores))} of {number(assignment.max_score)}"
        if scores
        else ""
    )
    console.line(
        (assignment.name, "bold"),
        f": {', '.join(f'{tally[status]} {status}' for status in MarkStatus)}{mean}",
    )
    alone = f", {effort.rerun_alone} again alone" if effort.rerun_alone else ""
    work = f"ran {count(effort.programs, 'program')} on {count(effort.cases, 'case')}{alone}"
    console.line(f"{work}; see {out / 'grades.csv'} and {out / 'report.html'}")


def fields(
    assignment: Assignment,
    rows: Sequence[Row],
    review: Review,
    alike: Sequence[SimilarPair],
    effort: Effort,
    layout: str,
) -> dict[str, object]:
    students = [
        {
            "student": printable(row.student),
            "score": mark_value(row.score),
            "raw_score": mark_value(row.raw_score),
            "late": row.late,
            "late_penalty": whole(row.penalty),
            "status": row.status,
            "notes": printable(row.notes),
            "problems": [
                {
                    "name": task.name,
                    "score": mark_value(cell.score),
                    "verdict": cell.verdict or None,
                }
                for task, cell in zip(assignment.tasks, row.cells, strict=True)
            ],
        }
        for row in rows
    ]
    top = {
        "assignment": assignment.name,
        "max_score": whole(assignment.max_score),
        "layout": layout,
    }
    return top | {
        "judged": effort._asdict(),
        "students": students,
        "kept": [
            {key: printable(text) for key, text in kept._asdict().items()} for kept in review.kept
        ],
        "similar": [
            {
                "problem": pair.problem,
                "first": printable(rows[pair.first].student),
                "second": printable(rows[pair.second].student),
                "score": round(pair.score, 4),
            }
            for pair in alike
        ],
        "warnings": list(map(printable, review.warnings)),
    }
