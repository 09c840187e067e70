"""What a student gets to see. Of a secret case that is its number and verdict, and nothing else:
even a message or an exit status could carry its input out.
"""

import json
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from roundtable.grading.assignment import Assignment
from roundtable.grading.marking.marks import Mark, Part
from roundtable.model.results import CaseResult
from roundtable.model.verdict import Verdict
from roundtable.reports.classroom.redaction import compiler_lines, redacted
from roundtable.reports.failure import block, failure_lines, plain
from roundtable.reports.machine import mark_value, whole
from roundtable.support.display import number, printable

_MEANINGS = {
    Verdict.AC: "accepted",
    Verdict.WA: "wrong answer",
    Verdict.TLE: "time limit exceeded",
    Verdict.MLE: "memory limit exceeded",
    Verdict.OLE: "output limit exceeded",
    Verdict.RE: "runtime error",
    Verdict.CE: "compile error",
    Verdict.JE: "not judged, through no fault of yours",
}
_PENDING = "Not marked yet: your teacher has to look at this submission."
_WITHHELD = "Text from your teacher's files is left out, or shown as …"

Secrets = Mapping[str, frozenset[str]]  # the words of the teacher's files, by problem


class _Shown(NamedTuple):
    name: str
    verdict: Verdict
    detail: str


def _detail(result: CaseResult, secret: frozenset[str]) -> str:
    """A program that runs beside the teacher's files can print them, so its output stays out."""
    if not secret:
        return f"  {result.message}\n{plain(failure_lines(result))}".rstrip()
    known = printable(result.input + b" " + result.answer)
    raised = re.findall(r"\b[A-Z][A-Za-z]{1,30}(?:Error|Exception)\b", printable(result.stderr))
    said = ", ".join([result.message.partition("\n")[0], *raised[-1:]])
    shown = (("input", result.input), ("expected", result.answer))
    lines = [plain(block(title, content)) for title, content in shown if content]
    return "\n".join([f"  {redacted(said, secret, known)}", *lines])


def _cases(part: Part, secret: frozenset[str]) -> Iterator[_Shown]:
    hidden = 0
    for case, result in zip(
        part.task.problem.cases, part.result.cases if part.result else (), strict=False
    ):
        hidden += not case.sample
        detail = ""
        if case.sample and result.failed and result.verdict != Verdict.JE:
            detail = _detail(result, secret)
        yield _Shown(case.name if case.sample else f"secret case {hidden}", result.verdict, detail)


def _summary(part: Part, secret: frozenset[str]) -> str:
    if part.result is None:
        return part.choice.why
    groups = [
        f"{g.name}: {number(g.score)}/{number(g.max_score)}"
        for g in part.result.groups
        if g.max_score
    ]
    compiler = [part.result.message] if part.result.verdict == Verdict.CE else []
    if compiler and secret and part.choice.source:
        compiler = [*compiler_lines(compiler[0], secret, part.choice.source.files), _WITHHELD]
    return "\n".join(
        [f"{part.result.solution}: {_MEANINGS[part.result.verdict]}", *compiler, *groups]
    )


def _total(assignment: Assignment, mark: Mark) -> str:
    if mark.score is None or mark.raw_score is None:
        return _PENDING
    total = f"Score: {number(mark.score)}/{number(assignment.max_score)}"
    if mark.late and assignment.late_penalty:
        total += f" ({number(mark.raw_score)} less {number(assignment.late_penalty)}% for lateness)"
    return total


def letter(assignment: Assignment, mark: Mark, secrets: Secrets) -> str:
    lines = [
        f"{assignment.name}: {mark.student.full_name or mark.student.name}",
        _total(assignment, mark),
    ]
    for part in mark.parts:
        secret = secrets[part.task.name]
        score = (
            "not marked"
            if part.score is None
            else f"{number(part.score)}/{number(part.task.weight)}"
        )
        lines += ["", f"== {part.task.name}: {score}", _summary(part, secret)]
        for case in _cases(part, secret):
            lines += [f"{case.verdict:<4}{case.name}", *filter(None, [case.detail])]
    return printable("\n".join(lines)) + "\n"


def gradescope(assignment: Assignment, mark: Mark, secrets: Secrets) -> str:
    """Each problem is a test with its marks; its cases follow without marks of their own."""
    tests = []
    for position, part in enumerate(mark.parts, 1):
        secret = secrets[part.task.name]
        score = (
            {}
            if part.score is None
            else {"score": mark_value(part.score), "max_score": whole(part.task.weight)}
        )
        accepted = part.result is not None and part.result.verdict == Verdict.AC
        items = [(part.task.name, str(position), accepted, _summary(part, secret), score)]
        items += [
            (
                case.name,
                f"{position}.{at}",
                case.verdict == Verdict.AC,
                f"{_MEANINGS[case.verdict]}\n{case.detail}".strip(),
                {},
            )
            for at, case in enumerate(_cases(part, secret), 1)
        ]
        tests += [
            {
                "name": printable(name),
                "number": place,
                "status": "passed" if passed else "failed",
                "output": printable(output),
                "output_format": "text",
                "visibility": "visible",
                **(points if mark.score is not None else {}),
            }
            for name, place, passed, output, points in items
        ]
    seconds = (
        sum(case.wall_ms for part in mark.parts if part.result for case in part.result.cases) / 1000
    )
    # With no score anywhere, Gradescope reports a failed autograder instead of giving a zero.
    total = {} if mark.score is None else {"score": mark_value(mark.score)}
    fields = {
        **total,
        "execution_time": round(seconds),
        "output": _total(assignment, mark),
        "visibility": "visible",
        "tests": tests,
    }
    return json.dumps(fields, indent=1) + "\n"
