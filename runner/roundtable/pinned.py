"""Rebuilds the cases that are too large to commit. They must match their pinned hashes."""

import functools
from pathlib import Path

from roundtable.building.program import CompileError
from roundtable.building.source import read_source
from roundtable.building.tools import MissingTool
from roundtable.engine import Engine
from roundtable.errors import JudgeError
from roundtable.executor import Job
from roundtable.files import digest, sha256
from roundtable.model import Case, Problem, Verdict
from roundtable.programs import ProgramFailed, build_solution, build_tool, produce


class AnswerMismatch(JudgeError):
    """No program of the problem gives the pinned answer any more."""

    why = "the problem's solution does not give the pinned answer"

    def __init__(self, case: Case) -> None:
        super().__init__(f"{case.name}: {self.why}")


def generate_input(engine: Engine, problem: Problem, case: Case, target: Path) -> None:
    assert problem.generator and case.recipe
    job = Job(arguments=case.recipe.arguments(), save_output=target)
    produce(engine, f"{case.name}: the generator", build_tool(engine, problem.generator.path), job)


def solve(engine: Engine, problem: Problem, solution: Path, input_: Path, target: Path) -> None:
    if problem.interactor:
        target.write_bytes(b"")
        return
    program = build_solution(engine, problem, solution)
    produce(engine, solution.name, program, Job(input=input_, save_output=target))


def _rebuild(engine: Engine, problem: Problem, case: Case, folder: Path) -> None:
    assert case.pins
    generate_input(engine, problem, case, folder / "in")
    if sha256(folder / "in") != case.pins[0]:
        raise JudgeError(f"{case.name}: the generator no longer makes the pinned input")
    accepted = [other.path for other in problem.approaches() if other.required == {Verdict.AC}]
    for solution in filter(None, (problem.solution, *accepted)):
        try:
            solve(engine, problem, solution, folder / "in", folder / "ans")
        except (CompileError, MissingTool, ProgramFailed):
            continue
        if sha256(folder / "ans") == case.pins[1]:
            return
    raise AnswerMismatch(case)


class Rebuilder:
    def __init__(self, engine: Engine, problem: Problem) -> None:
        self._engine = engine
        self._problem = problem

    @functools.cached_property
    def _generator_key(self) -> str:
        """Once for all cases: it takes reading the whole toolkit."""
        assert self._problem.generator
        source = read_source(self._problem.generator.path, self._engine.languages)
        return self._engine.builder.key(source)

    def on_disk(self, case: Case) -> Case:
        """The case with files for its input and answer."""
        engine, problem = self._engine, self._problem
        if case.input and case.answer:
            return case
        if case.input:
            raise JudgeError(f"{case.input}: has no answer; run `judge generate {problem.name}`")
        if not (case.pins and problem.generator):
            raise JudgeError(f"{case.name}: is not pinned yet; run `judge generate {problem.name}`")
        key = digest("case", self._generator_key, case.recipe, case.pins)
        folder = engine.cache.obtain(key, lambda draft: _rebuild(engine, problem, case, draft))
        return case._replace(input=folder / "in", answer=folder / "ans")


def all_on_disk(engine: Engine, problem: Problem, jobs: int | None = None) -> Problem:
    cases = engine.map(Rebuilder(engine, problem).on_disk, problem.cases, jobs)
    return problem._replace(cases=tuple(cases))
