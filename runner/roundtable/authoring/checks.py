"""What verifying a problem reports."""

from enum import StrEnum
from typing import NamedTuple


class Status(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    SKIPPED = "skipped"
    WARNING = "warning"  # a failure under --strict


class Check(NamedTuple):
    name: str
    status: Status
    message: str


class Verification(NamedTuple):
    problem: str
    checks: tuple[Check, ...]
    remembered: bool = False  # from an earlier run

    def failures(self, strict: bool) -> list[Check]:
        bad = (Status.FAILED, Status.WARNING) if strict else (Status.FAILED,)
        return [check for check in self.checks if check.status in bad]


def check_of(name: str, faults: list[str], otherwise: str) -> Check:
    if not faults:
        return Check(name, Status.PASSED, otherwise)
    shown = faults[:5] + ([f"and {len(faults) - 5} more"] if len(faults) > 5 else [])
    return Check(name, Status.FAILED, "\n".join(shown))
