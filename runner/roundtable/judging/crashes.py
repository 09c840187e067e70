"""Tells a checker or validator that crashed from one that rejected.

Python and Java end an uncaught exception with status 1, and Go with 2. Both reject in testlib.
"""

import re

from roundtable.model.results import CaseResult
from roundtable.model.verdict import Skip, Verdict
from roundtable.support.display import printable

_UNCAUGHT = (
    r"(?m)^(Traceback \(most recent call last\):|Exception in thread \"|goroutine \d+ \[running\]"
    r"|Error: Could not find or load main class|thread '.*panicked at|Node\.js v\d)"
)
# Validators reject by `assert` as a matter of course: in C and C++, Python and Java.
_ASSERTION = r"(?m)Assertion `.*' failed|^AssertionError|java\.lang\.AssertionError"
_FROM_A_SHELL = range(126, 160)  # it could not run a command, or a signal ended one


def validator_crashed(run: CaseResult, by_kattis: bool) -> bool:
    """For a run that did not accept. By Kattis's rules an uncaught exception rejects too."""
    said = printable(run.stderr)
    if re.search(_ASSERTION, said):
        return False
    if run.status is None or run.status in _FROM_A_SHELL:
        return True
    return not by_kattis and re.search(_UNCAUGHT, said) is not None


def with_crashes_named(run: CaseResult, testlib: bool) -> CaseResult:
    """A rejection that was really a tool's crash becomes a judge error."""
    if run.skipped == Skip.ILLEGAL_INPUT and validator_crashed(run, by_kattis=False):
        why = run.message.removeprefix("illegal input:").strip() or f"exit status {run.status}"
        message = f"the validator crashed: {why}\non the input {printable(run.input[:200])}"
        return run._replace(verdict=Verdict.JE, skipped=None, message=message.strip())
    ruled = testlib and run.verdict == Verdict.WA and not run.difference
    # What follows testlib's own verdict may be quoted from the program.
    if ruled and not run.message.startswith("wrong ") and re.search(_UNCAUGHT, run.message):
        message = f"the checker or interactor crashed:\n{run.message}"
        return run._replace(verdict=Verdict.JE, message=message)
    return run
