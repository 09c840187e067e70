"""The cause of a failure, as far as a student may read it.

A program can print whatever a sanitizer would. So of a secret case only the kind of fault is told,
from a fixed list, with a line of the student's own.
"""

import builtins
import re
from collections.abc import Iterator, Mapping

from roundtable.building.source import Source
from roundtable.grading.marking.marks import Part
from roundtable.model.verdict import Verdict
from roundtable.reports.classroom.mark_text import Say
from roundtable.reports.classroom.redaction import redacted
from roundtable.support.display import printable

_KINDS = (
    *("signed overflow", "index out of range", "division by zero", "the container is empty"),
    *("uncaught exception", "failed assertion", "stack overflow", "invalid memory access"),
    *("heap-use-after-free", "ArithmeticException", "ArrayIndexOutOfBoundsException"),
    *("StringIndexOutOfBoundsException", "IndexOutOfBoundsException", "InputMismatchException"),
    *("NoSuchElementException", "NullPointerException", "NumberFormatException"),
    *("StackOverflowError", *(name for name in dir(builtins) if name.endswith("Error"))),
)
_MORE_INPUT = "The program asks for more input than there is, as a closing input() does."
_VOID_MAIN = "`void main` leaves the exit status to chance: declare `int main`, and return 0."


def _placed(text: str, own: Source) -> tuple[str, str, str]:
    """The place, the rest, and the student's line there. Any other place is dropped."""
    found = re.match(r"(?s)(.*?):(\d{1,7}): (.*)", text)
    if not found:
        return "", text, ""
    name = next((name for name in own.files if f"/{name}".endswith(f"/{found[1]}")), None)
    lines = printable(own.files[name]).split("\n") if name else []
    if not 0 < int(found[2]) <= len(lines):
        return "", found[3], ""
    return f"{name}:{int(found[2])}: ", found[3], lines[int(found[2]) - 1].strip()[:200]


def _kind(fault: str, own: Source) -> str:
    first = re.split(r"[:(]", fault)[0].strip().rpartition(".")[2]
    other = "undefined behaviour" if own.language.is_c_family else "uncaught exception"
    return next((kind for kind in _KINDS if first.startswith(kind)), other)


def cause_lines(
    part: Part, names: Mapping[str, str], secret: frozenset[str], say: Say
) -> Iterator[str]:
    """`secret` has the words of the teacher's files that were built into the program."""
    cause, own = part.cause, part.choice.source
    if not (own and part.result):
        return
    if part.result.verdict == Verdict.RE and own.language.is_c_family:
        exited = any(case.status for case in part.result.cases)
        if exited and re.search(r"\bvoid\s+main\s*\(", own.text):
            yield say(_VOID_MAIN)
    if cause and cause.fault:
        place, fault, line = _placed(cause.fault, own)
        kind = _kind(fault, own)
        whole = cause.case.sample and not secret
        yield say(f"Cause, on {say(names[cause.case.name])}:")
        yield f"  {place}{fault[:200].replace(kind, say(kind), 1) if whole else say(kind)}"
        yield from [f"    {line}"] if line else ()
        if kind in ("EOFError", "NoSuchElementException"):
            yield f"  {say(_MORE_INPUT)}"
    if cause and cause.warnings:
        yield say("The compiler warns:")
        for warning in cause.warnings:
            place, text, line = _placed(warning, own)
            yield f"  {place}{redacted(text.removeprefix('warning: '), secret, line)}"
            yield from [f"    {line}"] if line else ()
