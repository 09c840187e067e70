"""The one place where solutions are run. `judge` is the whole way from source to result."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from roundtable import pinned, scoring
from roundtable.building.program import CompileError, Flavor, Program
from roundtable.building.source import Source
from roundtable.engine import Engine
from roundtable.errors import JudgeError
from roundtable.executor import Batch, Job
from roundtable.model import Case, Limits, Problem, Verdict
from roundtable.programs import build_tool
from roundtable.results import CaseResult, Result, first_failure

# From here on, static linking saves more in process starts than it costs.
MANY_CASES = 100
BEYOND_REACH = 77  # the exit status of a brute force that gives up
_CHECKER_SECONDS = 10


class Plan(NamedTuple):
    """How to run the cases."""

    jobs: int | None = None
    stop_at_failure: bool = False
    reference: Program | None = None  # gives the answers that the cases lack
    validate: bool = False  # skips inputs that are not legal
    static_tools: bool = False
    keep: Path | None = None  # gets POSITION.in, .ans and .out
    on_case: Callable[[CaseResult], None] | None = None


def _batch(
    engine: Engine, problem: Problem, program: Program, cases: Sequence[Case], plan: Plan
) -> Batch:
    limits = problem.limits
    solution = program.command(limits)
    batch = Batch(
        solution,
        program.isolation,
        testlib=problem.testlib,
        clean_text=problem.clean_text,
        stop_at_failure=plan.stop_at_failure,
        jobs=max(1, min(plan.jobs or engine.jobs, len(cases))),
    )
    patience = Limits(max(_CHECKER_SECONDS, limits.time), 2048, 1024)

    def tool(path: Path) -> Program:
        return build_tool(engine, path, plan.static_tools)

    if problem.generator and any(case.recipe and not case.input for case in cases):
        batch = batch._replace(generator=tool(problem.generator.path).command())
    if plan.validate and problem.validators:
        batch = batch._replace(validator=tool(problem.validators[0]).command())
    if problem.interactor:
        interactor = tool(problem.interactor).command(patience)
        return batch._replace(
            interactor=interactor._replace(wall_ms=interactor.wall_ms + solution.wall_ms)
        )
    if problem.checker:
        batch = batch._replace(checker=tool(problem.checker).command(patience))
    return batch._replace(reference=plan.reference.command(patience) if plan.reference else None)


def _job(position: int, case: Case, plan: Plan) -> Job:
    keep = plan.keep
    return Job(
        case.input,
        case.text,
        case.recipe.arguments() if case.recipe and not case.input else (),
        case.answer,
        case.arguments,
        case.checker_arguments,
        case.comparison,
        *((keep / f"{position}.{end}" for end in ("in", "ans", "out")) if keep else ()),
    )


def kept_case(problem: Problem, case: Case, keep: Path, position: int) -> Case:
    """The case as `Plan.keep` left it, with that run's output for its answer."""
    answer = None if problem.interactor else keep / f"{position}.out"
    return case._replace(input=keep / f"{position}.in", answer=answer)


def run_cases(
    engine: Engine, problem: Problem, program: Program, cases: Sequence[Case], plan: Plan = Plan()
) -> list[CaseResult]:
    """Results in the order of the cases. After a stop they are those of the first so many."""
    batch = _batch(engine, problem, program, cases, plan)
    jobs = (_job(position, case, plan) for position, case in enumerate(cases))
    refused = program.language.out_of_memory.encode()
    found = {}
    for position, run in engine.executor.run(batch, jobs):
        result = run._replace(name=cases[position].name)
        if result.verdict == Verdict.RE and refused and refused in result.stderr:
            why = f"asked for more than {problem.limits.memory} MiB"
            result = result._replace(verdict=Verdict.MLE, message=why)
        found[position] = result
        if plan.on_case:
            plan.on_case(result)
    return [found[position] for position in sorted(found)]


def conclude(problem: Problem, label: str, cases: Sequence[CaseResult]) -> Result:
    """The verdict is that of the first failing case, unless the judge itself failed on one."""
    broken = next((case for case in cases if case.verdict == Verdict.JE), None)
    worst = broken or first_failure(cases)
    try:
        total, groups = scoring.score(problem.scoring, cases)
    except JudgeError as error:
        return unjudged(problem, label, Verdict.JE, str(error))._replace(cases=tuple(cases))
    verdict = worst.verdict if worst else Verdict.AC
    most = total.max_score if math.isfinite(total.max_score) else total.score
    message = broken.message if broken else ""
    return Result(problem.name, label, verdict, total.score, most, tuple(cases), groups, message)


def unjudged(problem: Problem, label: str, verdict: Verdict, message: str) -> Result:
    most = problem.scoring.points
    return Result(
        problem.name, label, verdict, 0.0, most if math.isfinite(most) else 0.0, message=message
    )


def judge(
    engine: Engine, problem: Problem, source: Source, flavor: Flavor = Flavor(), plan: Plan = Plan()
) -> Result:
    if not problem.cases:
        raise JudgeError(f"{problem.path}: no test cases")
    flavor = flavor._replace(static=len(problem.cases) >= MANY_CASES)
    try:
        program = _build_beside_tools(engine, problem, source, flavor, plan.jobs)
    except CompileError as error:
        return unjudged(problem, source.label, Verdict.CE, error.output)
    own = problem.solution is not None and source.origin == problem.solution.parent
    own = own and source.main == "solution.cpp"
    rebuilder = pinned.Rebuilder(engine, problem)

    def prepare(case: Case) -> Case | CaseResult:
        try:
            return rebuilder.on_disk(case)
        except pinned.AnswerMismatch as error:
            return CaseResult(case.name, Verdict.WA if own else Verdict.JE, message=error.why)

    missing = any(case.input is None for case in problem.cases)
    prepared = list(engine.map(prepare, problem.cases, plan.jobs if missing else 1))
    ready = [case for case in prepared if isinstance(case, Case)]
    ran = {case.name: case for case in run_cases(engine, problem, program, ready, plan)}
    results = (ran.get(case.name) if isinstance(case, Case) else case for case in prepared)
    return conclude(problem, source.label, [result for result in results if result])


def _build_beside_tools(
    engine: Engine, problem: Problem, source: Source, flavor: Flavor, jobs: int | None
) -> Program:
    """Only the solution's failure is a CompileError."""

    def build(path: Path | None) -> Program:
        if path is None:
            return engine.builder.build(source, flavor)
        try:
            return build_tool(engine, path)
        except CompileError as error:
            raise JudgeError(str(error)) from None

    generating = problem.generator and any(case.input is None for case in problem.cases)
    generator = problem.generator.path if problem.generator and generating else None
    tools = filter(None, (problem.checker, problem.interactor, generator))
    program, *_ = engine.map(build, [None, *tools], jobs)
    return program
