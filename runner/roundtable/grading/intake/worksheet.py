"""Moodle's grading worksheet. Its headings are localised, so columns are also told by content."""

import math
import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from roundtable.grading.intake.roster import Person, Roster
from roundtable.support.errors import JudgeError
from roundtable.support.names import match_key
from roundtable.support.sheets import Rows, read_rows

_GRADE = ("grade", "성적", "bewertung", "note", "calificación")
_MAXIMUM = ("maximumgrade", "최고성적", "bestwertung", "notemaximale", "calificaciónmáxima")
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
# The status reads like `Submitted for grading - 2 hours late`.
_LATE = r"(?i) [-\u2013\u2014] .*(\blate\b|늦|spät|retard|tarde|después)"
_PARTICIPANT = r"[^\W\d][^\d,]*?(\d+)"


class Worksheet(NamedTuple):
    headings: list[str]
    rows: dict[str, list[str]]  # by participant
    grade: int
    feedback: int | None
    maximum: float | None
    decimal_mark: str

    def roster(self) -> Roster:
        name = _named(self.headings, _NAME)
        name = 1 if name is None and self.grade > 1 else name
        return Roster(
            [
                Person(
                    "" if name is None else row[name],
                    (id_,),
                    any(re.search(_LATE, cell) for cell in self._facts(row)),
                )
                for id_, row in self.rows.items()
            ]
        )

    def _facts(self, row: list[str]) -> list[str]:
        """Without what the teacher wrote, or the student: online text follows the grade."""
        status = _named(self.headings, ("status", "상태"))
        return row[2 : self.grade] if status is None else [row[status]]


def _named(headings: list[str], names: Collection[str]) -> int | None:
    return next((at for at, title in enumerate(headings) if match_key(title) in names), None)


def _number(cell: str) -> float | None:
    try:
        value = float(cell.replace(",", "."))
    except ValueError:
        return None
    return value if 0 < value < math.inf else None


def _maximum_column(headings: list[str], rows: Rows) -> int | None:
    """Else the last of the columns that hold one number throughout."""
    uniform = [
        at
        for at in range(2, len(headings))
        if len({row[at] for row in rows}) == 1 and _number(rows[0][at])
    ]
    named = _named(headings, _MAXIMUM)
    return next(reversed(uniform), None) if named is None else named


def _participants(rows: Rows) -> tuple[int, list[int]]:
    """The column of identifiers, and the rows that have one."""
    full = [at for at, row in enumerate(rows) if at > 0 and sum(map(bool, row)) > 2]
    columns = [
        (
            column,
            [
                at
                for at in full
                if re.fullmatch(_PARTICIPANT, "".join(rows[at][column : column + 1]))
            ],
        )
        for column in range(max(map(len, rows), default=0))
    ]
    return max(columns, key=lambda found: len(found[1]), default=(0, []))


def read_worksheet(path: Path) -> Worksheet:
    rows = read_rows(path)
    identifier, positions = _participants(rows)
    if not positions:
        raise JudgeError(f"{path}: not a Moodle worksheet: no row has `Participant` and a number")
    headings = max(rows[: positions[0]], key=lambda row: sum(map(bool, row)))
    body = [rows[at] + [""] * (len(headings) - len(rows[at])) for at in positions]
    most, grade = _maximum_column(headings, body), _named(headings, _GRADE)
    if grade is None and most is not None:
        grade = most - 1
    if grade is None:
        raise JudgeError(f"{path}: found no column for the grade")
    stated = [] if most is None else [row[most] for row in body if row[most]]
    maxima = set(map(_number, stated))
    if None in maxima or len(maxima) > 1:
        raise JudgeError(
            f"{path}: the maximum grade is not one number: {', '.join(sorted(set(stated))[:3])}"
        )
    return Worksheet(
        headings,
        {re.sub(_PARTICIPANT, r"\1", row[identifier]): row for row in body},
        grade,
        next(
            (at for at, title in enumerate(headings) if re.search(_FEEDBACK, title.casefold())),
            None,
        ),
        next(iter(maxima), None),
        "," if "," in "".join(stated) else ".",
    )
