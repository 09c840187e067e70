"""Moodle's grading worksheet. Its headings are localised, so columns are also told by content."""

import re
from pathlib import Path
from typing import NamedTuple

from roundtable.errors import JudgeError
from roundtable.grading.roster import Person, Roster
from roundtable.grading.sheets import Rows, heading, read_rows

_GRADE = ("grade", "성적", "bewertung", "note", "calificación")
_NAME = (
    "fullname",
    "이름",
    "전체이름",
    "성명",
    "vollständigername",
    "nomcomplet",
    "nombrecompleto",
)
_FEEDBACK = r"feedback|피드백|retroalimentación"
_LATE = r"(?i)\blate\b|늦|verspätet|retard|tarde"
_PARTICIPANT = r"\D+?\s*(\d+)"
_DECIMAL = r"\d+([.,]\d+)?"


class Worksheet(NamedTuple):
    headings: list[str]
    rows: dict[str, list[str]]  # by participant
    grade: int
    feedback: int | None

    def maximum(self, row: list[str]) -> float | None:
        """It stands right after the grade."""
        cell = "".join(row[self.grade + 1 : self.grade + 2])
        return float(cell.replace(",", ".")) if re.fullmatch(_DECIMAL, cell) else None

    def roster(self) -> Roster:
        name = next((at for at, title in enumerate(self.headings) if heading(title) in _NAME), 1)
        return Roster(
            [
                Person(
                    row[name] if name < self.grade else "",
                    (id_,),
                    bool(re.search(_LATE, _status(row[: self.grade]))),
                )
                for id_, row in self.rows.items()
            ]
        )


def _status(cells: list[str]) -> str:
    """The cell that reads like `Submitted for grading - 2 hours late`."""
    return next((cell.partition(" - ")[2] for cell in cells[2:] if " - " in cell), "")


def _grade_column(headings: list[str], rows: Rows) -> int | None:
    named = (at for at, title in enumerate(headings) if heading(title) in _GRADE)
    before_maximum = (
        at - 1
        for at in range(2, len(headings))
        if len({row[at] for row in rows}) == 1
        and re.fullmatch(_DECIMAL, rows[0][at])
        and not re.fullmatch(_DECIMAL, "".join(rows[0][at + 1 : at + 2]))
    )
    return next(named, None) or next(before_maximum, None)


def read_worksheet(path: Path) -> Worksheet:
    rows = read_rows(path)
    while rows and not any(row[0] for row in rows):
        rows = [row[1:] for row in rows]
    is_participant = [
        sum(map(bool, row)) > 2 and bool(re.fullmatch(_PARTICIPANT, row[0])) for row in rows
    ]
    if not any(is_participant[1:]):
        raise JudgeError(
            f"{path}: not a Moodle worksheet: no row starts with `Participant` and a number"
        )
    headings = rows[is_participant.index(True, 1) - 1]
    body = [
        row + [""] * (len(headings) - len(row))
        for row, kept in zip(rows, is_participant, strict=True)
        if kept
    ]
    grade = _grade_column(headings, body)
    if grade is None:
        raise JudgeError(f"{path}: found no column for the grade")
    feedback = next(
        (at for at, title in enumerate(headings) if re.search(_FEEDBACK, title.casefold())), None
    )
    return Worksheet(
        headings, {re.sub(_PARTICIPANT, r"\1", row[0]): row for row in body}, grade, feedback
    )
