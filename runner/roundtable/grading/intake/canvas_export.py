"""The assignment's column in a Canvas gradebook export, which is given as the roster."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from roundtable.grading.intake.roster import Roster
from roundtable.support.errors import JudgeError
from roundtable.support.names import match_key
from roundtable.support.sheets import number_in

STUDENT_COLUMNS = ("Student", "ID", "SIS User ID", "SIS Login ID", "Section")
_NUMBERED = r"(?s)(.*?) ?\((\d+)\)"


class CanvasColumn(NamedTuple):
    heading: str
    points: float
    cells: Mapping[str, str]  # by Canvas's ID of the student


def title_of(heading: str) -> str:
    found = re.fullmatch(_NUMBERED, heading)
    return found[1] if found else heading


def is_export(roster: Roster) -> bool:
    keys = set(map(match_key, roster.headings))
    return bool(roster.points) or (
        {"id", "section"} <= keys and bool({"sisloginid", "sisuserid"} & keys or columns(roster))
    )


def columns(roster: Roster) -> list[str]:
    """Those of assignments: Canvas puts a number after their titles."""
    return [heading for heading in roster.headings if re.fullmatch(_NUMBERED, heading)]


def _position(roster: Roster, path: Path, name: str) -> int | None:
    headings = list(enumerate(roster.headings))
    fitting = [
        at
        for at, heading in headings
        if match_key(name) in (match_key(title_of(heading)), match_key(heading))
        or heading.endswith(f"({name})")
    ]
    exact = [at for at in fitting if name in (roster.headings[at], title_of(roster.headings[at]))]
    if len(exact or fitting) > 1:
        listed = " or ".join(roster.headings[at] for at in fitting)
        raise JudgeError(f"{path}: the column could be {listed}; give its number with --column")
    return next(iter(exact or fitting), None)


def find_column(roster: Roster, path: Path, name: str, points: float | None) -> CanvasColumn | None:
    """`points` stands in where the export does not tell them."""
    at = _position(roster, path, name)
    if at is None:
        return None
    heading = roster.headings[at]
    stated = roster.points[at] if roster.points else ""
    if re.search(r"(?i)read\s+only", stated):
        raise JudgeError(f"{path}: {heading} is read only; name another column with --column")
    most = number_in(stated) or points
    if not most or most < 0:
        raise JudgeError(
            f"{path}: Points Possible of {heading} is {stated or 'missing'}; "
            "give what a full score is worth with --points"
        )
    if points and points != most:
        raise JudgeError(f"{path}: {heading} is worth {stated}, but --points is {points:g}")
    return CanvasColumn(heading, most, {id_: row[at] for id_, row in roster.rows.items()})
