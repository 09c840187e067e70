"""Who is late. What the roster says wins, then an extension, then the download."""

from roundtable.grading.assignment import Assignment
from roundtable.grading.intake.gathering import Student
from roundtable.support.dates import parse_deadline


def with_lateness(student: Student, assignment: Assignment) -> Student:
    """Flags a student whose extension leaves the mark open."""
    extension = student.extension
    if student.missing and extension:
        why = f"nothing was handed in yet, but there is an extension ({extension})"
        return student._replace(missing=False, fault=why)
    if student.stated_late is not None:
        return student._replace(late=student.stated_late)
    late = student.late or bool(assignment.due and student.time and student.time > assignment.due)
    if not (late and extension):
        return student._replace(late=late)
    try:
        if student.time:
            return student._replace(late=student.time > parse_deadline(extension))
        cause = "the download does not tell when it was handed in"
    except ValueError as error:
        cause = str(error)
    why = f"late, with an extension ({extension}): {cause}; give the roster's late as yes or no"
    fault = student.fault or (why if assignment.late_penalty else "")
    return student._replace(late=True, fault=fault)
