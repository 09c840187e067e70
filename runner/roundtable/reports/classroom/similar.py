"""Compares the students' programs for each problem, and writes similar.html. No mark changes."""

from collections.abc import Iterable
from typing import NamedTuple

from roundtable.grading.assignment import Assignment, Task
from roundtable.grading.intake.gathering import Student
from roundtable.grading.intake.program_choice import Choice
from roundtable.grading.marking.marks import Mark
from roundtable.grading.marking.output_folder import OutputFolder
from roundtable.grading.similarity.matcher import compare
from roundtable.grading.similarity.programs import Program
from roundtable.grading.similarity.reading import Skipped, read_starter
from roundtable.judging.engine import Engine
from roundtable.reports import side_by_side
from roundtable.support.errors import JudgeError

_PAGE = "similar.html"
_PAIRS_A_PROBLEM = 20
_NOTABLE = 0.35  # in the measured classes, 99% of independent pairs stayed below this


class SimilarPair(NamedTuple):
    problem: str
    first: int  # a position among the marks, and so among the rows
    second: int
    score: float
    anchor: str  # its id in the page


class Similar(NamedTuple):
    pairs: list[SimilarPair]  # the notable ones, the highest score first
    notes: list[str]  # why a problem's programs could not be compared


class _HandedIn:
    """The programs for one problem. A team's work counts once, under its first member."""

    def __init__(self) -> None:
        self.programs: list[Program] = []
        self.positions: list[int] = []
        self.skipped: list[Skipped] = []
        self._teamwork: set[tuple[str, tuple[bytes, ...]]] = set()

    def add(self, position: int, student: Student, choice: Choice) -> None:
        name = student.full_name or student.name
        if choice.source is None:
            if not student.missing:
                self.skipped.append(Skipped(name, choice.why or "no program"))
            return
        if student.group:
            work = student.group, tuple(choice.source.files.values())
            if work in self._teamwork:
                return
            self._teamwork.add(work)
        details = ", ".join(filter(None, (student.id, student.group)))
        label = f"{name} ({details})" if details and details not in name else name
        self.programs.append(Program(label, choice.source.files, student.group))
        self.positions.append(position)


def _section(engine: Engine, task: Task, work: _HandedIn) -> side_by_side.Section:
    title = "" if task.alone else task.name
    if len(work.programs) < 2:
        return side_by_side.Section(title, None, [], work.skipped)
    starter = read_starter(engine, (*task.starter, *task.problem.rules.provided))
    comparison = compare(engine, work.programs, starter, _PAIRS_A_PROBLEM, _PAIRS_A_PROBLEM)
    return side_by_side.Section(title, comparison, list(comparison.pairs()), work.skipped)


def write(
    out: OutputFolder, engine: Engine, assignment: Assignment, marks: Iterable[Mark]
) -> Similar:
    """Writes nothing where no problem has two programs."""
    handed_in = [_HandedIn() for _ in assignment.tasks]
    for position, mark in enumerate(marks):
        for work, part in zip(handed_in, mark.parts, strict=True):
            work.add(position, mark.student, part.choice)
    sections: list[side_by_side.Section] = []
    found = Similar([], [])
    for task, work in zip(assignment.tasks, handed_in, strict=True):
        try:
            section = _section(engine, task, work)
        except JudgeError as error:  # the marks must still come out
            found.notes.append(task.labelled(f"not checked for copies: {error}"))
            continue
        for rank, pair in enumerate(section.pairs):
            anchor = side_by_side.anchor(len(sections), rank)
            first, second = work.positions[pair.first], work.positions[pair.second]
            if pair.score >= _NOTABLE:
                found.pairs.append(SimilarPair(task.name, first, second, pair.score, anchor))
        sections.append(section)
    if any(section.comparison for section in sections):
        out.stream(_PAGE, side_by_side.page(assignment.name, sections))
    found.pairs.sort(key=lambda pair: -pair.score)
    return found
