"""The whole way from a source to its result."""

import contextlib
import math
from collections.abc import Sequence
from pathlib import Path

from roundtable.building.program import BuildSettings, CompileError, CompileTimedOut, Program
from roundtable.building.source import Source
from roundtable.judging import generated_cases
from roundtable.judging.engine import Engine
from roundtable.judging.programs import build_generator, build_tool
from roundtable.judging.running import RunOptions, run_cases
from roundtable.model import scoring
from roundtable.model.problem import Case, Problem
from roundtable.model.results import CaseResult, Result, first_failure
from roundtable.model.verdict import Verdict
from roundtable.support.cache import Cache
from roundtable.support.errors import JudgeError

# From here on, static linking saves more in process starts than it costs.
MANY_CASES = 100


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
    engine: Engine,
    problem: Problem,
    source: Source,
    settings: BuildSettings = BuildSettings(),
    options: RunOptions = RunOptions(),
    in_class: bool = False,
) -> Result:
    """A case that fails is tried under any other reading of the source, and one pass is enough.

    `in_class`: only the caller can run it alone, so what load stopped gets no second try here.
    Nor is the program kept, since those of a class could fill the disk before the run ends.
    """

    def judge_as_read(problem: Problem, source: Source, options: RunOptions) -> Result:
        with (
            engine.cache.transient() if in_class else contextlib.nullcontext(engine.cache) as cache
        ):
            return _judge_as_read(engine, problem, source, settings, options, cache)

    if problem.rules.forbidden and not in_class:  # where it was looked for on arrival
        from roundtable.building.headers import self_contained
        from roundtable.judging.forbidden import forbidden_use

        use = forbidden_use(self_contained(source).files, problem.rules)
        if use and use.certain:
            return unjudged(problem, source.label, Verdict.CE, use.why)
        if use:
            engine.notify(use.why)
    options = options._replace(second_try=not in_class)
    result = judge_as_read(problem, source, options)
    if result.verdict in (Verdict.AC, Verdict.JE):
        return result
    from roundtable.judging import readings

    isolated = settings.sandbox is not None
    for reading in readings.other_readings(source, problem.cases, isolated):
        if not (cases := readings.to_retry(reading, problem.cases, result)):
            continue
        quiet = options._replace(on_case=None)
        other = judge_as_read(problem.narrowed(cases), reading.source, quiet)
        if merged := readings.merged(problem.cases, result, other, reading):
            result = conclude(problem, source.label, merged)
    if result.verdict == Verdict.AC:
        return result
    return result._replace(diagnosis=readings.doubt(source, isolated))


def _judge_as_read(
    engine: Engine,
    problem: Problem,
    source: Source,
    settings: BuildSettings,
    options: RunOptions,
    cache: Cache,
) -> Result:
    if not (problem.cases or problem.unanswered):
        raise JudgeError(f"{problem.path}: no test cases")
    settings = settings._replace(static=settings.static or len(problem.cases) >= MANY_CASES)
    try:
        try:
            program = _build_beside_tools(engine, problem, source, settings, cache, options.jobs)
        except CompileTimedOut:
            if not options.second_try:
                raise
            program = _build_beside_tools(engine.patient, problem, source, settings, cache, 1)
    except CompileError as error:
        return unjudged(problem, source.label, Verdict.CE, error.output)
    own = (
        problem.programs.solution is not None and source.origin == problem.programs.solution.parent
    )
    own = own and source.main == "solution.cpp"

    def prepare(case: Case) -> Case | CaseResult:
        try:
            return generated_cases.on_disk(engine, problem, case)
        except generated_cases.AnswerMismatch as error:
            return CaseResult(case.name, Verdict.WA if own else Verdict.JE, message=error.why)

    missing = any(case.input is None for case in problem.cases)
    prepared = list(engine.map(prepare, problem.cases, options.jobs if missing else 1))
    ready = [case for case in prepared if isinstance(case, Case)]
    ran = {case.name: case for case in run_cases(engine, problem, program, ready, options)}
    results = (ran.get(case.name) if isinstance(case, Case) else case for case in prepared)
    return conclude(problem, source.label, [result for result in results if result])


def _build_beside_tools(
    engine: Engine,
    problem: Problem,
    source: Source,
    settings: BuildSettings,
    cache: Cache,
    jobs: int | None,
) -> Program:
    """Only the solution's failure is a CompileError."""
    generator = problem.programs.generator

    def build(path: Path | None) -> Program:
        if path is None:
            return engine.builder.storing_in(cache).build(source, settings)
        try:
            if generator and path == generator.path:
                return build_generator(engine, path)
            return build_tool(engine, path)
        except CompileError as error:
            raise JudgeError(str(error)) from None

    tools = [problem.checking.checker, problem.checking.interactor]
    if generator and any(generated_cases.needs_generator(engine, case) for case in problem.cases):
        tools.append(generator.path)
    program, *_ = engine.map(build, [None, *filter(None, tools)], jobs)
    return program
