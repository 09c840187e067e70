"""moodle.csv: the teacher's worksheet with marks and comments filled in."""

import re
from collections.abc import Sequence

from roundtable.grading.assignment import Assignment
from roundtable.grading.intake.class_lists import ClassLists
from roundtable.grading.intake.worksheet import Worksheet
from roundtable.grading.marking.marks import MarkStatus
from roundtable.model.verdict import Verdict
from roundtable.reports.classroom.column import Column, Kept, Review
from roundtable.reports.classroom.ledger import Author, Ledger, Overwrite
from roundtable.reports.classroom.rows import Row, figure, scale
from roundtable.support.display import number
from roundtable.support.files import digest
from roundtable.support.sheets import as_text, as_typed, number_in, to_csv

FILE = "moodle.csv"
_HEADINGS = ("Identifier", "Full name", "Grade", "Last modified (grade)", "Feedback comments")
_FIGURE = r"\d+(?:\.\d+)?"
_ROUNDING = 0.005001


def _comment(assignment: Assignment, row: Row) -> str:
    parts = [
        f"{task.name}: {figure(cell.score)}/{number(task.weight)} {cell.verdict}".strip()
        for task, cell in zip(assignment.tasks, row.cells, strict=True)
    ]
    if row.penalty:
        parts.append(f"late: -{number(row.penalty)}%")
    if row.adjustment.score is not None:
        parts = [f"marked by hand: {number(row.adjustment.score)}"]
    if row.adjustment.add:
        parts.append(f"adjusted: {row.adjustment.add:+g}")
    lines = ", ".join(parts) if row.status == MarkStatus.GRADED else "", row.adjustment.comment
    return ". ".join(filter(None, lines))


def _parse_comment(assignment: Assignment, comment: str) -> re.Match[str] | None:
    """Matches only what `_comment` writes without adjustments.

    The groups are each score, then the penalty.
    """
    verdicts = "|".join(Verdict)
    parts = (
        rf"{re.escape(task.name)}: ({_FIGURE})/{_FIGURE}(?: (?:{verdicts}))?"
        for task in assignment.tasks
    )
    late = rf"(?:, late: -({_FIGURE})%)?"
    return re.fullmatch(rf"(?=.* (?:{verdicts})\b){', '.join(parts)}{late}", comment)


def _adds_up_to(comment: re.Match[str], mark: float | None, factor: float) -> bool:
    *scores, penalty = (float(text or 0) for text in comment.groups())
    total = sum(scores) * (1 - penalty / 100) * factor
    return mark is not None and abs(total - mark) <= _ROUNDING * (1 + len(scores) * factor)


def _fill(assignment: Assignment, row: Row, worksheet: Worksheet, column: Column) -> dict[int, str]:
    """The cells of a row that change, by position."""
    id_ = row.worksheet_id
    cells = worksheet.rows[id_]
    held = cells[worksheet.grade]
    if worksheet.is_locked(cells):
        column.keep(row, held, "locked in Moodle")
        return {}
    old = "" if worksheet.feedback is None else cells[worksheet.feedback]
    key = f"{column.key}/{id_}/comment"
    author = column.ledger.author(key, old, column.sheet)
    parsed = _parse_comment(assignment, old)
    ours = author in (Author.JUDGE, Author.EITHER) or (author == Author.UNKNOWN and bool(parsed))
    vouched = bool(ours and parsed and _adds_up_to(parsed, number_in(held), column.scale))
    mark = column.mark(row, id_, held, vouched)
    changes = {} if mark is None else {worksheet.grade: mark.replace(".", worksheet.decimal_mark)}
    new = _comment(assignment, row)
    if old and not ours:
        column.review.kept.append(Kept(FILE, row.student, "comment", old, new, "a person wrote it"))
    elif mark is not None and worksheet.feedback is not None:
        column.ledger.record(key, new, old, column.sheet)
        changes[worksheet.feedback] = new
    return changes


def _unchanged(worksheet: Worksheet, cells: Sequence[str]) -> list[str]:
    """Moodle imports only the grade and the comment. A student may have written any other cell,
    and with inline comments their text opens the comment too."""
    imported = worksheet.grade, worksheet.feedback
    others = [cell for at, cell in enumerate(cells) if at not in imported]
    formulas = tuple(cell for cell in others if len(cell) > 1 and as_text(cell).startswith("'"))
    return [
        as_typed(cell, trusted=at in imported and not cell.startswith(formulas))
        for at, cell in enumerate(cells)
    ]


def sheet(
    assignment: Assignment,
    rows: Sequence[Row],
    lists: ClassLists,
    ledger: Ledger,
    overwrite: Overwrite | None,
    review: Review,
) -> bytes:
    worksheet = lists.worksheet
    column = Column(
        FILE,
        f"moodle/{assignment.name}",
        scale(assignment, (worksheet and worksheet.maximum) or lists.points),
        digest(worksheet and worksheet.rows),
        ledger,
        overwrite,
        review,
    )
    if worksheet is None:
        # Without a mark there is no row, whose empty comment would erase the teacher's.
        marked = []
        for row in rows:
            if mark := column.unseen_mark(row, row.id or row.student):
                who = row.id and f"Participant {row.id}", row.name or row.student
                marked.append([*who, mark, "-", _comment(assignment, row)])
        return to_csv([_HEADINGS, *marked])
    lines = {id_: _unchanged(worksheet, cells) for id_, cells in worksheet.rows.items()}
    for row in rows:
        if not row.worksheet_id:
            column.keep(row, "", "not in the worksheet")
            continue
        for at, text in _fill(assignment, row, worksheet, column).items():
            lines[row.worksheet_id][at] = text
    return to_csv([worksheet.headings, *lines.values()])
