"""Moodle's grading worksheet. Its headings are localised, so columns are also told by content."""

import re
from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from roundtable.grading.intake.roster import Listing, Person, Roster
from roundtable.grading.late_policy import parse_duration
from roundtable.support.dates import parse_deadline
from roundtable.support.errors import JudgeError
from roundtable.support.names import match_key
from roundtable.support.sheets import Rows, number_in, read_rows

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
_OVERDUE = r"(?i) [-\u2013\u2014] [^-\d]*(\d[\w ]*?) *(?:late\b|늦)"
_HANDED_IN = ("lastmodifiedsubmission", "최종수정제출물")
# An extension is the only part of a status that has a year.
_EXTENSION = r"(?i) [-\u2013\u2014] ([^-\u2013\u2014]*(?:extension|\b20\d\d(?!\d)).*)"
_SUBMITTED = r"(?i)submitted|zur bewertung abgegeben|remis|enviado|제출 완료"
_STATUS = ("status", "상태", "statut", "estado")
_GROUP = ("group", "모둠", "그룹", "gruppe", "groupe", "grupo")
_PARTICIPANT = r"[^\W\d][^\d,]*?(\d+)"


class Worksheet(NamedTuple):
    headings: list[str]
    rows: dict[str, list[str]]  # by participant
    grade: int
    feedback: int | None
    maximum: float | None
    decimal_mark: str

    def roster(self, entries: Collection[str] = ()) -> Roster:
        """`entries` are the download's names, by which a column of groups shows in any language."""
        name = _named(self.headings, _NAME)
        if name is None and self.grade > 1 and _named(self.headings, _STATUS) != 1:
            name = 1
        group = _named(self.headings, _GROUP)
        if name == group:  # marking is anonymous
            name = None
        if group is None:
            group = self._column_of(set(map(match_key, entries)), name)
        people = []
        for id_, row in self.rows.items():
            facts = self._facts(row, group)
            late = any(re.search(_LATE, cell) for cell in facts)
            submitted = any(re.match(_SUBMITTED, cell) for cell in facts)
            # Moodle counts lateness from the extension, so late work has used it up.
            extensions = [found[1] for cell in facts if (found := re.search(_EXTENSION, cell))]
            people.append(
                Person(
                    "" if name is None else row[name],
                    (id_,),
                    late,
                    "" if late and submitted else "".join(extensions),
                    "" if group is None else row[group],
                    submitted,
                    overdue=_overdue(facts) if late else None,
                    time=self._time(row) if late else None,
                )
            )
        return Roster(people, Listing.WORKSHEET)

    def is_locked(self, row: list[str]) -> bool:
        at = _named(self.headings, ("gradecanbechanged",))
        return at is not None and row[at].casefold() == "no"

    def _time(self, row: list[str]) -> datetime | None:
        at = _named(self.headings, _HANDED_IN)
        try:
            return None if at is None else parse_deadline(row[at])
        except ValueError:
            return None

    def _column_of(self, entries: set[str], name: int | None) -> int | None:
        def hits(at: int) -> int:
            return len(entries & {match_key(row[at]) for row in self.rows.values()} - {""})

        if name is not None and hits(name):
            return None
        return next(filter(hits, range(2, self.grade)), None)

    def _facts(self, row: list[str], group: int | None) -> list[str]:
        """Without what the teacher wrote, or the student: online text follows the grade."""
        status = _named(self.headings, _STATUS)
        columns = range(2, self.grade) if status is None else [status]
        return [row[at] for at in columns if at != group]


def _overdue(facts: Sequence[str]) -> timedelta | None:
    """Moodle gives two units and drops the rest, so `2 days late` is into the third day."""
    found = re.search(_OVERDUE, "\n".join(facts))
    stated = parse_duration(found[1]) if found else None
    return stated and stated + timedelta(seconds=0.5)


def _named(headings: list[str], names: Collection[str]) -> int | None:
    return next((at for at, title in enumerate(headings) if match_key(title) in names), None)


def _number(cell: str) -> float | None:
    value = number_in(cell)
    return value if value and value > 0 else None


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
    by_id: dict[str, list[str]] = {}
    for row in body:
        if by_id.setdefault(re.sub(_PARTICIPANT, r"\1", row[identifier]), row) != row:
            raise JudgeError(f"{path}: two different rows are for {row[identifier]}; keep one")
    return Worksheet(
        headings,
        by_id,
        grade,
        next(
            (at for at, title in enumerate(headings) if re.search(_FEEDBACK, title.casefold())),
            None,
        ),
        next(iter(maxima), None),
        "," if "," in "".join(stated) else ".",
    )
