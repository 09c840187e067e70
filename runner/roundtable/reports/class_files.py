"""Lays out everything that grading produces."""

from collections.abc import Callable, Iterator, Sequence

from roundtable.grading.assignment import Assignment
from roundtable.grading.folder import OutputFolder
from roundtable.grading.marks import Mark
from roundtable.grading.worksheet import Worksheet
from roundtable.reports import class_report, feedback, gradebook
from roundtable.reports.class_rows import Row, row_of
from roundtable.text import file_name


def _unique(name: str, taken: set[str]) -> str:
    """Also on a file system that ignores case."""
    candidate, number = name, 1
    while candidate.casefold() in taken:
        number += 1
        candidate = f"{name}-{number}"
    taken.add(candidate.casefold())
    return candidate


def write_all(
    out: OutputFolder,
    assignment: Assignment,
    marks: Callable[[], Iterator[Mark]],
    roster_headings: Sequence[str],
    worksheet: Worksheet | None,
    single: bool,
) -> list[Row]:
    rows = []
    taken: set[str] = set()
    for mark in marks():
        rows.append(row_of(mark))
        name = _unique(file_name(mark.student.name), taken)
        out.write(f"feedback/{name}.txt", feedback.letter(assignment, mark))
        out.write(
            "results.json" if single else f"gradescope/{name}/results.json",
            feedback.gradescope(assignment, mark),
        )
        for part in mark.parts:
            for file, content in part.choice.source.files.items() if part.choice.source else ():
                out.write(f"sources/{file_name(part.task.name)}/{name}/{file}", content)
    out.write("grades.csv", gradebook.grades(assignment, rows))
    out.write("canvas.csv", gradebook.canvas(assignment, rows, roster_headings))
    out.write("moodle.csv", gradebook.moodle(assignment, rows, worksheet))
    out.stream("report.html", class_report.page(assignment, rows, marks()))
    out.remove_outdated()
    return rows
