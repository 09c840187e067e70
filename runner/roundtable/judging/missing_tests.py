"""Makes the inputs and answers that a standard Polygon package leaves out, and caches them."""

from pathlib import Path

from roundtable.building.tool_source import read_tool
from roundtable.judging.engine import Engine
from roundtable.judging.generated_cases import save_output
from roundtable.judging.programs import build_solution, build_tool, read_solution
from roundtable.model.problem import Case, Checking, Problem
from roundtable.support.files import digest, sha256


def _input(engine: Engine, case: Case) -> Path:
    if case.input:
        return case.input
    assert case.made_by
    generator, arguments = case.made_by

    def make(folder: Path) -> None:
        call = Case(f"{case.name}: {generator.name}", arguments=arguments)
        save_output(engine, build_tool(engine, generator), call, folder / "in")

    built = engine.builder.key(read_tool(generator, engine.languages))
    return engine.cache.obtain(digest("generated", built, arguments), make) / "in"


def _answer(engine: Engine, problem: Problem, name: str, input_: Path) -> Path:
    main = problem.programs.solution
    assert main
    checking = Checking(files=problem.checking.files)

    def make(folder: Path) -> None:
        call = Case(f"{name}: {main.name}", input_)
        save_output(engine, build_solution(engine, problem, main), call, folder / "ans", checking)

    built = engine.builder.key(read_solution(engine, problem, main))
    return engine.cache.obtain(digest("answered", built, checking, sha256(input_)), make) / "ans"


def with_missing_tests(engine: Engine, problem: Problem) -> Problem:
    def whole(case: Case) -> Case:
        input_ = _input(engine, case)
        answer = case.answer or _answer(engine, problem, case.name, input_)
        return case._replace(input=input_, answer=answer, made_by=None)

    if not problem.package or all(case.input and case.answer for case in problem.cases):
        return problem
    return problem._replace(cases=tuple(engine.map(whole, problem.cases)))
