"""The teacher's HTML report: one file that loads nothing else."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import jinja2

from roundtable.grading.assignment import Assignment
from roundtable.grading.marking.marks import Mark, MarkStatus
from roundtable.model.results import first_failure
from roundtable.model.verdict import Verdict
from roundtable.reports.classroom.column import Review
from roundtable.reports.classroom.rows import Row, figure
from roundtable.reports.failure import failure_lines
from roundtable.support.display import printable

_BINS = 10
_LISTED = 12
_SHOWN_SOURCE = 64 << 10


def _distribution(scores: Sequence[float], most: float) -> list[tuple[str, int]]:
    """Full marks get a bar of their own."""
    counts = Counter(
        max(0, min(_BINS, int(round(score / most * _BINS, 6)))) if most else 0 for score in scores
    )
    return [
        (figure(most * step / _BINS) + ("+" if step < _BINS else ""), counts[step])
        for step in range(_BINS + 1)
    ]


def _most_failed(assignment: Assignment, rows: Sequence[Row]) -> list[tuple[str, int, str]]:
    verdicts: dict[str, Counter[Verdict]] = defaultdict(Counter)
    for row in rows:
        for task, cell in zip(assignment.tasks, row.cells, strict=True):
            for case, verdict in zip(task.problem.cases, cell.cases, strict=False):
                if verdict != Verdict.AC:
                    verdicts[task.labelled(case.name)][verdict] += 1
    ranked = sorted(verdicts.items(), key=lambda item: -item[1].total())[:_LISTED]
    return [
        (name, tally.total(), ", ".join(f"{n} {v}" for v, n in tally.most_common()))
        for name, tally in ranked
    ]


def _same_failure(assignment: Assignment, rows: Sequence[Row]) -> list[tuple[str, list[int]]]:
    groups = defaultdict(list)
    for position, row in enumerate(rows):
        for task, cell in zip(assignment.tasks, row.cells, strict=True):
            if cell.failure:
                groups[task.labelled(cell.failure), cell.cases].append(position)
    return sorted(
        ((text, members) for (text, _), members in groups.items()), key=lambda item: -len(item[1])
    )


def _safe(value: object) -> object:
    """Autoescape sees to the markup, and this to control codes."""
    is_markup = hasattr(value, "__html__")
    return printable(value) if isinstance(value, str | bytes) and not is_markup else value


def page(
    assignment: Assignment, rows: Sequence[Row], marks: Iterable[Mark], review: Review
) -> Iterator[bytes]:
    """In pieces, with one student's sources in memory at a time."""
    loader = jinja2.FileSystemLoader(Path(__file__).parent)
    environment = jinja2.Environment(
        loader=loader,
        autoescape=True,
        finalize=_safe,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["figure"] = figure
    scores = [
        row.score for row in rows if row.status == MarkStatus.GRADED and row.score is not None
    ]
    pieces = environment.get_template("page.html").generate(
        assignment=assignment,
        rows=rows,
        marks=marks,
        review=review,
        statuses=Counter(row.status for row in rows),
        mean=statistics.fmean(scores) if scores else None,
        median=statistics.median(scores) if scores else None,
        distribution=_distribution(scores, assignment.max_score),
        most_failed=_most_failed(assignment, rows),
        same_failure=_same_failure(assignment, rows),
        first_failure=first_failure,
        failure_lines=failure_lines,
        shown_source=_SHOWN_SOURCE,
    )
    return (piece.encode() for piece in pieces)
