"""The class list, and which of its people the submissions belong to."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from roundtable.grading.intake.gathering import Student
from roundtable.support.errors import JudgeError
from roundtable.support.names import match_key, natural_key
from roundtable.support.sheets import read_rows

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
        "아이디",
        "이메일",
    ),
    "name": ("student", "name", "fullname", "studentname", "이름", "성명", "학생"),
    "first": ("firstname", "givenname", "first"),
    "last": ("lastname", "surname", "familyname", "last", "성"),
    "late": ("late", "지각"),
}
_NO = ("", "0", "no", "n", "false", "-", "아니오", "아니요")
_YES = ("1", "yes", "y", "true", "late", "예", "지각")


class Person(NamedTuple):
    name: str
    ids: tuple[str, ...]  # the first is the one to show
    late: bool = False


class Roster(NamedTuple):
    people: list[Person]
    headings: Sequence[str] = ()


def _person(cells: dict[str, list[str]], where: str) -> Person:
    late = "".join(cells["late"]).casefold()
    if late not in (*_NO, *_YES):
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
    return Person(" ".join(split_name or cells["name"][:1]), tuple(ids), late in _YES)


def read_roster(path: Path) -> Roster:
    """A sheet with headings, which titles may precede; or just one name or ID on each line."""
    rows = read_rows(path)
    kinds = {word: kind for kind, words in _COLUMNS.items() for word in words}
    top = next(
        (at for at, row in enumerate(rows) if any(match_key(cell) in kinds for cell in row)), None
    )
    if top is None:
        if not rows or any(sum(map(bool, row)) > 1 for row in rows):
            raise JudgeError(f"{path}: found no heading such as student, name, id or username")
        return Roster([Person("".join(row), ()) for row in rows])
    people = []
    for row in rows[top + 1 :]:
        cells = defaultdict(list)
        for title, cell in zip(rows[top], row, strict=False):
            if cell:
                cells[kinds.get(match_key(title), "")].append(cell)
        person = _person(cells, f"{path}: the row of {next(filter(None, row))}")
        filler = row == rows[top] or match_key(person.name) in ("pointspossible", "studenttest")
        if (person.name or person.ids) and not filler and not row[0].startswith("#"):
            people.append(person)
    if not people:
        raise JudgeError(f"{path}: lists nobody")
    return Roster(list(dict.fromkeys(people)), rows[top])


def _id_key(id_: str) -> str:
    """Spreadsheets drop leading zeros, and may group the digits."""
    return match_key(id_.partition("@")[0]).lstrip("0")


def _name_keys(name: str) -> set[str]:
    """Either order of family and given name."""
    words = [match_key(word) for word in re.split(r"[\s,_]+", name)]
    return {"".join(words[turn:] + words[:turn]) for turn in range(len(words))} - {""}


def enrol(students: Sequence[Student], roster: Roster) -> list[Student]:
    """Adds those who handed in nothing. Matches by ID, else by a name that only one person has."""
    by_id, by_name = defaultdict(list), defaultdict(list)
    for listed in roster.people:
        for key in {_id_key(id_) for id_ in (*listed.ids, listed.name)} - {""}:
            by_id[key].append(listed)
        for key in _name_keys(listed.name):
            by_name[key].append(listed)
    enrolled, present = [], set()
    for student in students:
        parts = [
            part for part in re.split(r"[\s_-]+", student.name) if part.isdigit() and len(part) > 3
        ]
        tries = [by_id[_id_key(id_)] for id_ in (student.id, student.name, *parts)]
        tries += [by_name[match_key(name)] for name in (student.name, student.full_name)]
        person = next((found[0] for found in tries if len(found) == 1), None)
        if person is None:
            unsure = [person for found in tries for person in found]
            present.update(unsure)
            note = "matches several people on the roster" if unsure else "not on the roster"
            enrolled.append(student._replace(notes=(*student.notes, note)))
            continue
        present.add(person)
        id_ = student.id or next(iter(person.ids), "")
        enrolled.append(
            student._replace(
                id=id_, full_name=person.name or student.full_name, late=student.late or person.late
            )
        )
    taken = {student.name for student in students}
    for person in roster.people:
        if person not in present:
            id_ = next(iter(person.ids), "")
            name = f"{person.name} ({id_})" if person.name in taken else person.name or id_
            taken.add(name)
            enrolled.append(Student(name, id_, person.name, missing=True))
    return sorted(enrolled, key=lambda student: natural_key(student.name))
