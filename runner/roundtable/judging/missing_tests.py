"""Makes the inputs and answers that a standard Polygon package leaves out, and caches them."""

from pathlib import Path

from roundtable.building.source import Source
from roundtable.building.tool_source import read_tool
from roundtable.judging.engine import Engine
from roundtable.judging.generated_cases import save_output
from roundtable.judging.programs import build_tool, read_solution
from roundtable.model.problem import Case, Checking, Problem
from roundtable.support.files import digest, folder_digest, sha256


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


def answer_by(engine: Engine, problem: Problem, solution: Source, case: Case) -> Path:
    assert case.input
    checking = Checking(files=problem.checking.files, any_status=problem.checking.any_status)
    call = Case(
        f"{case.name}: {solution.label}", case.input, arguments=case.arguments, files=case.files
    )

    def make(folder: Path) -> None:
        save_output(engine, engine.builder.build(solution), call, folder / "ans", checking)

    given = sha256(case.input), case.arguments, case.files and folder_digest(case.files)
    key = digest("answered", engine.builder.key(solution), checking, given)
    return engine.cache.obtain(key, make) / "ans"


def with_missing_tests(engine: Engine, problem: Problem) -> Problem:
    def whole(case: Case) -> Case:
        case = case._replace(input=_input(engine, case), made_by=None)
        if case.answer:
            return case
        assert problem.programs.solution
        main = read_solution(engine, problem, problem.programs.solution)
        return case._replace(answer=answer_by(engine, problem, main, case))

    if not problem.package or all(case.input and case.answer for case in problem.cases):
        return problem
    return problem._replace(cases=tuple(engine.map(whole, problem.cases)))
