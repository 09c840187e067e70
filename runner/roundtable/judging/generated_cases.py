"""Rebuilds the cases that are too large to commit. They must match their pinned hashes."""

from pathlib import Path

from roundtable.building.program import CompileError, Program
from roundtable.building.tools import MissingTool
from roundtable.judging.engine import Engine
from roundtable.judging.programs import build_generator, build_solution
from roundtable.judging.running import AS_SAVED, RunOptions, run_tool
from roundtable.model.problem import Case, Checking, Problem
from roundtable.model.verdict import Verdict
from roundtable.support.display import printable
from roundtable.support.errors import JudgeError
from roundtable.support.files import digest, sha256


class ProgramFailed(JudgeError):
    """A problem's own program did, as opposed to the machine that it ran on."""


class AnswerMismatch(JudgeError):
    """No program of the problem gives the pinned answer any more."""

    why = "the problem's solution does not give the pinned answer"

    def __init__(self, case: Case) -> None:
        super().__init__(f"{case.name}: {self.why}")


def save_output(
    engine: Engine, program: Program, case: Case, target: Path, checking: Checking = AS_SAVED
) -> None:
    [run] = run_tool(engine, program, [case], RunOptions(save_output=target), checking)
    if run.verdict == Verdict.JE:
        raise JudgeError(run.message)
    if run.failed:
        raise ProgramFailed(f"{case.name} failed: {run.message}\n{printable(run.stderr)}".strip())


def generate_input(engine: Engine, problem: Problem, case: Case, target: Path) -> None:
    generator = problem.programs.generator
    assert generator and case.recipe
    call = Case(f"{case.name}: the generator", arguments=case.recipe.arguments())
    save_output(engine, build_generator(engine, generator.path), call, target)


def solve(engine: Engine, problem: Problem, solution: Path, input_: Path, target: Path) -> None:
    if problem.checking.interactor:
        target.write_bytes(b"")
        return
    program = build_solution(engine, problem, solution)
    checking = Checking(clean_text=problem.checking.clean_text)
    save_output(engine, program, Case(solution.name, input_), target, checking)


def _rebuild(engine: Engine, problem: Problem, case: Case, folder: Path) -> None:
    assert case.pins
    generate_input(engine, problem, case, folder / "in")
    if sha256(folder / "in") != case.pins[0]:
        raise JudgeError(f"{case.name}: the generator no longer makes the pinned input")
    programs = problem.programs
    accepted = [other.path for other in programs.approaches() if other.required == {Verdict.AC}]
    for solution in filter(None, (programs.solution, *accepted)):
        try:
            solve(engine, problem, solution, folder / "in", folder / "ans")
        except (CompileError, MissingTool, ProgramFailed):
            continue
        if sha256(folder / "ans") == case.pins[1]:
            return
    raise AnswerMismatch(case)


def _key(case: Case) -> str:
    """The hashes say all there is to say, so no edit of a generator or the toolkit outdates it."""
    return digest("case", case.pins)


def needs_generator(engine: Engine, case: Case) -> bool:
    return case.input is None and not engine.cache.has(_key(case))


def on_disk(engine: Engine, problem: Problem, case: Case) -> Case:
    """The case with files for its input and answer. An interactor needs no answer."""
    if case.input and (case.answer or problem.checking.interactor):
        return case
    if case.input:
        raise JudgeError(f"{case.input}: has no answer; run `judge generate {problem.name}`")
    if not (case.pins and problem.programs.generator):
        raise JudgeError(f"{case.name}: is not pinned yet; run `judge generate {problem.name}`")
    folder = engine.cache.obtain(_key(case), lambda draft: _rebuild(engine, problem, case, draft))
    return case._replace(input=folder / "in", answer=folder / "ans")


def all_on_disk(engine: Engine, problem: Problem, jobs: int | None = None) -> Problem:
    cases = engine.map(lambda case: on_disk(engine, problem, case), problem.cases, jobs)
    return problem._replace(cases=tuple(cases))
