"""The one place where programs are run on cases."""

import contextlib
import itertools
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from roundtable.building.program import Program
from roundtable.execution.executor import Batch, Job
from roundtable.execution.patience import blame_the_machine
from roundtable.judging.crashes import with_crashes_named
from roundtable.judging.engine import Engine
from roundtable.judging.named_files import through_files
from roundtable.judging.programs import build_generator, build_tool
from roundtable.model.problem import TOOL_LIMITS, Case, Checking, Limits, Problem, equal_shares
from roundtable.model.results import CaseResult
from roundtable.model.verdict import Verdict
from roundtable.support.errors import JudgeError
from roundtable.support.text import utf16_as_utf8

BEYOND_REACH = 77  # the exit status of a brute force that gives up
AS_SAVED = Checking(clean_text=False)
_CHECKER_SECONDS = 10
_LENIENT_CHECKER = Path(__file__).with_name("lenient") / "checker.py"


class RunOptions(NamedTuple):
    jobs: int | None = None
    stop_at_failure: bool = False
    reference: Program | None = None  # gives the answers that the cases lack
    validate: bool = False  # skips inputs that are not legal
    static_tools: bool = False
    keep: Path | None = None  # gets POSITION.in, .ans and .out
    keep_failures: Path | None = None  # gets the input of each failed case, named by its position
    save_output: Path | None = None  # of a single case
    stderr_bytes: int = 0  # to keep at each end, if more than usual
    on_case: Callable[[CaseResult], None] | None = None
    second_try: bool = True  # for a case that failed for want of a core


def _batch(
    engine: Engine, problem: Problem, program: Program, cases: Sequence[Case], options: RunOptions
) -> Batch:
    checking, programs = problem.checking, problem.programs
    if checking.interactive and not checking.interactor:
        raise JudgeError(
            f"{problem.path}: the problem is interactive; put an interactor.cpp here to judge it, "
            "or answer the program yourself with `judge run`"
        )
    if any(checking.files) and program.isolation:
        raise JudgeError(f"{problem.name}: named input and output files do not work in isolation")
    solution = program.command(problem.limits)
    solution = solution._replace(
        argv=through_files(solution.argv, checking.files),
        stderr_bytes=max(solution.stderr_bytes, options.stderr_bytes),
    )
    batch = Batch(
        solution,
        program.isolation,
        testlib=checking.testlib,
        full_points=checking.full_points,
        clean_text=checking.clean_text,
        passes=checking.passes,
        any_status=checking.any_status,
        stop_at_failure=options.stop_at_failure,
        jobs=max(1, min(options.jobs or engine.jobs, len(cases))),
    )
    patience = Limits(max(_CHECKER_SECONDS, problem.limits.time), 2048, 1024)

    def tool(path: Path) -> Program:
        return build_tool(engine, path, options.static_tools)

    if programs.generator and any(case.recipe and not case.input for case in cases):
        generator = build_generator(engine, programs.generator.path, options.static_tools)
        batch = batch._replace(generator=generator.command(TOOL_LIMITS))
    if options.validate and programs.validators:
        batch = batch._replace(validator=tool(programs.validators[0]).command(TOOL_LIMITS))
    if checking.checker and (checking.testlib or not checking.interactor):
        batch = batch._replace(checker=tool(checking.checker).command(patience))
    elif not checking.interactor and any(case.comparison.only for case in cases):
        batch = batch._replace(checker=tool(_LENIENT_CHECKER).command(patience), testlib=False)
    if checking.interactor:
        interactor = tool(checking.interactor).command(patience)
        return batch._replace(
            interactor=interactor._replace(wall_ms=interactor.wall_ms + solution.wall_ms)
        )
    reference = options.reference
    return batch._replace(reference=reference.command(patience) if reference else None)


def _for_lenient_checker(case: Case) -> Case:
    rules = case.comparison
    if not rules.only:
        return case
    text = "ignore-case" if rules.ignore_case else "tokens"
    words = rules.only, text, str(rules.absolute or 0), str(rules.relative or 0)
    return case._replace(checker_arguments=(*words, *case.checker_arguments))


def _job(position: int, case: Case, batch: Batch, options: RunOptions) -> Job:
    # With no answer the executor takes any output, but a checker can judge by the input alone.
    answer = case.answer
    if answer is None and case.input and batch.checker and not batch.reference:
        answer = Path(os.devnull)
    saved: Sequence[Path | None] = None, None, options.save_output
    if options.keep:
        saved = [options.keep / f"{position}.{end}" for end in ("in", "ans", "out")]
    save_input, save_answer, save_output = saved
    return Job(
        case.input,
        case.text,
        case.recipe.arguments() if case.recipe and not case.input else (),
        answer,
        case.arguments,
        case.checker_arguments,
        case.comparison,
        save_input,
        save_answer,
        save_output,
        files=case.files,
        save_failure=f"{options.keep_failures}/{position}" if options.keep_failures else None,
    )


@contextlib.contextmanager
def _in_utf8(engine: Engine, cases: Sequence[Case]) -> Iterator[list[Case]]:
    """The cases, with temporary UTF-8 copies in place of their UTF-16 files."""
    with contextlib.ExitStack() as copies:

        def converted(path: Path | None) -> Path | None:
            try:
                content = utf16_as_utf8(path) if path else None
            except OSError:  # the executor reports it, for that case alone
                return path
            if path is None or content is None:
                return path
            copy = copies.enter_context(engine.cache.temporary()) / path.name
            copy.write_bytes(content)
            return copy

        yield [
            case._replace(input=converted(case.input), answer=converted(case.answer))
            for case in cases
        ]


def kept_case(problem: Problem, case: Case, keep: Path, position: int) -> Case:
    """The case as `RunOptions.keep` left it, with that run's output for its answer."""
    answer = None if problem.checking.interactor else keep / f"{position}.out"
    return case._replace(input=keep / f"{position}.in", answer=answer)


def _run_once(
    engine: Engine,
    problem: Problem,
    program: Program,
    by_position: Mapping[int, Case],
    options: RunOptions,
) -> dict[int, CaseResult]:
    positions, cases = list(by_position), list(by_position.values())
    batch = _batch(engine, problem, program, cases, options)
    refused = program.language.out_of_memory.encode()
    found = {}
    clean = problem.checking.clean_text
    with _in_utf8(engine, cases) if clean else contextlib.nullcontext(cases) as readable:
        told = (
            readable
            if problem.checking.checker or batch.interactor
            else map(_for_lenient_checker, readable)
        )
        jobs = (_job(positions[at], case, batch, options) for at, case in enumerate(told))
        for at, run in engine.executor.run(batch, jobs):
            result = run._replace(name=cases[at].name)
            if result.verdict != Verdict.AC:
                result = with_crashes_named(result, batch.testlib)
            if result.verdict == Verdict.RE and refused and refused in result.stderr:
                why = f"asked for more than {problem.limits.memory} MiB"
                result = result._replace(verdict=Verdict.MLE, message=why)
            found[positions[at]] = result
            if options.on_case:
                options.on_case(result)
    return found


def run_cases(
    engine: Engine,
    problem: Problem,
    program: Program,
    cases: Sequence[Case],
    options: RunOptions = RunOptions(),
) -> list[CaseResult]:
    """Results in the order of the cases. After a stop they are those of the first so many.

    Starved cases get a second try, one at a time, with any that a stop at them left out.
    """
    found = _run_once(engine, problem, program, dict(enumerate(cases)), options)
    starved = {at for at, run in found.items() if run.failed and run.starved}
    if starved and options.second_try:
        found = {at: run for at, run in found.items() if at not in starved}
        stops = (at for at, run in found.items() if run.failed and options.stop_at_failure)
        wanted = cases[: min(stops, default=len(cases))]
        again = {at: case for at, case in enumerate(wanted) if at not in found}
        alone = options._replace(jobs=1, on_case=None)
        runs = _run_once(engine.patient, problem, program, again, alone)
        found |= {at: blame_the_machine(run) for at, run in runs.items()}
    return [found[at] for at in itertools.takewhile(found.__contains__, itertools.count())]


def run_tool(
    engine: Engine,
    program: Program,
    cases: Sequence[Case],
    options: RunOptions = RunOptions(),
    checking: Checking = AS_SAVED,
) -> list[CaseResult]:
    """Runs a program for its output or exit status, under generous limits."""
    unchecked = Problem("", Path(), (), equal_shares(()), TOOL_LIMITS, checking=checking)
    return run_cases(engine, unchecked, program, cases, options)
