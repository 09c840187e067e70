"""What judging finds."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from roundtable.model.verdict import Skip, Verdict


class Excerpt(NamedTuple):
    """The bytes on either side of a difference."""

    before: bytes
    after: bytes
    line: int

    def token(self) -> bytes:
        start = self.before.split()[-1:] if self.before[-1:].strip() else []
        return b"".join(start + self.after.split()[:1])


class Difference(NamedTuple):
    expected: Excerpt
    actual: Excerpt
    token: int

    @classmethod
    def from_json(cls, parts: list[Any]) -> "Difference":
        """Bytes travel as Latin-1."""
        *sides, token = parts
        expected, actual = (
            Excerpt(a.encode("latin-1"), b.encode("latin-1"), n) for a, b, n in sides
        )
        return cls(expected, actual, token)


class CaseResult(NamedTuple):
    """Input, answer and output hold only their first bytes, and only after a failure."""

    name: str
    verdict: Verdict
    cpu_ms: float = 0.0
    wall_ms: float = 0.0
    memory_kib: int = 0
    message: str = ""
    status: int | None = None
    stderr: bytes = b""
    input: bytes = b""
    answer: bytes = b""
    output: bytes = b""
    transcript: bytes = b""
    difference: Difference | None = None
    score: bytes = b""  # as the checker wrote them
    score_multiplier: bytes = b""
    skipped: Skip | None = None
    wall_timeout: bool = False  # stopped by the clock, not by its CPU time
    starved: bool = False  # and it spent that time waiting for a core
    refused: str = ""  # what isolation refused it

    @property
    def failed(self) -> bool:
        return self.verdict not in (Verdict.AC, Verdict.SKIP)


class Counterexample(NamedTuple):
    """A failing input, with the whole of each file."""

    result: CaseResult
    input: bytes
    expected: bytes | None  # None without a reference program
    got: bytes


class WholeRun(NamedTuple):
    """A case with far more of each file than its result keeps."""

    result: CaseResult
    input: bytes
    answer: bytes | None
    output: bytes | None  # None for an interactive problem


class GroupScore(NamedTuple):
    name: str
    score: float
    max_score: float
    passed: bool


class Result(NamedTuple):
    problem: str
    solution: str
    verdict: Verdict
    score: float
    max_score: float
    cases: tuple[CaseResult, ...] = ()
    groups: tuple[GroupScore, ...] = ()
    message: str = ""  # the compiler's, or the cause of a judge error
    diagnosis: str = ""


def first_failure(cases: Iterable[CaseResult]) -> CaseResult | None:
    return next((case for case in cases if case.failed), None)


def describe(case: CaseResult) -> str:
    return f"{case.verdict} on {case.name}" + (f": {case.message}" if case.message else "")
