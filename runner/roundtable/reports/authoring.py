"""What `judge verify` prints."""

from collections.abc import Sequence
from pathlib import Path

from roundtable.authoring.audit import Audit, Survivor
from roundtable.authoring.checks import Status, Verification
from roundtable.reports.console import Console, outcome
from roundtable.support.display import count, printable


def show_chosen(console: Console, paths: Sequence[Path], as_json: bool) -> None:
    if as_json:
        console.json({"results": [{"problem": path.name, "path": str(path)} for path in paths]})
        return
    for path in paths:
        console.line(path.name)


def show_verification(
    console: Console, verification: Verification, strict: bool, in_full: bool
) -> None:
    checks = [check for check in verification.checks if in_full or check.status != Status.PASSED]
    width = max((len(check.name) for check in checks), default=0)
    for check in checks:
        message = check.message.replace("\n", "\n" + " " * 12)
        console.line("  ", outcome(check.status, 8), f"{check.name:<{width}}  {message}")
    status = Status.FAILED if verification.failures(strict) else Status.PASSED
    earlier = "  unchanged since it passed; --force checks again" if verification.remembered else ""
    console.line(outcome(status, 8), (verification.problem, "bold"), (earlier, "dim"))


def verification_fields(verification: Verification, strict: bool) -> dict[str, object]:
    checks = [check._asdict() for check in verification.checks]
    return {
        "problem": verification.problem,
        "passed": not verification.failures(strict),
        "remembered": verification.remembered,
        "checks": checks,
    }


def tally(audits: Sequence[Audit]) -> str:
    holes = sum(len(audit.holes) for audit in audits)
    return (
        f"{sum(audit.killed for audit in audits)} killed, {count(holes, 'hole')}, "
        f"{sum(len(audit.undistinguished) for audit in audits)} undistinguished "
        f"({sum(audit.not_compiled for audit in audits)} more did not compile)"
    )


def show_audit(console: Console, audit: Audit, in_full: bool) -> None:
    for survivor in (*audit.holes, *(audit.undistinguished if in_full else ())):
        mutant = survivor.mutant
        place = f"solution.cpp:{mutant.line}:{mutant.column}  {mutant.change}"
        if survivor.recipe:
            found = f"generator {' '.join(survivor.recipe.arguments())}"
            if survivor.input is not None and len(survivor.input) < 80:
                found = repr(printable(survivor.input))
            console.line(
                ("  hole             ", "red"),
                f"{place}  passes every case, but gets {survivor.verdict} on {found}",
            )
        else:
            console.line(("  undistinguished  ", "dim"), place)
    console.line(
        outcome("failed" if audit.holes else "passed", 8),
        (audit.problem, "bold"),
        f"  {tally([audit])}",
    )


def _survivor_fields(survivor: Survivor) -> dict[str, object]:
    mutant = survivor.mutant
    fields: dict[str, object] = {
        "line": mutant.line,
        "column": mutant.column,
        "change": mutant.change,
    }
    if survivor.recipe:
        text = None if survivor.input is None else survivor.input.decode(errors="replace")
        fields |= {
            "verdict": survivor.verdict,
            "generator": survivor.recipe._asdict(),
            "input": text,
        }
    return fields


def audit_fields(audit: Audit) -> dict[str, object]:
    return {
        "problem": audit.problem,
        "killed": audit.killed,
        "not_compiled": audit.not_compiled,
        "holes": [_survivor_fields(hole) for hole in audit.holes],
        "undistinguished": [_survivor_fields(survivor) for survivor in audit.undistinguished],
    }
