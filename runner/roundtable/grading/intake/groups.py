"""Gives a group's work to each of its members."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from roundtable.grading.intake.gathering import Student
from roundtable.grading.intake.roster import Listing, Person, Roster
from roundtable.support.names import match_key


def to_members(students: Sequence[Student], roster: Roster) -> list[Student]:
    """Replaces each entry that is named after a group. Its number is no member's ID."""
    members: dict[str, list[Person]] = defaultdict(list)
    for person in roster.people:
        if person.group:
            members[match_key(person.group)].append(person)
    if not members:
        return list(students)
    names = {person.id: match_key(person.name) for person in roster.people}
    namesakes = Counter(person.name for person in roster.people)
    entries = defaultdict(list)
    found = []
    for student in students:
        key = match_key(student.full_name or student.name)
        if key in members:
            entries[key].append(student)
        elif roster.listing == Listing.WORKSHEET and names.get(student.id, "") not in key:
            found.append(student._replace(id="", fault="the worksheet has no group of this name"))
        else:
            found.append(student)
    for key, (work, *others) in entries.items():
        unclear = others or len({person.group for person in members[key]}) > 1
        for person in members[key]:
            name = person.name if namesakes[person.name] == 1 else f"{person.name} ({person.id})"
            member = work._replace(
                name=name if person.name else person.id,
                id=person.id,
                full_name=person.name,
                group=person.group,
                notes=(*work.notes, f"the work of {person.group}"),
            )
            why = f"several groups have a name like {person.group}"
            found.append(member._replace(fault=why) if unclear else member)
    return found


def share(students: Sequence[Student]) -> list[Student]:
    """Where the download names one member only, as Canvas's does, the others get that work."""
    handed_in = defaultdict(list)
    for student in students:
        if student.group and not student.missing:
            handed_in[student.group].append(student)

    def with_work(student: Student) -> Student:
        work, *others = handed_in[student.group]
        if others:
            why = f"several other members of {student.group} handed something in"
            return student._replace(missing=False, fault=why)
        return student._replace(
            missing=False,
            files=work.files,
            late=work.late,
            time=work.time,
            overdue=work.overdue,
            fault=work.fault,
            notes=(*student.notes, f"the work of {student.group}, handed in by {work.name}"),
        )

    return [with_work(s) if s.missing and s.group in handed_in else s for s in students]
