"""What a student gets to see. Of a secret case that is its number and verdict, and nothing else:
even a message or an exit status could carry its input out.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from roundtable.grading.assignment import Assignment
from roundtable.grading.marking.marks import Mark, Part
from roundtable.model.results import CaseResult
from roundtable.model.verdict import Verdict
from roundtable.reports.classroom.case_labels import MEANINGS, shown_names
from roundtable.reports.classroom.cause_text import cause_lines
from roundtable.reports.classroom.mark_text import Say, mark_lines, speaker
from roundtable.reports.classroom.redaction import compiler_lines, redacted
from roundtable.reports.failure import Line, block, failure_lines, plain
from roundtable.reports.machine import mark_value, whole
from roundtable.support.display import number, printable

_MEANINGS = MEANINGS | {
    Verdict.CE: "compile error",
    Verdict.JE: "not judged, through no fault of yours",
}
_WITHHELD = "Text from your teacher's files is left out, or shown as …"

Secrets = Mapping[str, frozenset[str]]  # the words of the teacher's files, by problem


class _Shown(NamedTuple):
    name: str
    verdict: Verdict
    detail: str


def _titled(lines: Iterator[Line], say: Say) -> str:
    def translated(line: Line) -> Line:
        found = re.match(r"(  )([a-z ]{10})(.*)", line[0][0])
        if not found or (title := say(found[2].strip())) == found[2].strip():
            return line
        return [f"  {title}\n{'':12}{found[3]}", *line[1:]]

    return plain(map(translated, lines))


def _detail(result: CaseResult, secret: frozenset[str], say: Say) -> str:
    """A program that runs beside the teacher's files can print them, so its output stays out."""
    if not secret:
        return f"  {say(result.message)}\n{_titled(failure_lines(result), say)}".rstrip()
    known = printable(result.input + b" " + result.answer)
    raised = re.findall(r"\b[A-Z][A-Za-z]{1,30}(?:Error|Exception)\b", printable(result.stderr))
    said = ", ".join([result.message.partition("\n")[0], *raised[-1:]])
    shown = (("input", result.input), ("expected", result.answer))
    lines = [_titled(block(title, content), say) for title, content in shown if content]
    return "\n".join([f"  {say(redacted(said, secret, known))}", *lines])


def _cases(part: Part, secret: frozenset[str], say: Say) -> Iterator[_Shown]:
    cases = part.task.problem.cases
    names = shown_names(cases)
    for case, result in zip(cases, part.result.cases if part.result else (), strict=False):
        detail = ""
        if case.sample and result.failed and result.verdict != Verdict.JE:
            detail = _detail(result, secret, say)
        yield _Shown(case.name if case.sample else say(names[case.name]), result.verdict, detail)


def _summary(part: Part, secret: frozenset[str], say: Say) -> str:
    if part.result is None:
        return say(part.choice.why)
    groups = [
        f"{g.name}: {number(g.score)}/{number(g.max_score)}"
        for g in part.result.groups
        if g.max_score
    ]
    compiler = [part.result.message] if part.result.verdict == Verdict.CE else []
    if compiler and secret and part.choice.source:
        compiler = [*compiler_lines(compiler[0], secret, part.choice.source.files), say(_WITHHELD)]
    verdict = f"{part.result.solution}: {say(_MEANINGS[part.result.verdict])}"
    cause = cause_lines(part, shown_names(part.task.problem.cases), secret, say)
    return "\n".join([verdict, *compiler, *groups, *cause])


def _parts(parts: Sequence[Part], secrets: Secrets, say: Say) -> list[str]:
    lines = []
    for part in parts:
        secret = secrets[part.task.name]
        score = (
            say("not marked")
            if part.score is None
            else f"{number(part.score)}/{number(part.task.weight)}"
        )
        lines += ["", f"== {part.task.name}: {score}", _summary(part, secret, say)]
        for case in _cases(part, secret, say):
            lines += [f"{case.verdict:<4}{case.name}", *filter(None, [case.detail])]
    return lines


def letter(assignment: Assignment, mark: Mark, secrets: Secrets) -> str:
    say = speaker(assignment.feedback_language)
    title = f"{assignment.name}: {mark.student.full_name or mark.student.name}"
    lines = [title, *mark_lines(assignment, mark, say), *_parts(mark.parts, secrets, say)]
    return printable("\n".join(lines)) + "\n"


def team_letter(assignment: Assignment, mark: Mark, secrets: Secrets) -> str:
    """Every member reads it, so it has nothing that the teacher gave to one of them."""
    parts = [part._replace(by_hand=None) for part in mark.parts]
    lines = _parts(parts, secrets, speaker(assignment.feedback_language))
    return printable("\n".join([f"{assignment.name}: {mark.student.group}", *lines])) + "\n"


def gradescope(assignment: Assignment, mark: Mark, secrets: Secrets) -> str:
    """Each problem is a test with its marks; its cases follow without marks of their own."""
    tests = []
    say = speaker(assignment.feedback_language)
    for position, part in enumerate(mark.parts, 1):
        secret = secrets[part.task.name]
        score = (
            {}
            if part.score is None
            else {"score": mark_value(part.score), "max_score": whole(part.task.weight)}
        )
        accepted = part.result is not None and part.result.verdict == Verdict.AC
        items = [(part.task.name, str(position), accepted, _summary(part, secret, say), score)]
        items += [
            (
                case.name,
                f"{position}.{at}",
                case.verdict == Verdict.AC,
                f"{say(_MEANINGS[case.verdict])}\n{case.detail}".strip(),
                {},
            )
            for at, case in enumerate(_cases(part, secret, say), 1)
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
        "output": printable("\n".join(mark_lines(assignment, mark, say))),
        "visibility": "visible",
        "tests": tests,
    }
    return json.dumps(fields, indent=1) + "\n"
