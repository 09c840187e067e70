"""Infers the time limit of a Kattis package from its example submissions."""

import math
import re
from pathlib import Path

from roundtable.building.entry_point import UnclearProgram
from roundtable.building.source import Source
from roundtable.building.tools import MissingTool
from roundtable.judging.engine import Engine
from roundtable.judging.judge import judge
from roundtable.judging.programs import read_solution
from roundtable.judging.running import RunOptions
from roundtable.model.problem import Expectation, Problem
from roundtable.model.verdict import Verdict
from roundtable.support.errors import JudgeError
from roundtable.support.files import digest

_PATIENCE_SECONDS = 60
_PYTHON_2 = r"(?m)\A#!.*(python2|pypy\s*$)|\b(raw_input|xrange)\(|(^|:)[ \t]*print[ \t]+[\w\"']"


def read_submission(engine: Engine, problem: Problem, expectation: Expectation) -> Source | str:
    """The source, or why it cannot be judged here."""
    try:
        stated = [
            other.language
            for other in problem.programs.expectations
            if other.path == expectation.path
        ]
        name = next(filter(None, stated), "")
        if name and name not in (*engine.languages.table, "python3"):
            return f"the language {name} is not in the table"
        source = read_solution(
            engine, problem, expectation.path, engine.languages.named(name) if name else None
        )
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

    def slowest(item: tuple[Expectation, Source]) -> list[float]:
        expectation, source = item
        result = judge(engine, patient, source, options=RunOptions(jobs=1))
        if result.verdict == Verdict.JE:
            raise JudgeError(f"{problem.name}: {result.message}")
        cases = [
            case for case in result.cases if re.fullmatch(expectation.cases or ".*", case.name)
        ]
        return [case.cpu_ms / 1000 for case in cases if case.verdict in expectation.permitted]

    def measure(folder: Path) -> None:
        engine.notify(f"inferring the time limit of {problem.name}, once")
        times = [seconds for some in engine.map(slowest, usable) for seconds in some]
        if not times:
            raise JudgeError(
                f"{problem.name}: states no time limit, and no accepted submission runs here to "
                "infer one from; give --time-limit"
            )
        (folder / "seconds").write_text(str(max(times)))

    data = [(case.name, case.input and case.input.stat().st_size) for case in problem.cases]
    key = digest(
        "time", data, [(other.cases, engine.builder.key(source)) for other, source in usable]
    )
    seconds = float((engine.cache.obtain(key, measure) / "seconds").read_text())
    steps = math.ceil(seconds * timing.accepted_factor / timing.resolution)
    return problem.with_limits(max(1, steps) * timing.resolution)
