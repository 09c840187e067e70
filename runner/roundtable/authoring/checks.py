"""What verifying a problem reports."""

from typing import NamedTuple


class Check(NamedTuple):
    name: str
    status: str  # passed, failed, skipped, or warning: also a failure under --strict
    message: str


class Verification(NamedTuple):
    problem: str
    checks: tuple[Check, ...]

    def failures(self, strict: bool) -> list[Check]:
        bad = ("failed", "warning") if strict else ("failed",)
        return [check for check in self.checks if check.status in bad]


def check_of(name: str, faults: list[str], otherwise: str) -> Check:
    shown = faults[:5] + ([f"and {len(faults) - 5} more"] if len(faults) > 5 else [])
    return Check(name, "failed", "\n".join(shown)) if faults else Check(name, "passed", otherwise)
