"""Infers the time limit of a Kattis package from its example submissions."""

import math
import re
from collections.abc import Sequence
from pathlib import Path

from roundtable.building.entry_point import UnclearProgram
from roundtable.building.source import Source, read_source
from roundtable.building.tools import MissingTool
from roundtable.judging.engine import Engine
from roundtable.judging.judge import judge
from roundtable.judging.programs import complete
from roundtable.judging.running import RunOptions
from roundtable.model.problem import Case, Expectation, Problem
from roundtable.model.results import CaseResult
from roundtable.model.verdict import Verdict
from roundtable.support.errors import JudgeError
from roundtable.support.files import digest

_PATIENCE_SECONDS = 60
_REPEATS = 2
_PYTHON_2 = r"(?m)\A#!.*(python2|pypy\s*$)|\b(raw_input|xrange)\(|(^|:)[ \t]*print[ \t]+[\w\"']"


def read_submission(engine: Engine, problem: Problem, expectation: Expectation) -> Source | str:
    """The source, or why it cannot be judged here."""
    try:
        rules = [rule for rule in problem.programs.expectations if rule.path == expectation.path]
        name = next((rule.language for rule in rules if rule.language), "")
        entrypoint = next((rule.entrypoint for rule in rules if rule.entrypoint), "")
        if name and name not in (*engine.languages.table, "python3"):
            return f"the language {name} is not in the table"
        language = engine.languages.named(name) if name else None
        own = read_source(expectation.path, engine.languages, language, entrypoint)
        source = complete(engine, problem, own)
        engine.builder.toolchain(source.language)
    except UnclearProgram as error:
        return str(error).split(": ", 1)[-1].split(";")[0]
    except MissingTool as error:
        return str(error)
    python_2 = source.language.key == "python" and not name and re.search(_PYTHON_2, source.text)
    if python_2 and not re.match(r"#!.*(python|pypy)3", source.text):
        return "it is written in Python 2"
    return source._replace(label=expectation.name)


def with_inferred_time_limit(engine: Engine, problem: Problem) -> Problem:
    """If it states none. Measured once for each package and set of compilers."""
    timing = problem.package.timing if problem.package else None
    if timing is None:
        return problem
    bounding = [
        (other, read_submission(engine, problem, other))
        for other in problem.programs.expectations
        if other.bounds_time
    ]
    usable = [(other, source) for other, source in bounding if isinstance(source, Source)]
    patient = problem.with_limits(_PATIENCE_SECONDS)

    def steps(seconds: float) -> int:
        return max(1, math.ceil(seconds * timing.accepted_factor / timing.resolution))

    def timed(source: Source, cases: Sequence[Case]) -> tuple[CaseResult, ...]:
        result = judge(engine, patient.narrowed(cases), source, options=RunOptions(jobs=1))
        if broken := next((case for case in result.cases if case.verdict == Verdict.JE), None):
            raise JudgeError(f"{problem.name}: {broken.message}")
        return result.cases

    def first_runs(item: tuple[Expectation, Source]) -> list[tuple[float, Source, Case]]:
        expectation, source = item
        meant = {
            c.name: c for c in problem.cases if re.fullmatch(expectation.cases or ".*", c.name)
        }
        return [
            (run.cpu_ms / 1000, source, meant[run.name])
            for run in (timed(source, list(meant.values())) if meant else ())
            if run.verdict in expectation.permitted
        ]

    def measure(folder: Path) -> None:
        engine.notify(f"inferring the time limit of {problem.name}, once")
        runs = [run for some in engine.map(first_runs, usable) for run in some]
        if not runs:
            raise JudgeError(
                f"{problem.name}: states no time limit, and no accepted submission runs here to "
                "infer one from; give --time-limit"
            )
        # Load only ever adds CPU time, so a run that raises the limit counts at its quickest.
        slowest = 0.0
        for first, source, case in sorted(runs, key=lambda run: run[0], reverse=True):
            seconds = first
            for _ in range(_REPEATS):
                if steps(seconds) > steps(slowest):
                    seconds = min(seconds, timed(source, [case])[0].cpu_ms / 1000)
            slowest = max(slowest, seconds)
        (folder / "seconds").write_text(str(slowest))

    data = [(case.name, case.input and case.input.stat().st_size) for case in problem.cases]
    programs = [(other.cases, engine.builder.key(source)) for other, source in usable]
    key = digest("time", timing, data, programs)
    seconds = float((engine.cache.obtain(key, measure) / "seconds").read_text())
    return problem.with_limits(steps(seconds) * timing.resolution)
