"""The class list."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from roundtable.support.errors import JudgeError
from roundtable.support.names import match_key
from roundtable.support.sheets import number_in, read_rows

_COLUMNS = {
    "id": (
        "id",
        "identifier",
        "studentid",
        "studentnumber",
        "studentno",
        "idnumber",
        "userid",
        "sisuserid",
        "canvasuserid",
        "학번",
        "식별자",
    ),
    "login": (
        "username",
        "login",
        "loginid",
        "sisloginid",
        "user",
        "email",
        "emailaddress",
        "githubusername",
        "아이디",
        "이메일",
    ),
    "name": ("student", "name", "fullname", "studentname", "이름", "성명", "학생"),
    "first": ("firstname", "givenname", "first"),
    "last": ("lastname", "surname", "familyname", "last", "성"),
    "late": ("late", "지각"),
    "days": ("dayslate", "latedays", "지각일수"),
    "extension": ("extension", "extendeduntil", "연장"),
    "group": ("group", "groupname", "team", "teamname", "조", "팀", "모둠"),
}
_NAMING = ("id", "login", "name", "first", "last")
NAMING_HEADINGS = frozenset((*_COLUMNS["id"], *_COLUMNS["login"], *_COLUMNS["name"]))
_UNSTATED = ("", "-")
_NO = ("0", "no", "n", "false", "아니오", "아니요")
_YES = ("1", "yes", "y", "true", "late", "예", "지각")


class Listing(Enum):
    ROSTER = auto()
    WORKSHEET = auto()
    GROUPS = auto()


class Person(NamedTuple):
    name: str
    ids: tuple[str, ...]  # the first is the one to show
    late: bool | None = None
    extension: str = ""
    group: str = ""
    submitted: bool = False  # as far as the list knows
    days_late: float | None = None
    overdue: timedelta | None = None
    time: datetime | None = None

    @property
    def id(self) -> str:
        return next(iter(self.ids), "")


class Roster(NamedTuple):
    people: list[Person]
    listing: Listing
    headings: Sequence[str] = ()
    rows: Mapping[str, Sequence[str]] = {}  # by ID
    points: Sequence[str] = ()  # Canvas's row of Points Possible


def id_key(id_: str) -> str:
    """Spreadsheets drop leading zeros, and may group the digits."""
    return match_key(id_.partition("@")[0]).lstrip("0")


def is_from_github(headings: Sequence[str]) -> bool:
    return "githubusername" in map(match_key, headings)


def days_late_in(cell: str, where: str) -> float | None:
    days = None if cell in _UNSTATED else number_in(cell)
    if cell not in _UNSTATED and (days is None or not 0 <= days <= 10_000):
        raise JudgeError(f"{where}: days late is {cell}; write a number, such as 0 or 2")
    return days


def _person(cells: dict[str, list[str]], where: str) -> Person:
    late = "".join(cells["late"]).casefold()
    if late not in (*_UNSTATED, *_NO, *_YES):
        raise JudgeError(f"{where}: late is {late}; write yes or no")
    for id_ in cells["id"]:
        if re.fullmatch(r"\d[.,]\d+[eE]\+\d+", id_):
            raise JudgeError(
                f"{where}: the spreadsheet turned an ID into {id_}; format the column as text"
            )
    ids = [re.sub(r"^Participant |\.0+$", "", id_) for id_ in cells["id"]] + cells["login"]
    split_name = (
        cells["first"]
        + cells["last"]
        + (cells["name"] if cells["last"] and not cells["first"] else [])
    )
    extension = " ".join(cells["extension"])
    return Person(
        " ".join(split_name or cells["name"][:1]),
        tuple(ids),
        None if late in _UNSTATED else late in _YES,
        "" if extension.casefold() in (*_UNSTATED, *_NO) else extension,
        " ".join(cells["group"][:1]),
        days_late=days_late_in("".join(cells["days"][:1]), where),
    )


def _one_for_each_id(people: Sequence[Person], path: Path) -> list[Person]:
    unique: dict[str | Person, Person] = {}
    for person in people:
        if unique.setdefault(person.id or person, person) != person:
            raise JudgeError(f"{path}: two different rows have the ID {person.id}; keep one")
    return list(unique.values())


def read_roster(path: Path, listing: Listing = Listing.ROSTER) -> Roster:
    """A sheet with headings, which titles may precede; or just one name or ID on each line."""
    rows = read_rows(path)
    kinds = {word: kind for kind, words in _COLUMNS.items() for word in words}
    top = next(
        (
            at
            for at, row in enumerate(rows)
            if any(kinds.get(match_key(cell)) in _NAMING for cell in row)
        ),
        None,
    )
    if top is None:
        if not rows or any(sum(map(bool, row)) > 1 for row in rows):
            raise JudgeError(f"{path}: found no heading such as student, name, id or username")
        return Roster(list(dict.fromkeys(Person("".join(row), ()) for row in rows)), listing)
    headings = rows[top]
    # Canvas's own ID goes first, wherever its column is.
    columns = sorted(enumerate(map(match_key, headings)), key=lambda column: column[1] != "id")
    known = [(at, kinds[key]) for at, key in columns if key in kinds]
    # Elsewhere than in GitHub Classroom's roster, a group may be a lab section.
    if listing != Listing.GROUPS and not is_from_github(headings):
        known = [(at, kind) for at, kind in known if kind != "group"]
    people = []
    by_id: dict[str, list[str]] = {}
    points: list[str] = []
    for short_row in rows[top + 1 :]:
        row = short_row + [""] * (len(headings) - len(short_row))
        if any(match_key(cell) == "pointspossible" for cell in row if len(cell) > 13):
            points = row
            continue
        cells = defaultdict(list)
        for at, kind in known:
            if row[at] not in _UNSTATED:
                cells[kind].append(row[at])
        person = _person(cells, f"{path}: the row of {next(filter(None, row))}")
        filler = row == headings or match_key(person.name) == "studenttest"
        if (person.name or person.ids) and not filler and not row[0].startswith("#"):
            people.append(person)
            if by_id.setdefault(person.id, row) != row and points and person.id:
                raise JudgeError(f"{path}: two different rows have the ID {person.id}; keep one")
    if not people:
        raise JudgeError(f"{path}: lists nobody")
    return Roster(_one_for_each_id(people, path), listing, headings, by_id, points)
