"""Writes the files that Canvas and Moodle import, and says what they cannot get right alone."""

from collections.abc import Iterator, Sequence

from roundtable.grading.assignment import Assignment
from roundtable.grading.intake import canvas_export
from roundtable.grading.intake.class_lists import ClassLists
from roundtable.grading.intake.enrolment import UNLISTED
from roundtable.grading.marking.marks import MarkStatus
from roundtable.grading.marking.output_folder import OutputFolder
from roundtable.reports.classroom import canvas, moodle
from roundtable.reports.classroom.column import Review
from roundtable.reports.classroom.ledger import Ledger, Overwrite
from roundtable.reports.classroom.rows import Row
from roundtable.support.display import count, number

_NAMED = 12


def _some(names: Sequence[str]) -> str:
    more = f" and {len(names) - _NAMED} more" if len(names) > _NAMED else ""
    return "; ".join(names[:_NAMED]) + more


def _warnings(
    assignment: Assignment, rows: Sequence[Row], lists: ClassLists, layout: str, review: Review
) -> Iterator[str]:
    out_of = f"is out of {number(lists.points or assignment.max_score)}"
    if lists.roster and lists.has_export and not lists.column:
        known = _some(canvas_export.columns(lists.roster)) or "none"
        yield (
            f"the export has no column {assignment.name}, so {canvas.FILE} adds one that {out_of}. "
            f"To fill an existing one, name it with --column. It has: {known}"
        )
    elif layout == "canvas" and not lists.column:
        yield (
            f"{canvas.FILE} {out_of} and would replace marks already in Canvas. "
            "To scale it and keep those, give the gradebook's export as --roster"
        )
    if lists.worksheet and not (lists.worksheet.maximum or lists.points):
        yield f"the worksheet has no maximum grade, so {moodle.FILE} {out_of}; see --points"
    elif layout == "moodle" and not lists.worksheet:
        yield (
            f"{moodle.FILE} {out_of}, would replace marks already in Moodle, and takes a group's "
            "number for a student's. To avoid all three, give --worksheet"
        )
    spared = {kept.student for kept in review.kept if kept.cell == "mark"}
    zeros = [r.student for r in rows if r.status == MarkStatus.MISSING and r.student not in spared]
    if zeros and layout == "canvas" and not lists.groups:
        yield (
            f"nothing was found for {_some(zeros)}, which counts as 0. Canvas's download names "
            "one member of a group only: if this was group work, give --groups"
        )
    strays = [row.student for row in rows if UNLISTED in row.notes]
    if zeros and strays:
        yield f"{count(len(zeros), 'missing student')} got 0, yet nobody matches {_some(strays)}"


def write(
    out: OutputFolder,
    assignment: Assignment,
    rows: Sequence[Row],
    lists: ClassLists,
    layout: str,
    overwrite: Overwrite | None,
) -> Review:
    ledger, review = Ledger(out.path), Review()
    in_use = (
        (canvas, layout == "canvas" or lists.has_export),
        (moodle, layout == "moodle" or lists.worksheet),
    )
    sheets = {
        system.FILE: system.sheet(
            assignment, rows, lists, ledger, overwrite, review if used else Review()
        )
        for system, used in in_use
    }
    ledger.save()  # first, so that no file holds a mark that it does not know
    for name, content in sheets.items():
        out.write(name, content)
    review.warnings += _warnings(assignment, rows, lists, layout, review)
    return review
