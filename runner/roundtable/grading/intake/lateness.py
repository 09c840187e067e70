"""Who is late, and by how much. The teacher's word wins, then an extension, then the download."""

from roundtable.grading.assignment import Assignment
from roundtable.grading.intake.gathering import Student
from roundtable.grading.late_policy import DAY
from roundtable.support.dates import parse_deadline

_NO_TIME = "the download does not tell when it was handed in"


def _against_extension(student: Student) -> Student:
    try:
        if student.time:
            overdue = student.time - parse_deadline(student.extension)
            return student._replace(overdue=overdue)
        cause = _NO_TIME
    except ValueError as error:
        cause = str(error)
    why = f"late, with an extension ({student.extension}): {cause}"
    return student._replace(overdue=None, late_doubt=why)


def _measured(student: Student, assignment: Assignment) -> Student:
    if student.days_late is not None:
        return student._replace(late=student.days_late > 0, overdue=student.days_late * DAY)
    if student.overdue is None and assignment.due and student.time:
        overdue = student.time - assignment.due
        student = student._replace(overdue=overdue if overdue.total_seconds() > 0 else None)
    student = student._replace(late=student.late or student.overdue is not None)
    if student.stated_late is not None and not student.adjustment.due:
        return student._replace(late=student.stated_late)
    moved = student.late or (student.adjustment.due and student.time)
    return (
        _against_extension(student._replace(late=True)) if moved and student.extension else student
    )


def with_lateness(student: Student, assignment: Assignment) -> Student:
    """Flags a student whose penalty cannot be told."""
    if student.missing and student.extension:
        why = f"nothing was handed in yet, but there is an extension ({student.extension})"
        return student._replace(missing=False, fault=why)
    policy, student = assignment.late_policy, _measured(student, assignment)
    if not student.late or (student.overdue is not None and policy.forgives(student.overdue)):
        return student._replace(late=False, overdue=None)
    doubt = student.late_doubt if policy.percent else ""
    if student.overdue is None and policy.needs_the_time:
        doubt = doubt or f"late, but {_NO_TIME}"
    remedy = "`days late`" if policy.needs_the_time else "late as yes or no"
    return student._replace(late_doubt=doubt and f"{doubt}; give the roster's {remedy}")
