"""Works out what is still to be judged, has it judged, and reads marks back from the store."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from roundtable.building.program import BuildSettings, wall_seconds
from roundtable.building.source import Source, read_source
from roundtable.grading.assignment import Assignment
from roundtable.grading.intake.gathering import Student
from roundtable.grading.intake.program_choice import Choice, select
from roundtable.grading.marking.marks import Mark, Part, mark
from roundtable.grading.marking.store import BUILD, Store, Stored
from roundtable.grading.marking.workers import Unit, Workers
from roundtable.judging.engine import Engine
from roundtable.judging.judge import conclude, unjudged
from roundtable.judging.programs import build_tool, complete
from roundtable.model.problem import Problem
from roundtable.model.results import CaseResult, Result
from roundtable.model.verdict import Verdict
from roundtable.support.files import digest, sha256

# The first run has this multiple of the limit. What ends in the extra time is run again, alone.
GRACE = 2


class Effort(NamedTuple):
    programs: int
    cases: int
    rerun_alone: int


def _case_keys(engine: Engine, problem: Problem) -> list[str]:
    """A key changes with anything that could change the case's result."""
    tools = []
    for path in filter(None, (problem.checking.checker, problem.checking.interactor)):
        build_tool(engine, path)  # a broken checker is one message, not one for every student
        tools.append(engine.builder.contents(read_source(path, engine.languages)))
    shared = digest(
        problem.limits,
        problem.checking.testlib,
        problem.checking.clean_text,
        bool(problem.checking.interactor),
        tools,
    )
    return [
        digest(
            shared,
            *(path and sha256(path) for path in (c.input, c.answer)),
            c.comparison,
            c.arguments,
            c.checker_arguments,
        )
        for c in problem.cases
    ]


class Grader:
    def __init__(
        self,
        engine: Engine,
        assignment: Assignment,
        layout: str,
        store: Store,
        settings: BuildSettings,
        isolate: bool,
    ) -> None:
        self._engine = engine
        self._assignment = assignment
        self._layout = layout
        self._store = store
        self._settings = settings.seconds, isolate
        self._keys = [_case_keys(engine, task.problem) for task in assignment.tasks]

    def _program(self, task: int, handed_in: Source) -> tuple[str, Source]:
        """Equal programs share a key, and so one result."""
        source = complete(self._engine, self._assignment.tasks[task].problem, handed_in)
        recipe = source.language.compile, source.language.run
        return digest(
            self._assignment.tasks[task].name,
            recipe,
            sorted(source.files.items()),
            source.main,
            self._settings,
        ), source

    def _units(
        self, students: Sequence[Student], alone: bool, on_student: Callable[[int], None]
    ) -> Iterator[Unit]:
        seen = set()
        for position, student in enumerate(students):
            on_student(position)
            selection = select(student, self._assignment, self._engine.languages, self._layout)
            for task, choice in enumerate(selection.choices):
                if choice.source is None:
                    continue
                program, source = self._program(task, choice.source)
                stored = self._store.results(program)
                due = {
                    key: at
                    for at, key in enumerate(self._keys[task])
                    if (key in stored and not stored[key].settled if alone else key not in stored)
                }
                if due and program not in seen and BUILD not in stored:
                    seen.add(program)
                    seconds = self._assignment.tasks[task].problem.limits.time * (
                        1 if alone else GRACE
                    )
                    yield Unit(program, source, task, tuple(due.values()), seconds)

    def _save(self, unit: Unit, result: Result) -> None:
        limit = self._assignment.tasks[unit.task].problem.limits.time

        def stored(case: CaseResult) -> Stored:
            if case.verdict == Verdict.TLE:
                how = "when run alone" if unit.seconds == limit else "even with twice the time"
                return Stored(case._replace(message=f"over the limit of {limit:g} s, {how}"), True)
            late = case.cpu_ms > limit * 1000 or case.wall_ms > wall_seconds(limit) * 1000
            return Stored(case, unit.seconds == limit or not late or case.verdict == Verdict.JE)

        keys = [self._keys[unit.task][at] for at in unit.cases]
        cases = dict(zip(keys, map(stored, result.cases), strict=bool(result.cases)))
        whole = Stored(CaseResult(BUILD, result.verdict, message=result.message), True)
        self._store.save(unit.program, cases or {BUILD: whole})

    def judge(
        self, students: Sequence[Student], workers: Workers, on_student: Callable[[int], None]
    ) -> Effort:
        self._store.forget_judge_errors()
        sizes: list[list[int]] = []

        def take(unit: Unit, result: Result) -> None:
            self._save(unit, result)
            sizes[-1].append(len(result.cases))

        for alone in (False, True):
            sizes.append([])
            workers.run(self._units(students, alone, on_student), alone, take)
        return Effort(len(sizes[0]), sum(sizes[0]), sum(sizes[1]))

    def _part(self, task: int, choice: Choice) -> Part:
        problem = self._assignment.tasks[task].problem
        if choice.source is None:
            return Part(self._assignment.tasks[task], choice, None)
        label = choice.source.label
        stored = self._store.results(self._program(task, choice.source)[0])
        if BUILD in stored:
            result = unjudged(
                problem, label, stored[BUILD].result.verdict, stored[BUILD].result.message
            )
        elif all(key in stored for key in self._keys[task]):
            pairs = zip(self._keys[task], problem.cases, strict=True)
            result = conclude(
                problem, label, [stored[key].result._replace(name=case.name) for key, case in pairs]
            )
        else:
            result = unjudged(problem, label, Verdict.JE, "the submission changed during grading")
        return Part(self._assignment.tasks[task], choice, result)

    def marks(self, students: Sequence[Student]) -> Iterator[Mark]:
        for student in students:
            selection = select(student, self._assignment, self._engine.languages, self._layout)
            parts = [self._part(task, choice) for task, choice in enumerate(selection.choices)]
            yield mark(self._assignment, student, parts, selection.notes)
