"""Marks for the class report that no program was run for."""

import random
from pathlib import Path

from roundtable.building.source import Source
from roundtable.grading.assignment import Assignment, Task
from roundtable.grading.intake.gathering import Student
from roundtable.grading.intake.program_choice import Choice
from roundtable.grading.marking.marks import Part, mark
from roundtable.model.problem import Case, Problem, equal_shares
from roundtable.model.results import CaseResult, Difference, Excerpt, Result
from roundtable.model.verdict import Verdict
from roundtable.reports.classroom.column import Review
from roundtable.reports.classroom.page import page
from roundtable.reports.classroom.rows import row_of
from support import adder

SOURCE = Source("a.c", None, {"a.c": (adder() + "// a line of comment\n" * 100).encode()}, "a.c")


def assignment_of(cases):
    listed = tuple(Case(f"t{at:03}", sample=at == 0) for at in range(cases))
    problem = Problem("sums", Path("sums"), listed, equal_shares(listed))
    return Assignment("Homework", (Task("sums", problem, 100, (), True),))


def wrong(got, expected="42"):
    sides = (Excerpt(b"", text.encode(), 1) for text in (expected, got))
    message = f"line 1, token 1: expected {expected}, got {got}"
    return CaseResult(
        "", Verdict.WA, message=message, output=got.encode(), difference=Difference(*sides, 1)
    )


def part_of(assignment, failed, cause=None):
    """`failed` has the results of the cases that fail, by position, or a compiler's message."""
    [task] = assignment.tasks
    if isinstance(failed, str):
        return Part(task, Choice(SOURCE), Result("sums", "a.c", Verdict.CE, 0, 100, message=failed))
    cases = tuple(
        failed.get(at, CaseResult("", Verdict.AC))._replace(name=case.name)
        for at, case in enumerate(task.problem.cases)
    )
    verdict = failed[min(failed)].verdict if failed else Verdict.AC
    score = 100 - 100 * len(failed) / len(cases)
    return Part(task, Choice(SOURCE), Result("sums", "a.c", verdict, score, 100, cases), cause)


def large_class(students, cases):
    assignment, chance = assignment_of(cases), random.Random(1)

    def marked(at):
        failed = chance.sample(range(cases), chance.choice((0, 1, cases // 10, cases // 2)))
        part = part_of(assignment, dict.fromkeys(failed, wrong(str(-at))))
        source = SOURCE.with_text(f"{SOURCE.text}// by {at}\n")
        student = Student(f"download{at}", str(20_000 + at), f"Example, Number {at}")
        return mark(assignment, student, [part._replace(choice=Choice(source))], ())

    return assignment, [marked(at) for at in range(students)]


def write_report(path, assignment, marks, similar=()):
    pieces = page(assignment, list(map(row_of, marks)), marks, Review(), similar)
    path.write_bytes(b"".join(pieces))
    return path
