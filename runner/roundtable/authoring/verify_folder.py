"""Tests a problem folder: its data, its validator, its solution and its other programs."""

import functools
from collections.abc import Callable, Sequence
from pathlib import Path

from roundtable.authoring import verify_files
from roundtable.authoring.checks import Check, Status, check_of
from roundtable.authoring.expectations import unmet
from roundtable.authoring.validation import objections, rejections
from roundtable.building.program import SANITIZED, BuildSettings, CompileError, Program
from roundtable.judging import generated_cases, random_inputs
from roundtable.judging.engine import Engine
from roundtable.judging.programs import build_solution
from roundtable.judging.running import BEYOND_REACH, RunOptions, run_cases
from roundtable.judging.sanitizer_report import read_report
from roundtable.model.problem import Case, Expectation, Problem
from roundtable.model.results import CaseResult, describe, first_failure
from roundtable.model.verdict import Skip, Verdict
from roundtable.support.display import count, printable
from roundtable.support.errors import JudgeError
from roundtable.support.files import sha256
from roundtable.support.text import read_text

_RANDOM_INPUTS = 120


def _gave_up(case: CaseResult) -> bool:
    return case.status == BEYOND_REACH or case.verdict in (Verdict.TLE, Verdict.MLE)


class _FolderChecks:
    def __init__(self, engine: Engine, problem: Problem, jobs: int) -> None:
        self.engine = engine
        self.problem = problem
        self.jobs = jobs
        self.confirmed: set[str] = set()

    def build(self, path: Path | None, settings: BuildSettings = BuildSettings()) -> Program:
        assert path
        return build_solution(self.engine, self.problem, path, settings)

    def run(
        self, program: Program, cases: Sequence[Case] = (), options: RunOptions = RunOptions()
    ) -> list[CaseResult]:
        cases = cases or self.problem.cases
        return run_cases(self.engine, self.problem, program, cases, options._replace(jobs=1))

    def hashes(self) -> Check:
        faults = verify_files.stored_hash_faults(self.problem)
        with self.engine.cache.temporary() as folder:
            for case in self.problem.cases:
                # Large cases too: the cache knows them by their hashes alone.
                if case.recipe and case.pins:
                    generated_cases.generate_input(self.engine, self.problem, case, folder / "in")
                    if sha256(folder / "in") != case.pins[0]:
                        faults.append(
                            f"{case.name}: the generator no longer makes the pinned input"
                        )
        if not faults:
            self.problem = generated_cases.all_on_disk(self.engine, self.problem, self.jobs)
        return check_of("hashes", faults, f"{count(len(self.problem.cases), 'case')} as pinned")

    def legal_inputs(self) -> Check:
        faults = rejections(self.engine, self.problem, self.problem.cases, jobs=1)
        return check_of("inputs", faults, "all legal")

    def illegal_inputs(self) -> Check:
        problem = self.problem
        sample = problem.cases[0].input
        assert sample
        texts = {repr(text): text for text in problem.programs.invalid}
        texts["a sample with junk after it"] = read_text(sample) + "\x01junk\n"
        illegal = [Case(name, text=text.encode()) for name, text in texts.items()]
        # Byte for byte, so that a listed input may be illegal by its line ends.
        exact = problem._replace(checking=problem.checking._replace(clean_text=False))
        refused = objections(self.engine, exact, problem.programs.validators[0], illegal, jobs=1)
        faults = [f"validator.cpp accepts {name}" for name in texts if name not in refused]
        return check_of("validator", faults, f"rejects {count(len(texts), 'illegal input')}")

    def standalone(self) -> Check:
        flags = ("-std=c++17", "-fsyntax-only")
        self.build(
            self.problem.programs.solution,
            BuildSettings(flags, standalone=True),
        )
        self.sanitized_build()
        return Check("standalone", Status.PASSED, "compiles alone as C++17 and C++20")

    def sanitized_build(self) -> Program:
        flags = (*SANITIZED.flags, "-O1", "-std=c++20")
        return self.build(
            self.problem.programs.solution,
            SANITIZED._replace(flags=flags, standalone=True),
        )

    def solution(self) -> Check:
        results = self.run(self.build(self.problem.programs.solution))
        slowest = max(case.cpu_ms for case in results)
        summary = f"AC, at most {slowest:.0f} ms of {self.problem.limits.time * 1000:.0f}"
        return check_of("solution", [describe(case) for case in results if case.failed], summary)

    def sanitizers(self) -> Check:
        failure = first_failure(
            self.run(self.sanitized_build(), options=RunOptions(stop_at_failure=True))
        )
        report = failure and read_report(failure.stderr, ["solution.cpp"])
        faults = [f"{failure.name}: {report}" if report else describe(failure)] if failure else []
        return check_of("sanitizers", faults, "clean under ASan and UBSan")

    def brute_force(self) -> Check:
        reached = [
            case for case in self.run(self.build(self.problem.programs.brute)) if not _gave_up(case)
        ]
        self.confirmed.update(case.name for case in reached)
        faults = [f"brute.cpp gets {describe(case)}" for case in reached if case.failed]
        faults = faults if reached else ["brute.cpp reaches no case"]
        return check_of("brute force", faults, f"agrees on {count(len(reached), 'case')}")

    def random_inputs(self) -> Check:
        problem = self.problem
        assert problem.programs.generator
        sizes = random_inputs.geometric(1, problem.programs.generator.small_size, _RANDOM_INPUTS)
        cases = random_inputs.cases(problem, sizes, 1)
        options = RunOptions(
            stop_at_failure=True, reference=self.build(problem.programs.brute), validate=True
        )
        results = self.run(self.build(problem.programs.solution), cases, options)
        agreed = sum(case.verdict == Verdict.AC for case in results)
        faults = [
            f"{describe(case)}\n{printable(case.input[:200])}".strip()
            if case.failed
            else f"{case.name} makes an {case.message}"
            for case in results
            if case.failed or case.skipped == Skip.ILLEGAL_INPUT
        ]
        if not faults and agreed * 2 < len(cases):
            faults = [f"brute.cpp reaches only {agreed} of {len(cases)} inputs; lower small_size"]
        interactive = problem.checking.interactor
        found = "the interactor accepts it" if interactive else "solution and brute force agree"
        return check_of("random inputs", faults, f"{found} on {agreed}")

    def declared(self, expectation: Expectation) -> Check:
        try:
            results = self.run(
                self.build(expectation.path), options=RunOptions(stop_at_failure=True)
            )
        except CompileError as error:
            results = [CaseResult("every case", Verdict.CE, message=error.output)]
        if expectation in self.problem.programs.approaches():
            self.confirmed.update(case.name for case in results if not case.failed)
        failure = first_failure(results)
        summary = f"{failure.verdict} on {failure.name}" if failure else "AC"
        return check_of(expectation.name, list(unmet(self.problem, expectation, results)), summary)

    def second_opinion(self) -> Check:
        lonely = [case.name for case in self.problem.cases if case.name not in self.confirmed]
        if lonely and not self.problem.checking.interactor:
            return Check(
                "answers", Status.WARNING, f"only solution.cpp vouches for {', '.join(lonely)}"
            )
        return Check("answers", Status.PASSED, "each confirmed by a second program")


def _attempt(step: tuple[str, Callable[[], Check]]) -> Check:
    name, check = step
    try:
        return check()
    except JudgeError as error:
        return Check(name, Status.FAILED, str(error))


def verify_folder(engine: Engine, problem: Problem, jobs: int) -> list[Check]:
    """Stops early where later checks would only repeat a failure."""
    checks = [verify_files.check_metadata(problem)]
    if checks[0].status == Status.FAILED:
        return checks
    runs = _FolderChecks(engine, problem, jobs)
    checks += [
        _attempt(("statement", lambda: verify_files.check_statement(problem))),
        _attempt(("templates", lambda: verify_files.check_templates(problem))),
        _attempt(("hashes", runs.hashes)),
    ]
    if checks[-1].status == Status.FAILED:
        return checks
    steps: list[tuple[str, Callable[[], Check]]] = [
        ("inputs", runs.legal_inputs),
        ("validator", runs.illegal_inputs),
        ("standalone", runs.standalone),
        ("solution", runs.solution),
        ("sanitizers", runs.sanitizers),
        ("brute force", runs.brute_force),
        ("random inputs", runs.random_inputs),
    ]
    steps += [
        (other.name, functools.partial(runs.declared, other))
        for other in problem.programs.expectations
    ]
    checks += engine.map(_attempt, steps, jobs)
    return [*checks, runs.second_opinion()]
