"""Gives each adjustment to its student. One that fits nobody, or several, is refused."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TypeVar

from roundtable.grading.assignment import Assignment, Task
from roundtable.grading.intake.adjustment_sheet import Line
from roundtable.grading.intake.enrolment import name_keys
from roundtable.grading.intake.gathering import Student
from roundtable.grading.intake.roster import id_key
from roundtable.support.display import number
from roundtable.support.errors import JudgeError
from roundtable.support.names import match_key

_Value = TypeVar("_Value")


class _Directory:
    def __init__(self, students: Sequence[Student]) -> None:
        self._students = students
        self._people: dict[str, set[int]] = defaultdict(set)
        self._teams: dict[str, set[int]] = defaultdict(set)
        self._exact = {student.name: at for at, student in enumerate(students)}
        for at, student in enumerate(students):
            ids = map(id_key, (student.id, *student.listed_ids))
            for key in {*ids, *name_keys(student.name), *name_keys(student.full_name)} - {""}:
                self._people[key].add(at)
            self._teams[match_key(student.group) if student.group else ""].add(at)

    def _named(self, name: str) -> set[int]:
        found = self._people[match_key(name)] | self._people[id_key(name.removesuffix(".0"))]
        return {self._exact[name]} if name in self._exact and not found else found

    def meant_by(self, line: Line) -> set[int]:
        known = list(filter(None, map(self._named, line.names)))
        team = self._teams[match_key(line.names[0]) or "?"]
        if team and not known:
            return team
        found = set.intersection(*known) if known else set()
        if len(found) > 1 and self._exact.get(line.names[0]) in found:
            return {self._exact[line.names[0]]}
        if len(found) == 1 and not team - found:
            return found
        if not known:
            raise JudgeError(f"{line.where}: no student or team has that name or ID")
        names = sorted(self._students[at].name for at in team.union(*known))
        raise JudgeError(f"{line.where}: could be {' or '.join(names[:4])}; give the ID alone")


def _task(line: Line, assignment: Assignment) -> Task:
    if line.problem:
        fitting = [t for t in assignment.tasks if match_key(t.name) == match_key(line.problem)]
    else:
        fitting = [task for task in assignment.tasks if task.alone or task.claims(line.file)]
    if len(fitting) != 1:
        names = " or ".join(task.name for task in assignment.tasks)
        raise JudgeError(f"{line.where}: give its problem, as {names}")
    return fitting[0]


def _once(old: _Value | None, new: _Value, kind: str, line: Line) -> _Value:
    if old not in (None, "", new):
        raise JudgeError(f"{line.where}: an earlier row gives another {kind}; keep one")
    return new


def _within(score: float, most: float, line: Line) -> float:
    if score > most:
        stated = f"score is {number(score)}, out of {number(most)}"
        raise JudgeError(f"{line.where}: {stated}; a bonus belongs under add")
    return score


def _with_line(student: Student, line: Line, assignment: Assignment) -> Student:
    old = student.adjustment
    comment = "\n".join(filter(None, (old.comment, line.comment)))
    new = old._replace(add=old.add + line.add, comment=comment)
    if line.score is not None and line.problem:
        task = _task(line, assignment)
        score = _once(old.scores.get(task.name), line.score, "score", line)
        new = new._replace(scores={**old.scores, task.name: _within(score, task.weight, line)})
    elif line.score is not None:
        score = _once(old.score, line.score, "score", line)
        new = new._replace(score=_within(score, assignment.max_score, line))
    if line.file:
        name = _task(line, assignment).name
        file = _once(old.files.get(name), line.file, "file", line)
        new = new._replace(files={**old.files, name: file})
    if line.due:
        new = new._replace(due=_once(old.due, line.due, "due", line))
        student = student._replace(extension=line.due)
    if line.days_late is not None:
        student = student._replace(days_late=line.days_late)
    return student._replace(adjustment=new)


def adjusted(
    students: Sequence[Student], lines: Sequence[Line], assignment: Assignment
) -> list[Student]:
    directory, changed = _Directory(students), list(students)
    for line in lines:
        for at in directory.meant_by(line):
            changed[at] = _with_line(changed[at], line, assignment)
    return changed
