"""What the teacher's page shows of the class as a whole."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from roundtable.grading.assignment import Assignment
from roundtable.grading.marking.marks import MarkStatus
from roundtable.model.verdict import Verdict
from roundtable.reports.classroom.case_labels import case_labels
from roundtable.reports.classroom.rows import Row, figure

_BINS = 10
_LISTED = 12


class Bar(NamedTuple):
    label: str
    title: str
    members: list[int]  # positions in the rows


class FailedCase(NamedTuple):
    anchor: str
    label: str
    students: int
    verdicts: str


def graded_scores(rows: Sequence[Row]) -> dict[int, float]:
    return {
        position: row.score
        for position, row in enumerate(rows)
        if row.status == MarkStatus.GRADED and row.score is not None
    }


def distribution(rows: Sequence[Row], most: float) -> list[Bar]:
    """Full marks get a bar of their own."""
    edges = [figure(most * step / _BINS) for step in range(_BINS + 1)]
    bars = [
        Bar(f"{edges[step]}+", f"Marks from {edges[step]} to below {edges[step + 1]}", [])
        for step in range(_BINS)
    ]
    bars.append(Bar(edges[-1], "Full marks", []))
    for position, score in graded_scores(rows).items():
        step = max(0, min(_BINS, int(round(score / most * _BINS, 6)))) if most else 0
        bars[step].members.append(position)
    return bars


def most_failed(assignment: Assignment, rows: Sequence[Row]) -> list[FailedCase]:
    tallies: dict[tuple[int, int], Counter[Verdict]] = defaultdict(Counter)
    for row in rows:
        for task, cell in enumerate(row.cells):
            for case, verdict in enumerate(cell.cases):
                if verdict not in (Verdict.AC, Verdict.SKIP):
                    tallies[task, case][verdict] += 1
    ranked = sorted(tallies.items(), key=lambda item: (-item[1].total(), item[0]))
    labels = [list(map(task.labelled, case_labels(task))) for task in assignment.tasks]
    return [
        FailedCase(
            f"case-{task}-{case}",
            labels[task][case],
            tally.total(),
            ", ".join(f"{n} {verdict}" for verdict, n in tally.most_common()),
        )
        for (task, case), tally in ranked[:_LISTED]
    ]
