"""Times programs on growing inputs, and estimates how their cost grows."""

import math
import statistics
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from roundtable.building.program import Program
from roundtable.judging import random_inputs
from roundtable.judging.engine import Engine
from roundtable.judging.running import BEYOND_REACH, RunOptions, kept_case, run_cases
from roundtable.model.problem import Case, Problem
from roundtable.model.results import describe, first_failure
from roundtable.model.verdict import Verdict
from roundtable.support.errors import JudgeError

_NOISE_MS = 3  # what starting a process may add or save
_FITTED_POINTS = 4


class Point(NamedTuple):
    size: int
    cpu_ms: float  # the worst of the inputs of this size
    memory_kib: int


class Runner(NamedTuple):
    name: str
    points: tuple[Point, ...] = ()
    stopped_at: int | None = None
    verdict: Verdict = Verdict.AC  # SKIP: it gave up
    message: str = ""

    @property
    def disagrees(self) -> bool:
        return self.verdict in (Verdict.WA, Verdict.RE, Verdict.OLE)

    def exponent(self) -> float | None:
        """The k of size^k, or None where start-up noise hides it."""
        start_up = min((point.cpu_ms for point in self.points), default=0)
        clear = [point for point in self.points if point.cpu_ms > 2 * start_up + _NOISE_MS][
            -_FITTED_POINTS:
        ]
        if len(clear) < 2 or clear[-1] != self.points[-1]:
            return None
        sizes = [math.log(point.size) for point in clear]
        return statistics.linear_regression(
            sizes, [math.log(point.cpu_ms - start_up) for point in clear]
        ).slope


def ladder(largest: int) -> list[int]:
    """Close steps at first, where exponential programs end; then 1, 3, 10, 30."""
    steps = [4, 8, 12, 16, 20, 25, 30, 35, 40, 60, 100, 200, 300, 500, 1000, 2000]
    steps += [step * 10**power for power in range(3, 9) for step in (3, 10)]
    steps += [10**power for power in (12, 15, 18)]
    return [size for size in steps if size < largest] + [largest]


def _solved(
    engine: Engine,
    problem: Problem,
    reference: Program,
    sizes: Sequence[int],
    seed: int,
    folder: Path,
) -> list[Case]:
    cases = random_inputs.cases(problem, sizes, seed)
    if failure := first_failure(
        run_cases(engine, problem, reference, cases, RunOptions(keep=folder))
    ):
        raise JudgeError(f"the reference solution gets {describe(failure)}")
    return [kept_case(problem, case, folder, at) for at, case in enumerate(cases)]


def race(
    engine: Engine,
    problem: Problem,
    programs: dict[str, Program],
    sizes: Sequence[int],
    trials: int,
    seed: int,
    on_size: Callable[[int], None],
) -> list[Runner]:
    """The first program gives the answers. Runs are one at a time, so none slows another."""
    runners = {name: Runner(name) for name in programs}
    for position, size in enumerate(sizes):
        on_size(position)
        with engine.cache.temporary() as folder:
            cases = _solved(
                engine, problem, next(iter(programs.values())), [size] * trials, seed + size, folder
            )
            for name, runner in runners.items():
                if runner.stopped_at:
                    continue
                results = run_cases(
                    engine, problem, programs[name], cases, RunOptions(jobs=1, stop_at_failure=True)
                )
                if failure := first_failure(results):
                    if failure.verdict == Verdict.JE:
                        raise JudgeError(describe(failure))
                    verdict = Verdict.SKIP if failure.status == BEYOND_REACH else failure.verdict
                    runners[name] = runner._replace(
                        stopped_at=size, verdict=verdict, message=describe(failure)
                    )
                else:
                    point = Point(
                        size, max(r.cpu_ms for r in results), max(r.memory_kib for r in results)
                    )
                    runners[name] = runner._replace(points=(*runner.points, point))
    return list(runners.values())
