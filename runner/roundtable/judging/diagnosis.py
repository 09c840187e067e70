"""Names the fault behind a failed case: by the exception, the sanitizers or the compiler."""

import operator
import re
from collections.abc import Callable

from roundtable.building import beside
from roundtable.building.program import BuildSettings, CompileError, sanitized
from roundtable.building.source import Source
from roundtable.building.warnings import warnings_of
from roundtable.judging import generated_cases
from roundtable.judging.engine import Engine
from roundtable.judging.exception_report import read_exception
from roundtable.judging.running import run_cases
from roundtable.judging.sanitizer_report import read_report
from roundtable.model.problem import Case, Problem
from roundtable.model.results import CaseResult, Counterexample, Result
from roundtable.model.verdict import Verdict
from roundtable.support.display import printable

EXPLICABLE = (Verdict.WA, Verdict.RE)


def _with_source_line(report: str, source: Source) -> str:
    found = re.match(r"(.*?):(\d{1,9}): ", report)
    if not found or found[1] not in source.files:
        return report
    text = printable(source.files[found[1]]).partition("#line 1\n")
    lines = (text[2] or text[0]).split("\n")
    return "\n".join([report, *(f"  {line.strip()}" for line in lines[int(found[2]) - 1 :][:1])])


def _sanitizer_report(source: Source, run: CaseResult) -> list[str]:
    headers = [path.name for path in source.origin.glob("*.h*")] if source.origin else []
    return [read_report(run.stderr, [*source.files, *headers])]


def _causes(
    engine: Engine,
    problem: Problem,
    source: Source,
    settings: BuildSettings,
    case: Case,
    failure: CaseResult,
) -> list[str]:
    if not source.language.is_c_family:
        return [read_exception(failure.stderr, [*source.files, *beside.modules(source)])]
    if settings.sanitized:
        return _sanitizer_report(source, failure)

    def under_sanitizers() -> list[str]:
        try:
            program = engine.builder.build(source, sanitized(settings))
            stored = case if case.input else generated_cases.on_disk(engine, problem, case)
        except (CompileError, generated_cases.AnswerMismatch):
            return []
        return _sanitizer_report(source, run_cases(engine, problem, program, [stored])[0])

    engine.notify("looking for the cause")
    searches: list[Callable[[], list[str]]] = [
        lambda: warnings_of(engine.builder, source, settings)
    ]
    if failure.verdict in EXPLICABLE:
        searches.insert(0, under_sanitizers)
    return [cause for found in engine.map(operator.call, searches) for cause in found]


def _written(causes: list[str], source: Source) -> str:
    return "\n".join(_with_source_line(cause, source) for cause in causes if cause)


def diagnose(
    engine: Engine, problem: Problem, source: Source, settings: BuildSettings, result: Result
) -> str:
    """Of the first WA or RE, else of the first failure. `settings` built what gave the result."""
    failures = [case for case in result.cases if case.failed and case.verdict != Verdict.JE]
    if not failures:
        return ""
    suspect = next((case for case in failures if case.verdict in EXPLICABLE), failures[0])
    case = next(case for case in problem.cases if case.name == suspect.name)
    return _written(_causes(engine, problem, source, settings, case, suspect), source)


def diagnose_counterexample(
    engine: Engine,
    problem: Problem,
    source: Source,
    settings: BuildSettings,
    found: Counterexample,
) -> str:
    """The same for an input that a stress run found."""
    with engine.cache.temporary() as folder:
        (folder / "in").write_bytes(found.input)
        case = Case(found.result.name, folder / "in")
        if found.expected is not None:
            (folder / "ans").write_bytes(found.expected)
            case = case._replace(answer=folder / "ans", comparison=problem.checking.comparison)
        return _written(_causes(engine, problem, source, settings, case, found.result), source)
