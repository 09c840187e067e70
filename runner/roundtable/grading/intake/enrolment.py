"""Matches submissions with the people on a list, so that each person has one row."""

import re
from collections import defaultdict
from collections.abc import Sequence

from roundtable.grading.assignment import Assignment
from roundtable.grading.intake.gathering import Student, merged
from roundtable.grading.intake.roster import Listing, Person, Roster, id_key
from roundtable.support.names import match_key

UNLISTED = "not on the roster"
_MOST_WORDS = 6  # in a person's or a problem's name


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", name)


def _spans(words: Sequence[str]) -> list[tuple[int, int]]:
    """Each run of words, the longest first."""
    lengths = range(min(len(words), _MOST_WORDS), 0, -1)
    return [(at, at + length) for length in lengths for at in range(len(words) - length + 1)]


def _owner(name: str, assignment: Assignment) -> str:
    """`ada` from `ada_p1`, if p1 is a problem's name or pattern."""
    labels = {
        match_key(label)
        for task in assignment.tasks
        for label in (task.name, *(pattern.partition(".")[0] for pattern in task.patterns))
    }
    words = _words(name)
    for start, end in _spans(words):
        if match_key("".join(words[start:end])) in labels:
            return "_".join(words[:start] + words[end:]) or name
    return name


def join_problems(students: Sequence[Student], assignment: Assignment) -> list[Student]:
    """Entries whose names differ only in the problem are one student's."""
    entries = defaultdict(list)
    for student in students:
        owner = student.name if student.id else _owner(student.name, assignment)
        entries[student.id, owner].append(student)
    return [
        merged(found)._replace(name=owner) if len(found) > 1 else found[0]
        for (_, owner), found in entries.items()
    ]


def name_keys(name: str) -> set[str]:
    """Either order of family and given name."""
    words = [match_key(word) for word in re.split(r"[\s,_]+", name)]
    return {"".join(words[turn:] + words[:turn]) for turn in range(len(words))} - {""}


class _Index:
    def __init__(self, roster: Roster, assignment: Assignment, same_ids: bool) -> None:
        self._assignment = assignment
        self._same_ids = same_ids
        self._by_id: dict[str, list[Person]] = defaultdict(list)
        self._by_name: dict[str, list[Person]] = defaultdict(list)
        for person in roster.people:
            for key in set(map(id_key, person.ids or [person.name])) - {""}:
                self._by_id[key].append(person)
            for key in name_keys(person.name):
                self._by_name[key].append(person)

    def candidates(self, student: Student) -> list[Person]:
        """One person if it is clear, else all that fit."""
        with_id = self._by_id[id_key(student.id)]
        if self._same_ids and student.id and not student.group:
            return [person for person in with_id if id_key(person.id) == id_key(student.id)]
        names = student.name, student.full_name, _owner(student.name, self._assignment)
        named = [self._by_name[match_key(name)] for name in names]
        if len(with_id) == 1 == len(named[0]) and with_id != named[0]:
            return named[0]  # the download numbers people in its own way
        numbers = [word for word in _words(student.name) if word.isdigit() and len(word) > 3]
        numbered = list({who: None for word in numbers for who in self._by_id[id_key(word)]})
        if len(numbered) > 1:
            return numbered
        tries = [with_id, *(self._by_id[id_key(name)] for name in names[::2]), numbered, *named]
        unsure = list(dict.fromkeys(person for found in tries for person in found))
        return next((found for found in tries if len(found) == 1), unsure)

    def mentioned(self, student: Student) -> list[Person]:
        """Those whose name or ID is a part of the entry's name, as in `ada (2)`."""
        words = [] if student.id else _words(student.name)
        parts = ["".join(words[start:end]) for start, end in _spans(words)]
        return [
            person
            for part in parts
            if len(part) > 2
            for person in self._by_id[id_key(part)] + self._by_name[match_key(part)]
        ]


def _listed(student: Student, person: Person, listing: Listing) -> Student:
    student = student._replace(
        id=student.id or person.id,
        full_name=person.name or student.full_name,
        extension=person.extension or student.extension,
        listed_ids=(*student.listed_ids, *person.ids),
        group=person.group or student.group,
    )
    if listing == Listing.ROSTER:
        return student._replace(
            roster_id=person.id, stated_late=person.late, days_late=person.days_late
        )
    if listing == Listing.GROUPS:
        return student
    if student.missing and person.submitted:
        why = "the worksheet shows a submission, but the download has none"
        student = student._replace(missing=False, fault=why)
    if person.late:
        student = student._replace(late=True, overdue=person.overdue, time=person.time)
    return student._replace(worksheet_id=person.id)


def enrol(
    students: Sequence[Student], roster: Roster, assignment: Assignment, same_ids: bool = False
) -> list[Student]:
    """Adds those who handed in nothing. `same_ids`: list and download come from one system."""
    index = _Index(roster, assignment, same_ids)
    entries: dict[Person, list[Student]] = defaultdict(list)
    doubts: dict[Person, str] = {}
    enrolled = []

    def leave_unmatched(student: Student, people: Sequence[Person], note: str) -> None:
        doubts.update(dict.fromkeys(people, f"{student.name} may be theirs; rename it to their ID"))
        notes = () if roster.listing == Listing.GROUPS else (note,)
        enrolled.append(student._replace(notes=(*student.notes, *notes)))

    for student in students:
        match index.candidates(student):
            case [person]:
                entries[person].append(student)
            case []:
                leave_unmatched(student, index.mentioned(student), UNLISTED)
            case people:
                leave_unmatched(student, people, "matches several people on the roster")
    taken = {student.name for student in students}
    for person in roster.people:
        own = entries[person]
        if len({entry.id for entry in own} - {""}) > 1:  # namesakes, of whom the list has one
            sure = [entry for entry in own if id_key(entry.id) in map(id_key, person.ids)]
            for entry in own:
                if entry not in sure:
                    leave_unmatched(entry, [] if sure else [person], UNLISTED)
            own = sure
        if not own:
            name = f"{person.name} ({person.id})" if person.name in taken else person.name
            taken.add(name)
            own = [Student(name or person.id, missing=True)]
        student = _listed(merged(own), person, roster.listing)
        if person in doubts:
            student = student._replace(missing=False, fault=doubts[person])
        enrolled.append(student)
    return enrolled
