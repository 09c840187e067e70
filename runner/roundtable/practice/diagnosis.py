"""Names the fault behind a failed case by running it again under sanitizers."""

import re
from collections.abc import Collection
from pathlib import Path

from roundtable import pinned
from roundtable.building.builder import SANITIZED, CompileError
from roundtable.building.source import Source
from roundtable.engine import Engine
from roundtable.judging import Plan, run_cases
from roundtable.model import Problem, Verdict
from roundtable.results import Result
from roundtable.text import printable

_FAULTS = (
    (r"runtime error: signed integer overflow: (.*)", r"signed overflow: \1"),
    (r"runtime error: index (\S+) out of bounds for type (.*)", r"index out of range: \1 in \2"),
    (r"runtime error: (.*)", r"\1"),
    (r"Assertion '__(?:n|pos) <=? (?:this->)?size\(\)' failed", "index out of range"),
    (r"Assertion '!(?:this->)?empty\(\)' failed", "the container is empty"),
    (r"instance of 'std::out_of_range'\s+what\(\):\s+(.*)", r"index out of range: \1"),
    (r"terminate called after throwing an instance of '(.*)'", r"uncaught exception \1"),
    (r"Assertion [`'](.*)' failed", r"failed assertion \1"),
    (r"AddressSanitizer: (\w+-buffer-\w+flow)", r"index out of range (\1)"),
    (r"AddressSanitizer: stack-overflow", "stack overflow: the recursion is too deep"),
    (r"AddressSanitizer: SEGV", "invalid memory access"),
    (r"AddressSanitizer: (?!ABRT|DEADLYSIGNAL)([\w-]+)", r"\1"),
)


def _place(report: str, own_files: Collection[str]) -> tuple[str, int] | None:
    """The first line of the user's own code that the report names."""
    for found in re.finditer(r"([^/\n]+?):(\d+)", report):
        for name in own_files:
            if found[1] == Path(name).name or found[1].endswith(" " + Path(name).name):
                return name, int(found[2])
    return None


def read_report(stderr: bytes, own_files: Collection[str]) -> str:
    """The fault and its place; nothing if no sanitizer or assertion spoke."""
    report = printable(stderr)
    for pattern, wording in _FAULTS:
        if found := re.search(pattern, report):
            place = _place(report[report.rfind("\n", 0, found.start()) + 1 :], own_files)
            return (f"{place[0]}:{place[1]}: " if place else "") + found.expand(wording)
    return ""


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
            [suspect] = run_cases(
                engine, problem, program, [pinned.on_disk(engine, problem, case)], Plan()
            )
        except (CompileError, pinned.AnswerMismatch):
            return result
    headers = [path.name for path in source.origin.glob("*.h*")] if source.origin else []
    report = read_report(suspect.stderr, [*source.files, *headers])
    return result._replace(diagnosis=_with_source_line(report, source))
