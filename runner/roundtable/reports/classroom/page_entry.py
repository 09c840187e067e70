"""What the teacher's page shows of one student, as data for page_files/entry.js."""

from collections.abc import Iterator

from roundtable.building.entry_point import could_start
from roundtable.grading.assignment import Assignment
from roundtable.grading.marking.marks import Mark, Part, adjustment_notes
from roundtable.model.results import Result
from roundtable.reports.classroom.mark_steps import mark_steps, out_of
from roundtable.reports.failure import failure_lines
from roundtable.support.display import number, printable
from roundtable.support.sheets import to_csv

_SHOWN_SOURCE = 64 << 10
_SHOWN_MESSAGE = 1000
_SHOWN_DIFFERENCES = 5


def _choosable(part: Part) -> list[str]:
    """The files among which a line of the adjustments can choose."""
    source = part.choice.source
    if part.score is not None:
        return []
    if source is None:
        return list(part.choice.candidates)
    return [
        name
        for name, content in source.files.items()
        if source.doubt
        and (name == source.main or could_start(source.language, printable(content)))
    ]


def _files(student: str, part: Part) -> Iterator[dict[str, object]]:
    source, choosable = part.choice.source, _choosable(part)
    for name, content in (source.files if source else part.choice.candidates).items():
        line = to_csv([(student, part.task.name, name)]) if name in choosable else b""
        yield {
            "name": name,
            "text": content[:_SHOWN_SOURCE].replace(b"\r\n", b"\n"),
            "isCut": len(content) > _SHOWN_SOURCE,
            "choice": line.decode("utf-8-sig").strip(),
        }


def _failed_cases(result: Result) -> Iterator[dict[str, object]]:
    failed = [(at, case) for at, case in enumerate(result.cases) if case.failed]
    for rank, (at, case) in enumerate(failed):
        fields = {"at": at, "message": case.message[:_SHOWN_MESSAGE]}
        yield fields | ({"lines": list(failure_lines(case))} if rank < _SHOWN_DIFFERENCES else {})


def _scale(part: Part) -> str:
    result = part.result
    if not (result and result.cases) or result.max_score == part.task.weight:
        return ""
    own = out_of(result.score, result.max_score)
    return f"The cases give {own} points, scaled to a weight of {number(part.task.weight)}."


def _part(student: str, part: Part) -> dict[str, object]:
    result, cause = part.result, part.cause
    groups = result.groups if result else ()
    return {
        "points": out_of(part.score, part.task.weight),
        "remark": part.remark,
        "scale": _scale(part),
        "groups": [(g.name, out_of(g.score, g.max_score)) for g in groups if g.max_score],
        "message": result.message if result else "",
        "cause": cause and {"case": cause.case.name, "fault": cause.fault},
        "warnings": cause.warnings if cause else (),
        "failed": list(_failed_cases(result)) if result else [],
        "files": list(_files(student, part)),
    }


def entry(assignment: Assignment, mark: Mark) -> dict[str, object]:
    remarks = {part.remark for part in mark.parts}
    remarks |= {f"{part.task.name}: {part.remark}" for part in mark.parts}
    remarks |= set(adjustment_notes(mark.student.adjustment._replace(files={})))  # in the steps
    return {
        "steps": mark_steps(assignment, mark),
        "comment": mark.student.adjustment.comment,
        "notes": [note for note in mark.notes if note not in remarks],
        "parts": [_part(mark.student.name, part) for part in mark.parts],
    }
