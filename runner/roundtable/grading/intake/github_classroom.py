"""GitHub Classroom clones each repository into ASSIGNMENT-USERNAME, or ASSIGNMENT-TEAM."""

from collections import Counter
from collections.abc import Sequence

from roundtable.grading.intake.gathering import Student
from roundtable.grading.intake.roster import Roster
from roundtable.support.names import match_key


def without_prefix(students: Sequence[Student], rosters: Sequence[Roster]) -> list[Student]:
    """Both parts may hold hyphens, so the prefix is the one that leaves most known names."""
    known = {
        match_key(name)
        for roster in rosters
        for person in roster.people
        for name in (*person.ids, person.group)
        if name
    }
    votes = Counter(
        student.name[:at]
        for student in students
        for at in range(len(student.name))
        if (at == 0 or student.name[at - 1] == "-") and match_key(student.name[at:]) in known
    )
    prefix = max(votes, key=lambda prefix: (votes[prefix], -len(prefix)), default="")
    return [student._replace(name=student.name.removeprefix(prefix)) for student in students]
