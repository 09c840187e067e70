"""Why a student's program fails: its exception, the sanitizer's line, the compiler's warnings."""

from collections.abc import Sequence
from typing import NamedTuple

from roundtable.building.program import BuildSettings, CompileError, sanitized
from roundtable.building.source import Source
from roundtable.building.warnings import warnings_of
from roundtable.judging.diagnosis import EXPLICABLE
from roundtable.judging.engine import Engine
from roundtable.judging.exception_report import read_exception
from roundtable.judging.judge import unjudged
from roundtable.judging.running import RunOptions, run_cases
from roundtable.judging.sanitizer_report import read_report
from roundtable.model.problem import Case, Problem
from roundtable.model.results import CaseResult, Result
from roundtable.model.verdict import Verdict


class Cause(NamedTuple):
    """Each text starts with `FILE:LINE: ` where the place is known."""

    case: Case
    fault: str  # from what the program printed on that case, so it may hold the case's input
    warnings: tuple[str, ...]


def suspect(problem: Problem, runs: Sequence[CaseResult | None]) -> int | None:
    """The case to look into: a crash before a wrong answer, then a public case before a secret."""
    ranks = {
        at: (run.verdict != Verdict.RE, not problem.cases[at].sample)
        for at, run in enumerate(runs)
        if run and run.verdict in EXPLICABLE
    }
    return min(ranks, key=ranks.__getitem__, default=None)


def investigate(
    engine: Engine, problem: Problem, source: Source, settings: BuildSettings
) -> Result:
    """For a problem of one case, whose result holds the warnings and the sanitizers' stderr."""
    with engine.cache.transient() as cache:
        builder = engine.builder.storing_in(cache)
        warnings = warnings_of(builder, source, settings)
        try:
            program = builder.build(source, sanitized(settings))
            [run] = run_cases(engine, problem, program, problem.cases, RunOptions(jobs=1))
            stderr = run.stderr
        except CompileError:
            stderr = b""
    findings = CaseResult("", Verdict.SKIP, message="\n".join(warnings), stderr=stderr)
    return unjudged(problem, source.label, Verdict.SKIP, "")._replace(cases=(findings,))


def read(case: Case, run: CaseResult, findings: CaseResult | None, own: Source) -> Cause | None:
    if not own.language.is_c_family:
        fault = read_exception(run.stderr, own.files)
    else:
        fault = read_report(findings.stderr if findings else run.stderr, own.files)
    places = tuple(f"{name.rpartition('/')[2]}:" for name in own.files)
    said = findings.message.splitlines() if findings else ()
    warnings = tuple(line for line in said if line.startswith(places))
    return Cause(case, fault, warnings) if fault or warnings else None
