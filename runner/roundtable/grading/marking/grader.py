"""Works out what is still to be judged, has it judged, and reads marks back from the store."""

import functools
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from roundtable.building.program import BuildSettings
from roundtable.building.source import Source
from roundtable.execution.patience import blame_the_machine
from roundtable.grading.assignment import Assignment
from roundtable.grading.intake.gathering import Student
from roundtable.grading.intake.program_choice import Choice, select
from roundtable.grading.marking import causes, keys, version_1
from roundtable.grading.marking.marks import Mark, Part, mark
from roundtable.grading.marking.neutral_name import renamed, with_neutral_name
from roundtable.grading.marking.store import BUILD, Store, Stored
from roundtable.grading.marking.workers import Unit, Workers
from roundtable.judging.engine import Engine
from roundtable.judging.judge import conclude, unjudged
from roundtable.judging.programs import complete
from roundtable.model.results import CaseResult, Result
from roundtable.model.verdict import Verdict
from roundtable.support.files import digest

# The first run has this multiple of the limit. What ends in the extra time is run again, alone.
GRACE = 2


class Effort(NamedTuple):
    programs: int
    cases: int
    rerun_alone: int


class _Entry(NamedTuple):
    """A student's program for one task."""

    task: int
    own: Source  # with what the problem supplies
    shared: Source  # as it is run, for all who handed in the same
    key: str


def settle(case: CaseResult, limit: float, alone: bool) -> Stored:
    """Whether a run counts. Only the run alone can say more than that the clock ran out."""
    if alone:
        case = blame_the_machine(case)
    elif case.verdict == Verdict.JE or case.wall_timeout:
        return Stored(case, False)
    if case.verdict == Verdict.TLE and not case.wall_timeout:
        how = "when run alone" if alone else "even with twice the time"
        return Stored(case._replace(message=f"over the limit of {limit:g} s, {how}"), True)
    return Stored(case, alone or case.cpu_ms <= limit * 1000)


def _held_up(first: Stored | None) -> bool:
    """Without a result, its build was. A program that merely slept gets no more time."""
    return first is None or first.result.starved or first.result.verdict == Verdict.JE


class Grader:
    def __init__(
        self,
        engine: Engine,
        assignment: Assignment,
        layout: str,
        store: Store,
        workers: Workers,
        settings: BuildSettings,
        isolate: bool,
        class_files: Collection[Path],
    ) -> None:
        self._engine = engine
        self._assignment = assignment
        self._layout = layout
        self._store = store
        self._workers = workers
        self._settings = settings.seconds, isolate
        self._keys = [
            keys.case_keys(engine, task.problem, class_files) for task in assignment.tasks
        ]
        self._machine_key = functools.cache(workers.machine_key)
        self._program_keys: dict[str, str] = {}

    def _entry(self, task: int, handed_in: Source) -> _Entry:
        own = complete(self._engine, self._assignment.tasks[task].problem, handed_in)
        shared = with_neutral_name(own)
        text = digest(self._assignment.tasks[task].name, keys.source_key(shared))
        if text not in self._program_keys:
            _, isolate = self._settings
            # Without isolation a program can include any header on the machine.
            headers = "" if isolate else self._engine.builder.contents(shared)
            machine = self._machine_key(shared.language)
            self._program_keys[text] = digest(text, headers, machine, self._settings)
        return _Entry(task, own, shared, self._program_keys[text])

    def _entries(
        self, students: Sequence[Student], on_student: Callable[[int], None]
    ) -> Iterator[_Entry]:
        for position, student in enumerate(students):
            on_student(position)
            selection = select(student, self._assignment, self._engine.languages, self._layout)
            for task, choice in enumerate(selection.choices):
                if choice.source is not None:
                    yield self._entry(task, choice.source)

    def _adopt_version_1_results(self, entries: Iterator[_Entry]) -> None:
        """Once only: from then on they depend on this machine, as any other result does."""
        tasks = self._assignment.tasks
        old_keys = [
            [version_1.case_key(task.problem, case) for case in task.problem.cases]
            for task in tasks
        ]
        looked_up = []
        for entry in entries:
            program = version_1.program_key(tasks[entry.task].name, entry.own, *self._settings)
            looked_up.append(program)
            old = self._store.version_1_results(program)
            pairs = (BUILD, BUILD), *zip(old_keys[entry.task], self._keys[entry.task], strict=True)
            adopted = {
                key: Stored(renamed(old[test], entry.own.main, entry.shared.main), True)
                for test, key in pairs
                if test in old and version_1.still_holds(test, old[test], entry.own)
            }
            self._store.save(entry.key, adopted | self._store.results(entry.key))
        self._store.forget_version_1_results(looked_up)

    def _units(self, entries: Iterator[_Entry], alone: bool) -> Iterator[Unit]:
        seen = set()
        for entry in entries:
            stored = self._store.results(entry.key)
            due = {
                key: at
                for at, key in enumerate(self._keys[entry.task])
                if key not in stored or (alone and not stored[key].settled)
            }
            if due and entry.key not in seen and BUILD not in stored:
                seen.add(entry.key)
                limit = self._assignment.tasks[entry.task].problem.limits.time
                seconds = limit if alone else limit * GRACE
                patient = alone and any(_held_up(stored.get(key)) for key in due)
                cases = tuple(due.values())
                yield Unit(entry.key, entry.shared, entry.task, cases, seconds, alone, patient)

    def _save(self, unit: Unit, result: Result) -> None:
        if result.cases:
            limit = self._assignment.tasks[unit.task].problem.limits.time
            found = {
                self._keys[unit.task][at]: settle(case, limit, unit.alone)
                for at, case in zip(unit.cases, result.cases, strict=True)
            }
            self._store.save(unit.program, found)
        elif unit.alone or result.verdict != Verdict.JE:  # else its cases stay due
            whole = CaseResult(BUILD, result.verdict, message=result.message)
            self._store.save(unit.program, {BUILD: Stored(whole, True)})

    def judge(self, students: Sequence[Student], on_student: Callable[[int], None]) -> Effort:
        self._store.forget_judge_errors()
        if self._store.has_version_1_results():
            self._adopt_version_1_results(self._entries(students, on_student))
        sizes: dict[bool, list[int]] = {False: [], True: []}

        def take(unit: Unit, result: Result) -> None:
            self._save(unit, result)
            sizes[unit.alone].append(len(result.cases))

        for alone in sizes:
            self._workers.run(self._units(self._entries(students, on_student), alone), alone, take)
        return Effort(len(sizes[False]), sum(sizes[False]), sum(sizes[True]))

    def _suspect(self, entry: _Entry, stored: Mapping[str, Stored]) -> int | None:
        runs = [stored[key].result if key in stored else None for key in self._keys[entry.task]]
        return causes.suspect(self._assignment.tasks[entry.task].problem, runs)

    def _cause_key(self, task: int, case: int) -> str:
        return f"cause of {self._keys[task][case]}"

    def diagnose(self, students: Sequence[Student], on_student: Callable[[int], None]) -> None:
        """Builds each failing C or C++ program again, with warnings and with sanitizers."""

        def units() -> Iterator[Unit]:
            seen = set()
            for entry in self._entries(students, on_student):
                if entry.key in seen or not entry.shared.language.is_c_family:
                    continue
                seen.add(entry.key)
                stored = self._store.results(entry.key)
                at = self._suspect(entry, stored)
                if at is not None and self._cause_key(entry.task, at) not in stored:
                    limit = self._assignment.tasks[entry.task].problem.limits.time
                    yield Unit(entry.key, entry.shared, entry.task, (at,), limit, False, True, True)

        def take(unit: Unit, result: Result) -> None:
            if result.cases:
                key = self._cause_key(unit.task, unit.cases[0])
                self._store.save(unit.program, {key: Stored(result.cases[0], True)})

        self._workers.run(units(), False, take)

    def _part(self, task: int, choice: Choice) -> Part:
        problem = self._assignment.tasks[task].problem
        if choice.source is None:
            return Part(self._assignment.tasks[task], choice, None)
        label = choice.source.label
        entry = self._entry(task, choice.source)
        results = self._store.results(entry.key)
        stored = {
            key: renamed(found.result, entry.shared.main, entry.own.main)
            for key, found in results.items()
            if found.settled
        }
        if BUILD in stored:
            result = unjudged(problem, label, stored[BUILD].verdict, stored[BUILD].message)
        elif all(key in stored for key in self._keys[task]):
            pairs = zip(self._keys[task], problem.cases, strict=True)
            result = conclude(
                problem, label, [stored[key]._replace(name=case.name) for key, case in pairs]
            )
        else:
            result = unjudged(problem, label, Verdict.JE, "the submission changed during grading")
        at = self._suspect(entry, results) if result.cases else None
        if at is None:
            return Part(self._assignment.tasks[task], choice, result)
        findings = stored.get(self._cause_key(task, at))
        cause = causes.read(problem.cases[at], result.cases[at], findings, choice.source)
        return Part(self._assignment.tasks[task], choice, result, cause)

    def marks(self, students: Sequence[Student]) -> Iterator[Mark]:
        for student in students:
            selection = select(student, self._assignment, self._engine.languages, self._layout)
            parts = [self._part(task, choice) for task, choice in enumerate(selection.choices)]
            yield mark(self._assignment, student, parts, selection.notes)
