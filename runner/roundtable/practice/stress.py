"""Looks for an input on which a program fails, and makes it as small as it can."""

import itertools
import time
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from roundtable.building.program import Program
from roundtable.judging import random_inputs
from roundtable.judging.engine import Engine
from roundtable.judging.running import RunOptions, run_cases
from roundtable.model.problem import Case, Generator, Problem
from roundtable.model.results import CaseResult, Counterexample, describe
from roundtable.model.verdict import Verdict
from roundtable.practice import shrink
from roundtable.support.errors import JudgeError

_ROUND = 250
_MOST_TRIES = 6000  # while shrinking
_MOST_SLOW_TRIES = 12  # when each failure costs the whole time limit
_LARGEST_SHRUNK = 64 << 10


class Search(NamedTuple):
    seed: int
    iterations: int
    seconds: float | None
    largest: int  # size; from small_size on only a few inputs are tried


class Outcome(NamedTuple):
    iterations: int
    skipped: int
    counterexample: Counterexample | None


def _sizes(generator: Generator, search: Search) -> list[int]:
    """Growing, with the last fiftieth of the run spent on the way up to the largest."""
    small = min(generator.small_size, search.largest)
    large = (
        min(search.iterations // 50, 12 * len(generator.shapes)) if search.largest > small else 0
    )
    ramp = min(search.iterations - large, 600)
    sizes = random_inputs.geometric(1, small, ramp)
    sizes += itertools.islice(itertools.cycle(sizes), search.iterations - large - ramp)
    return sizes + (random_inputs.geometric(small, search.largest, large) if large else [])


class _StressRun:
    def __init__(
        self, engine: Engine, problem: Problem, program: Program, reference: Program | None
    ) -> None:
        self.engine = engine
        self.problem = problem
        self.program = program
        self.options = RunOptions(stop_at_failure=True, reference=reference, static_tools=True)

    def until_failure(self, cases: Sequence[Case], validate: bool) -> list[CaseResult]:
        """The same on any number of cores: whatever ran after the first failure is dropped."""
        results = run_cases(
            self.engine, self.problem, self.program, cases, self.options._replace(validate=validate)
        )
        end = next((at + 1 for at, result in enumerate(results) if result.failed), len(results))
        if results and results[end - 1].verdict == Verdict.JE:
            raise JudgeError(describe(results[end - 1]))
        return results[:end]

    def capture(self, case: Case, result: CaseResult) -> Counterexample | None:
        """Runs it again, for the whole of each file. None if the input is not legal."""
        with self.engine.cache.temporary() as folder:
            [again] = run_cases(
                self.engine,
                self.problem,
                self.program,
                [case],
                self.options._replace(keep=folder, validate=True),
            )
            if again.verdict == Verdict.SKIP:
                return None
            paths = (folder / f"0.{end}" for end in ("in", "ans", "out"))
            input_, expected, got = (path.read_bytes() if path.exists() else b"" for path in paths)
        if not again.failed:
            again = result._replace(message=f"{result.message} (but it passed when run again)")
            got = b""
        return Counterexample(again, input_, expected, got)

    def shrink(self, found: Counterexample, on_step: Callable[[str], None]) -> Counterexample:
        slow = found.result.verdict in (Verdict.TLE, Verdict.MLE, Verdict.OLE)
        tries = _MOST_SLOW_TRIES if slow else _MOST_TRIES
        while tries > 0 and len(found.input) <= _LARGEST_SHRUNK and b"\0" not in found.input:
            on_step(f"shrinking: {len(found.input):,} bytes")
            texts = itertools.islice(shrink.candidates(found.input.decode("latin-1")), tries)
            for batch in _batches(texts, 100):
                cases = [
                    Case(
                        "a shrunk input",
                        comparison=self.problem.checking.comparison,
                        text=text.encode("latin-1"),
                    )
                    for text in batch
                ]
                results = self.until_failure(cases, validate=True)
                tries -= len(results)
                if results[-1].failed and (
                    smaller := self.capture(cases[len(results) - 1], results[-1])
                ):
                    found = smaller
                    break
            else:
                break
        return found


def _batches(items: Iterator[str], size: int) -> Iterator[list[str]]:
    while batch := list(itertools.islice(items, size)):
        yield batch


def stress(
    engine: Engine,
    problem: Problem,
    program: Program,
    reference: Program | None,
    search: Search,
    on_step: Callable[[str], None],
) -> Outcome:
    assert problem.programs.generator
    run = _StressRun(engine, problem, program, reference)
    recipes = random_inputs.recipes(
        problem.programs.generator, _sizes(problem.programs.generator, search), search.seed
    )
    deadline = time.monotonic() + (search.seconds or float("inf"))
    done = skipped = 0
    validate = False  # not worth a process for each input, until the generator makes an illegal one
    while done < len(recipes) and (done == 0 or time.monotonic() < deadline):
        on_step(f"{done:,} inputs passed, at size {recipes[done].size:,}")
        cases = [problem.generated(recipe) for recipe in recipes[done : done + _ROUND]]
        results = run.until_failure(cases, validate)
        done += len(results)
        skipped += sum(result.verdict == Verdict.SKIP for result in results)
        if results[-1].failed:
            if found := run.capture(cases[len(results) - 1], results[-1]):
                # Without a validator nobody can tell whether an edited input is legal.
                return Outcome(
                    done,
                    skipped,
                    run.shrink(found, on_step) if problem.programs.validators else found,
                )
            skipped += 1
            validate = True
    if skipped == done:
        raise JudgeError(f"no input could be judged: {results[-1].message or 'all were illegal'}")
    return Outcome(done, skipped, None)
