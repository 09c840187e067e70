"""The teacher's sheets, and the class that they make of a download."""

from pathlib import Path
from typing import NamedTuple

from roundtable.grading.assignment import Assignment
from roundtable.grading.intake import canvas_export, github_classroom, groups
from roundtable.grading.intake.adjusting import adjusted
from roundtable.grading.intake.adjustment_sheet import AdjustmentSheet, read_adjustments
from roundtable.grading.intake.canvas_export import CanvasColumn
from roundtable.grading.intake.download import Download
from roundtable.grading.intake.enrolment import enrol, join_problems
from roundtable.grading.intake.gathering import Student
from roundtable.grading.intake.lateness import with_lateness
from roundtable.grading.intake.roster import Listing, Roster, is_from_github, read_roster
from roundtable.grading.intake.worksheet import Worksheet, read_worksheet
from roundtable.support.errors import JudgeError
from roundtable.support.names import natural_key


class ClassLists(NamedTuple):
    roster: Roster | None = None
    worksheet: Worksheet | None = None
    groups: Roster | None = None
    column: CanvasColumn | None = None  # of the roster
    points: float | None = None  # for a column whose sheet does not tell them
    adjustments: AdjustmentSheet | None = None

    @property
    def has_export(self) -> bool:
        return bool(self.column or (self.roster and canvas_export.is_export(self.roster)))


class ListOptions(NamedTuple):
    roster: Path | None
    worksheet: Path | None
    groups: Path | None
    column: str | None
    points: float | None
    adjustments: Path | None
    out: Path


def read_lists(given: ListOptions, assignment: Assignment) -> ClassLists:
    roster = read_roster(given.roster) if given.roster else None
    worksheet = read_worksheet(given.worksheet) if given.worksheet else None
    if worksheet and worksheet.maximum and given.points not in (None, worksheet.maximum):
        raise JudgeError(f"{given.worksheet}: its maximum grade is not that of --points")
    members = read_roster(given.groups, Listing.GROUPS) if given.groups else None
    if members and not any(person.group for person in members.people):
        raise JudgeError(f"{given.groups}: found no column such as group or team")
    column = None
    if given.roster and roster and (given.column or canvas_export.is_export(roster)):
        name = given.column or assignment.name
        column = canvas_export.find_column(roster, given.roster, name, given.points)
        if given.column and not column:
            known = ", ".join(canvas_export.columns(roster) or roster.headings)
            raise JudgeError(f"{given.roster}: no column is named {name}; it has {known}")
    elif given.column:
        raise JudgeError("--column names a column of Canvas's export; give that as --roster")
    adjustments = read_adjustments(given.adjustments, given.out)
    return ClassLists(roster, worksheet, members, column, given.points, adjustments)


def class_of(download: Download, lists: ClassLists, assignment: Assignment) -> list[Student]:
    students = download.students
    if lists.roster and is_from_github(lists.roster.headings):
        known = [lists.roster, lists.groups or lists.roster]
        students = groups.to_members(github_classroom.without_prefix(students, known), lists.roster)
    elif download.layout == "plain":
        students = join_problems(students, assignment)
    if lists.groups:
        students = groups.to_members(students, lists.groups)
    if lists.worksheet:
        listed = lists.worksheet.roster([student.name for student in students])
        students = groups.to_members(students, listed)
        students = enrol(students, listed, assignment, download.layout == "moodle")
    if lists.roster:
        same_ids = download.layout == "canvas" and lists.has_export
        students = enrol(students, lists.roster, assignment, same_ids)
    if lists.groups:
        students = groups.share(enrol(students, lists.groups, assignment))
    if lists.adjustments:
        students = adjusted(students, lists.adjustments.lines, assignment)
    students = [with_lateness(student, assignment) for student in students]
    return sorted(students, key=lambda student: natural_key(student.name))
