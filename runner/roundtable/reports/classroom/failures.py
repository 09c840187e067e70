"""How one program failed, in terms that leave out a student's own names, lines and values."""

import hashlib
import re
from collections.abc import Sequence
from typing import NamedTuple

from roundtable.grading.marking.marks import Part
from roundtable.judging.exception_report import read_exception
from roundtable.model.results import CaseResult
from roundtable.model.verdict import Verdict
from roundtable.support.display import printable

_LONGEST = 160
_QUOTED = r"""[\u2018`'"]([^\u2019'"\n]*)[\u2019'"]"""
_COMPILE_ERRORS = (
    r"(?m)(?:^|: )(?:fatal )?error(?:\[\w+\])?: (?!ld returned|linker command)(.+)",
    r"(?m)^(?:Sorry: )?(\w+Error: .+)",
    r"((?:undefined reference to|multiple definition of) [^;\n]+)",
    r"(?m)^\S+:\d+(?::\d+)?: (?!warning|note)(.+)",
    r"(\S.*)",
)
# Other warnings come as often with right programs.
_TELLING_WARNINGS = {
    "uninitialized": "a variable is read before it is set",
    "control reaches end|no return statement|does not return a value": "a function lacks a return",
    "assignment used as truth value|assignment as a condition": "= stands where == may be meant",
    "format .* expects|format specifies type": "a format does not fit its argument",
}


class Failure(NamedTuple):
    verdict: Verdict
    cause: str = ""  # where a compiler, a sanitizer or the output itself tells it
    cases: int = 0  # a bit for each case that failed
    outputs: bytes = b""  # a hash of what went wrong on them
    example: str = ""  # the first message, in full


def _without_names(text: str) -> str:
    """Punctuation stays, since a missing `;` is not a missing `}`."""
    text = re.sub(_QUOTED, lambda found: "…" if re.search(r"\w", found[1]) else found[0], text)
    return re.sub(r"(?<![\w+])-?\d[\w.]*", "N", text)[:_LONGEST].strip()


def _compile_failure(output: str) -> Failure:
    """By the first error only: the others often follow from it."""
    found = next(filter(None, (re.search(error, output) for error in _COMPILE_ERRORS)), None)
    if not found:
        return Failure(Verdict.CE, "no message")
    error, notes = found[1][: 10 * _LONGEST], output[found.end() :].partition("error: ")[0]
    return Failure(Verdict.CE, _compile_cause(error, notes), example=error[:_LONGEST])


def _compile_cause(error: str, notes: str) -> str:
    if header := re.search(r"(?:did you forget to|fixable by adding) .(#include <.+?>)", notes):
        return f"{header[1]} is missing"
    if error.startswith(("undefined reference", "multiple definition")):
        return error[:_LONGEST]
    # What follows these tells where it happened, or guesses at a cure.
    error = re.split(r" before | at end of |; did you mean| \(| \[-|\. Perhaps", error)[0]
    error = re.sub(r"^expected .,. or (?=.;.$)", "expected ", error)
    return _without_names(re.sub(r"^(undefined|declared and not used): .*", r"\1: …", error))


def _fault(part: Part, failed: Sequence[CaseResult]) -> str:
    fault = part.cause.fault if part.cause else ""
    crash = next((case for case in failed if case.verdict == Verdict.RE), None)
    if crash and not fault:
        fault = read_exception(crash.stderr, ())
    kind, _, detail = re.sub(r"^.*?:\d+: ", "", fault, count=1).partition(": ")
    if kind in ("ValueError", "TypeError"):  # these alone say too little
        return _without_names(f"{kind}: {detail.partition(': ')[0]}".removesuffix(": "))
    return _without_names(re.sub(r"^java\.[a-z.]+| \(.*", "", kind))


def _warning(part: Part) -> str:
    said = "\n".join(part.cause.warnings if part.cause else ())
    return next((text for sign, text in _TELLING_WARNINGS.items() if re.search(sign, said)), "")


def _slip(case: CaseResult) -> str:
    """A wrong answer that is not about the value."""
    if case.verdict != Verdict.WA or not case.difference:
        return ""
    expected, got = case.difference.expected.token(), case.difference.actual.token()
    if not got:
        return "the output ends early" if case.output.strip() else "nothing is printed"
    if not expected:
        return "more is printed after the answer"
    if expected != got and expected.lower() == got.lower():
        return "upper and lower case differ"
    is_word = not re.fullmatch(rb"(?i)-?(nan|inf|[\d.,]+(e[+-]?\d+)?)", got)
    if is_word and re.fullmatch(rb"-?[\d.]+", expected):
        return "text, such as a prompt, stands where a number belongs"
    return ""


def failure_of(part: Part) -> Failure | None:
    if part.result is None:
        return None
    if part.result.verdict == Verdict.CE:
        return _compile_failure(printable(part.result.message))
    failed = [case for case in part.result.cases if case.failed]
    if not failed:
        return None
    slips = set(map(_slip, failed))
    slip = slips.pop() if len(slips) == 1 else ""
    messages = "\n".join(printable(case.message) for case in failed)
    return Failure(
        failed[0].verdict,
        _fault(part, failed) or slip or _warning(part),
        sum(case.failed << at for at, case in enumerate(part.result.cases)),
        hashlib.sha256(messages.encode()).digest(),
        failed[0].message[:_LONGEST],
    )
