"""Names the fault behind a failed case by running it again under sanitizers."""

import re

from roundtable.building.program import SANITIZED, CompileError
from roundtable.building.source import Source
from roundtable.judging import generated_cases
from roundtable.judging.engine import Engine
from roundtable.judging.judge import conclude
from roundtable.judging.running import run_cases
from roundtable.judging.sanitizer_report import read_report
from roundtable.model.problem import Case, Problem
from roundtable.model.results import Counterexample, Result
from roundtable.model.verdict import Verdict
from roundtable.support.display import printable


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
            case = generated_cases.on_disk(engine, problem, case)
            [suspect] = run_cases(engine, problem, program, [case])
        except (CompileError, generated_cases.AnswerMismatch):
            return result
    headers = [path.name for path in source.origin.glob("*.h*")] if source.origin else []
    report = read_report(suspect.stderr, [*source.files, *headers])
    causes = _with_source_line(report, source), result.diagnosis
    return result._replace(diagnosis="\n".join(filter(None, causes)))


def diagnose_counterexample(
    engine: Engine,
    problem: Problem,
    source: Source,
    counterexample: Counterexample,
    sanitized: bool,
) -> str:
    """The same for an input that a stress run found."""
    with engine.cache.temporary() as folder:
        input_, answer = folder / "in", folder / "ans"
        input_.write_bytes(counterexample.input)
        answer.write_bytes(counterexample.expected)
        case = Case(
            counterexample.result.name, input_, answer, comparison=problem.checking.comparison
        )
        alone = problem.narrowed([case])
        result = conclude(alone, source.label, [counterexample.result])
        return diagnose(engine, alone, source, result, sanitized).diagnosis
