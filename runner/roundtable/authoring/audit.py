"""Measures a problem's tests by the mutants of its solution that they catch."""

import math
import threading
from collections.abc import Callable
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from roundtable.authoring.generate import LARGEST_COMMITTED
from roundtable.authoring.mutants import Mutant, by_pasted_paragraph, mutants, mutated
from roundtable.authoring.variants import build_together
from roundtable.building.program import BuildSettings, CompileError, Program
from roundtable.judging import generated_cases, random_inputs
from roundtable.judging.engine import Engine
from roundtable.judging.programs import read_solution
from roundtable.judging.running import RunOptions, kept_case, run_cases
from roundtable.model.problem import Case, Problem, Recipe
from roundtable.model.results import CaseResult, describe, first_failure
from roundtable.model.verdict import Verdict
from roundtable.support import files
from roundtable.support.errors import JudgeError

_QUICK_MS = 10
_HANG_SECONDS = 0.5  # on a case that takes the solution under _QUICK_MS
_SMALL_INPUTS = 200
_COSTLY_SMALL_INPUTS = 30  # where no case is quick, as when a solution first fills a large table
_MUTANTS_IN_A_BINARY = 32
_LINES_IN_A_BINARY = 5000  # so that a long solution stays within the compile limit
_WORTH_A_BUILD = 3  # mutants in a function that may never be called
_QUICK_BUILD = BuildSettings(("-O1", "-w"), precompile="forced")


class Survivor(NamedTuple):
    mutant: Mutant
    verdict: Verdict | None = None  # on the input that tells it from the solution
    recipe: Recipe | None = None
    input: bytes | None = None  # unless too large to commit


class Audit(NamedTuple):
    problem: str
    killed: int
    not_compiled: int
    holes: list[Survivor]
    undistinguished: list[Survivor]


def _machine_code(program: Program) -> str:
    return files.sha256(Path(program.argv[0]))


class _Auditor:
    def __init__(self, engine: Engine, problem: Problem, folder: Path) -> None:
        assert problem.programs.solution
        self.engine = engine
        self.problem = problem
        self.folder = folder
        self.source = read_solution(engine, problem, problem.programs.solution)
        self.solution = engine.builder.build(self.source)
        self.settings = _QUICK_BUILD
        try:
            unchanged = engine.builder.build(self.source, self.settings)
        except CompileError:  # some name of the solution is taken by the forced header
            self.settings = _QUICK_BUILD._replace(precompile="opening")
            unchanged = engine.builder.build(self.source, self.settings)
        self.unchanged = _machine_code(unchanged)
        timed = self.run(self.solution, list(problem.cases))
        if failure := first_failure(timed):
            raise JudgeError(f"{problem.name}: the solution itself gets {describe(failure)}")
        by_cost = sorted(
            zip((case.cpu_ms for case in timed), problem.cases, strict=True), key=lambda p: p[0]
        )
        self.quick = [case for cost, case in by_cost if cost < _QUICK_MS]
        self.slow = [case for cost, case in by_cost if cost >= _QUICK_MS]
        self._pool: list[Case] | None = None
        self._pool_lock = threading.Lock()

    def run(
        self, program: Program, cases: list[Case], seconds: float = math.inf
    ) -> list[CaseResult]:
        problem = self.problem.with_limits(min(seconds, self.problem.limits.time))
        return run_cases(
            self.engine, problem, program, cases, RunOptions(jobs=1, stop_at_failure=True)
        )

    def solved(self, sizes: list[int], seed: int) -> list[tuple[Case, float]]:
        """Legal generated inputs with the solution's answers, and what each cost it."""
        problem = self.problem
        cases = random_inputs.cases(problem, sizes, seed)
        keep = self.folder / str(seed)
        keep.mkdir()
        results = run_cases(
            self.engine, problem, self.solution, cases, RunOptions(jobs=1, validate=True, keep=keep)
        )
        return [
            (kept_case(problem, case, keep, at), run.cpu_ms)
            for at, (case, run) in enumerate(zip(cases, results, strict=True))
            if run.verdict == Verdict.AC
        ]

    def pool(self) -> list[Case]:
        """Many small inputs, then larger ones: as many as their cost allows."""
        generator = self.problem.programs.generator
        assert generator
        with self._pool_lock:
            if self._pool is None:
                shapes = len(generator.shapes)
                largest = self.solved([generator.max_size] * shapes, 1)
                steps = 120 if all(cost < _QUICK_MS for _, cost in largest) else 2 * shapes + 1
                small = _SMALL_INPUTS if self.quick else _COSTLY_SMALL_INPUTS
                sizes = random_inputs.geometric(1, generator.small_size, small)
                sizes += random_inputs.geometric(generator.small_size, generator.max_size, steps)[
                    :-1
                ]
                self._pool = [case for case, _ in self.solved(sizes, 2) + largest]
            return self._pool

    def build(self, text: str) -> Program:
        return self.engine.builder.build(self.source.with_text(text), self.settings)

    def uncalled(self, paragraph: list[Mutant]) -> list[Mutant]:
        """All of them if, made at once, they leave the machine code as it was."""
        try:
            program = self.build(mutated(self.source.text, paragraph))
        except CompileError:
            return []
        return paragraph if _machine_code(program) == self.unchanged else []

    def build_together(self, batch: list[Mutant]) -> list[Program | None]:
        """None for each that must be built alone: all, unless the solution works among them."""
        text = self.source.text
        built = build_together(self.build, [*(mutated(text, [one]) for one in batch), text])
        solution = built.get(len(batch))
        if solution is None or self.fails_quickly(solution) or self.fails(solution, self.slow):
            built = {}
        return [built.get(position) for position in range(len(batch))]

    def fails(
        self, program: Program, cases: list[Case], seconds: float = math.inf
    ) -> CaseResult | None:
        return first_failure(self.run(program, cases, seconds))

    def fails_quickly(self, program: Program) -> CaseResult | None:
        return self.fails(program, self.quick, _HANG_SECONDS)

    def examine(self, mutant: Mutant, shared: Program | None) -> Survivor | Verdict:
        """The verdict that killed it, if one did."""
        try:
            program = shared or self.build(mutated(self.source.text, [mutant]))
        except CompileError:
            return Verdict.CE
        if failure := self.fails_quickly(program) or self.fails(program, self.slow):
            if failure.verdict == Verdict.JE:
                raise JudgeError(f"line {mutant.line}, {mutant.change}: {describe(failure)}")
            return failure.verdict
        pool = self.pool()
        results = self.run(program, pool)
        if not results or not results[-1].failed:
            return Survivor(mutant)
        case = pool[len(results) - 1]
        # An input that fails only now and then would make a poor test.
        if not all(self.fails(program, [case]) for _ in range(2)):
            return Survivor(mutant)
        assert case.input
        small = case.input.stat().st_size <= LARGEST_COMMITTED
        return Survivor(
            mutant, results[-1].verdict, case.recipe, case.input.read_bytes() if small else None
        )


def audit(
    engine: Engine, problem: Problem, jobs: int, on_mutant: Callable[[int, int], None]
) -> Audit:
    if problem.programs.solution is None or problem.programs.generator is None:
        raise JudgeError(f"{problem.name}: the mutation audit needs solution.cpp and generator.cpp")
    with engine.cache.temporary() as folder:
        auditor = _Auditor(engine, generated_cases.all_on_disk(engine, problem, jobs), folder)
        every = mutants(auditor.source.text)
        paragraphs = [
            paragraph
            for paragraph in by_pasted_paragraph(auditor.source.text, every)
            if len(paragraph) >= _WORTH_A_BUILD
        ]
        uncalled = set(chain.from_iterable(engine.map(auditor.uncalled, paragraphs, jobs)))
        called = [mutant for mutant in every if mutant not in uncalled]
        lines = auditor.source.text.count("\n") + 1
        size = min(_MUTANTS_IN_A_BINARY, _LINES_IN_A_BINARY // lines + 1)
        batches = [called[start : start + size] for start in range(0, len(called), size)]
        built = chain.from_iterable(engine.map(auditor.build_together, batches, jobs))
        shared = dict(zip(called, built, strict=True))

        def examine(mutant: Mutant) -> Survivor | Verdict:
            return auditor.examine(mutant, shared[mutant]) if mutant in shared else Survivor(mutant)

        fates = []
        for fate in engine.map(examine, every, jobs):
            fates.append(fate)
            on_mutant(len(fates), len(every))
    survivors = [fate for fate in fates if isinstance(fate, Survivor)]
    not_compiled = fates.count(Verdict.CE)
    return Audit(
        problem.name,
        len(fates) - len(survivors) - not_compiled,
        not_compiled,
        [survivor for survivor in survivors if survivor.verdict],
        [survivor for survivor in survivors if not survivor.verdict],
    )
