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
_ROUND_KEEPING_ALL = 50
_MOST_TRIES = 6000  # while shrinking
_MOST_SLOW_TRIES = 12  # when each failure costs the whole time limit
_LARGEST_SHRUNK = 64 << 10


class Search(NamedTuple):
    seed: int
    iterations: int
    seconds: float | None
    largest: int  # size; from small_size on only a few inputs are tried


class Sample(NamedTuple):
    """A run and its very input, since a generator need not make the same one twice."""

    result: CaseResult
    input: bytes


class Outcome(NamedTuple):
    iterations: int
    skipped: int
    counterexample: Counterexample | None
    slowest: Sample | None = None  # looked for where nothing judges the output
    interrupted: bool = False  # while shrinking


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
        self.only_times = reference is None and not problem.checking.interactor
        self.slowest: Sample | None = None

    def until_failure(
        self, cases: Sequence[Case], validate: bool
    ) -> tuple[list[CaseResult], Sample | None]:
        """The same on any number of cores: whatever ran after the first failure is dropped."""
        with self.engine.cache.temporary() as folder:
            keep = folder if self.only_times else None
            options = self.options._replace(validate=validate, keep=keep, keep_failures=folder)
            results = run_cases(self.engine, self.problem, self.program, cases, options)
            for at, result in enumerate(results):
                if result.verdict == Verdict.JE:
                    raise JudgeError(describe(result))
                if result.failed:
                    return results[: at + 1], Sample(result, (folder / str(at)).read_bytes())
                if keep and result.verdict == Verdict.AC and self._is_slowest(result):
                    self.slowest = Sample(result, (keep / f"{at}.in").read_bytes())
        return results, None

    def _is_slowest(self, result: CaseResult) -> bool:
        return self.slowest is None or result.cpu_ms > self.slowest.result.cpu_ms

    def capture(self, failure: Sample) -> Counterexample | None:
        """Runs it again, for the whole of each file. None if the input is not legal."""
        problem = self.problem
        if self.only_times:  # which has no answer to give a checker
            problem = problem._replace(checking=problem.checking._replace(checker=None))
        with self.engine.cache.temporary() as folder:
            (folder / "input").write_bytes(failure.input)
            case = Case(
                failure.result.name, folder / "input", comparison=problem.checking.comparison
            )
            options = self.options._replace(keep=folder, validate=True)
            [again] = run_cases(self.engine, problem, self.program, [case], options)
            if again.verdict == Verdict.SKIP:
                return None
            paths = (folder / f"0.{end}" for end in ("ans", "out"))
            expected, got = (path.read_bytes() if path.exists() else b"" for path in paths)
        if not again.failed:
            first = failure.result
            again, got = (
                first._replace(message=f"{first.message} (but it passed when run again)"),
                b"",
            )
        return Counterexample(again, failure.input, None if self.only_times else expected, got)

    def ever_smaller(self, found: Counterexample) -> Iterator[Counterexample]:
        slow = found.result.verdict in (Verdict.TLE, Verdict.MLE, Verdict.OLE)
        tries = _MOST_SLOW_TRIES if slow else _MOST_TRIES
        comparison = self.problem.checking.comparison
        while tries > 0 and len(found.input) <= _LARGEST_SHRUNK and b"\0" not in found.input:
            texts = itertools.islice(shrink.candidates(found.input.decode("latin-1")), tries)
            for batch in _batches(texts, 100):
                cases = [
                    Case("a shrunk input", comparison=comparison, text=text.encode("latin-1"))
                    for text in batch
                ]
                results, failure = self.until_failure(cases, validate=True)
                tries -= len(results)
                if failure and (smaller := self.capture(failure)):
                    yield (found := smaller)
                    break
            else:
                return


def _batches(items: Iterator[str], size: int) -> Iterator[list[str]]:
    while batch := list(itertools.islice(items, size)):
        yield batch


def _shrunk(run: _StressRun, outcome: Outcome, on_step: Callable[[str], None]) -> Outcome:
    """Ctrl-C keeps the best so far."""
    assert outcome.counterexample
    try:
        for found in itertools.chain(
            [outcome.counterexample], run.ever_smaller(outcome.counterexample)
        ):
            outcome = outcome._replace(counterexample=found)
            on_step(f"shrinking: {len(found.input):,} bytes; Ctrl-C keeps this one")
    except KeyboardInterrupt:
        return outcome._replace(interrupted=True)
    return outcome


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
    at_once = _ROUND_KEEPING_ALL if run.only_times else _ROUND
    done = skipped = 0
    validate = False  # not worth a process for each input, until the generator makes an illegal one
    while done < len(recipes) and (done == 0 or time.monotonic() < deadline):
        on_step(f"{done:,} inputs passed, at size {recipes[done].size:,}")
        cases = [problem.generated(recipe) for recipe in recipes[done : done + at_once]]
        results, failure = run.until_failure(cases, validate)
        done += len(results)
        skipped += sum(result.verdict == Verdict.SKIP for result in results)
        if failure:
            if found := run.capture(failure):
                # Without a validator nobody can tell whether an edited input is legal.
                outcome = Outcome(done, skipped, found)
                return _shrunk(run, outcome, on_step) if problem.programs.validators else outcome
            skipped += 1
            validate = True
    if skipped == done:
        raise JudgeError(f"no input could be judged: {results[-1].message or 'all were illegal'}")
    return Outcome(done, skipped, None, run.slowest)
