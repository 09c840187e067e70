"""The teacher's HTML report: one file that loads nothing else.

The grid and the entries travel as JSON, and the browser draws only those that are in view.
"""

import json
import statistics
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import jinja2

from roundtable.grading.assignment import Assignment, Task
from roundtable.grading.intake.adjustment import Adjustment
from roundtable.grading.marking.marks import Mark
from roundtable.model.verdict import Verdict
from roundtable.reports.classroom import page_summary
from roundtable.reports.classroom.case_labels import MEANINGS, case_labels, shown_names
from roundtable.reports.classroom.column import Review
from roundtable.reports.classroom.failure_groups import failure_groups
from roundtable.reports.classroom.page_entry import entry
from roundtable.reports.classroom.rows import Row, figure
from roundtable.reports.classroom.similar import SimilarPair
from roundtable.reports.html_templates import harmless, templates_in

_CODES = {verdict: chr(ord("a") + at) for at, verdict in enumerate(Verdict)}


def _script_json(value: object) -> str:
    """Without a `<`, nothing in it can end its element."""
    text = json.dumps(harmless(value), ensure_ascii=False, separators=(",", ":"))
    return text.replace("<", "\\u003c")


def _problem(task: Task) -> dict[str, object]:
    cases, shown = task.problem.cases, shown_names(task.problem.cases)
    return {
        "name": task.name,
        "weight": figure(task.weight),
        "cases": [
            {
                "name": case.name,
                "label": label,
                "number": "" if case.sample else shown[case.name].split()[-1],
            }
            for case, label in zip(cases, case_labels(task), strict=True)
        ],
    }


def _student(row: Row) -> dict[str, object]:
    return {
        "name": row.shown_name,
        "download": row.student,
        "id": row.shown_id,
        "otherIds": [row.id, *row.listed_ids],
        "team": row.team,
        "score": figure(row.score),
        "status": row.status,
        "late": row.late,
        "adjusted": row.adjustment != Adjustment(),
        "parts": [
            {
                "score": figure(cell.score),
                "verdict": cell.verdict,
                "cases": "".join(map(_CODES.__getitem__, cell.cases)),
            }
            for cell in row.cells
        ],
    }


def _environment() -> jinja2.Environment:
    environment = templates_in(Path(__file__).with_name("page_files"))
    environment.filters.update(figure=figure, script_json=_script_json)
    return environment


def page(
    assignment: Assignment,
    rows: Sequence[Row],
    marks: Iterable[Mark],
    review: Review,
    similar: Sequence[SimilarPair] = (),
) -> Iterator[bytes]:
    """In pieces, with one student's sources in memory at a time."""
    scores = list(page_summary.graded_scores(rows).values())
    bars = page_summary.distribution(rows, assignment.max_score)
    groups = failure_groups(assignment, rows)
    data = {
        "maxScore": figure(assignment.max_score),
        "verdicts": {code: verdict for verdict, code in _CODES.items()},
        "meanings": MEANINGS,
        "problems": list(map(_problem, assignment.tasks)),
        "students": list(map(_student, rows)),
        "bars": [bar._asdict() for bar in bars],
        "groups": [group._asdict() for group in groups],
        "similar": [
            (p.problem, p.first, p.second, round(100 * p.score), p.anchor) for p in similar
        ],
    }
    template = _environment().get_template("page.html")
    pieces = template.generate(
        assignment=assignment,
        rows=rows,
        positions={row.student: position for position, row in enumerate(rows)},
        review=review,
        statuses=Counter(row.status for row in rows),
        mean=statistics.fmean(scores) if scores else None,
        median=statistics.median(scores) if scores else None,
        bars=bars,
        most_failed=page_summary.most_failed(assignment, rows),
        groups=groups,
        similar=similar,
        data=data,
        entries=(entry(assignment, mark) for mark in marks),
    )
    return (piece.encode() for piece in pieces)
