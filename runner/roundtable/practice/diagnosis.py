"""Names the fault behind a failed case by running it again under sanitizers."""

import re

from roundtable import pinned
from roundtable.building.program import SANITIZED, CompileError
from roundtable.building.source import Source
from roundtable.engine import Engine
from roundtable.judging import conclude, run_cases
from roundtable.model import Case, Problem, Verdict
from roundtable.results import Finding, Result
from roundtable.sanitizers import read_report
from roundtable.text import printable


def _with_source_line(report: str, source: Source) -> str:
    found = re.match(r"(.*?):(\d+): ", report)
    if not found or found[1] not in source.files:
        return report
    text = printable(source.files[found[1]]).partition("#line 1\n")
    lines = (text[2] or text[0]).split("\n")
    return "\n".join([report, *(f"  {line.strip()}" for line in lines[int(found[2]) - 1 :][:1])])


def diagnose(
    engine: Engine, problem: Problem, source: Source, result: Result, sanitized: bool
) -> Result:
    """Adds a diagnosis to the first WA or RE. `sanitized`: the result already has the report."""
    suspect = next(
        (case for case in result.cases if case.verdict in (Verdict.WA, Verdict.RE)), None
    )
    if suspect is None or not source.language.is_c_family:
        return result
    if not sanitized:
        engine.notify("looking for the cause")
        try:
            case = next(case for case in problem.cases if case.name == suspect.name)
            program = engine.builder.build(source, SANITIZED)
            case = pinned.Rebuilder(engine, problem).on_disk(case)
            [suspect] = run_cases(engine, problem, program, [case])
        except (CompileError, pinned.AnswerMismatch):
            return result
    headers = [path.name for path in source.origin.glob("*.h*")] if source.origin else []
    report = read_report(suspect.stderr, [*source.files, *headers])
    return result._replace(diagnosis=_with_source_line(report, source))


def diagnose_finding(
    engine: Engine, problem: Problem, source: Source, finding: Finding, sanitized: bool
) -> str:
    """The same for an input that a stress run found."""
    with engine.cache.temporary() as folder:
        input_, answer = folder / "in", folder / "ans"
        input_.write_bytes(finding.input)
        answer.write_bytes(finding.expected)
        case = Case(finding.result.name, input_, answer, comparison=problem.comparison)
        alone = problem.narrowed([case])
        result = conclude(alone, source.label, [finding.result])
        return diagnose(engine, alone, source, result, sanitized).diagnosis
