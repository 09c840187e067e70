"""What `judge compare` prints."""

import math
import re
from collections.abc import Sequence

from roundtable.model.verdict import Verdict
from roundtable.practice.race import Runner
from roundtable.reports import rich_text
from roundtable.reports.console import Console


def _size(size: int) -> str:
    power = round(math.log10(size))
    return f"10^{power}" if size == 10**power >= 10**6 else f"{size:,}"


def _ending(runner: Runner) -> str:
    return "gives up" if runner.verdict == Verdict.SKIP else runner.verdict


def _growth(runner: Runner) -> str:
    exponent = runner.exponent()
    if exponent is None:
        return (
            "too steep to measure" if runner.verdict == Verdict.TLE else "hidden by start-up noise"
        )
    return f"n^{exponent:.1f}" + (", perhaps exponential" if exponent > 5 else "")


def _cell(runner: Runner, size: int) -> str:
    measured = next((point for point in runner.points if point.size == size), None)
    if measured:
        return f"{measured.cpu_ms:.1f}" if measured.cpu_ms < 10 else f"{measured.cpu_ms:.0f}"
    return _ending(runner) if runner.stopped_at == size else ""


def show(console: Console, runners: Sequence[Runner], sizes: Sequence[int], trials: int) -> None:
    console.line((f"CPU milliseconds, the worst of {trials} inputs of each size", "dim"))
    letters = [chr(ord("A") + position) for position in range(len(runners))]
    rows = [[_size(size), *(_cell(runner, size) for runner in runners)] for size in sizes]
    # A row of start-up times says nothing.
    telling = [
        row
        for row in rows[:-1]
        if any(cell and not re.fullmatch(r"[0-3]\.\d", cell) for cell in row[1:])
    ]
    rich_text.table(console, ["size", *letters], telling + rows[-1:], left=0)
    console.line()
    summary = [
        (
            letter,
            runner.name,
            _growth(runner),
            _size(runner.points[-1].size) if runner.points else "none",
            f"{runner.points[-1].cpu_ms:.0f}" if runner.points else "",
            f"{runner.points[-1].memory_kib / 1024:.1f}" if runner.points else "",
        )
        for letter, runner in zip(letters, runners, strict=True)
    ]
    rich_text.table(console, ("", "program", "growth", "largest", "ms", "MiB"), summary, left=3)
    for runner in runners:
        if runner.disagrees:
            console.line((f"{runner.name} gets {runner.message}", "red"))
    if not any(runner.disagrees for runner in runners):
        console.line("All answers agree.")


def fields(runner: Runner) -> dict[str, object]:
    return {
        "name": runner.name,
        "points": [point._asdict() for point in runner.points],
        "largest_size": runner.points[-1].size if runner.points else None,
        "exponent": runner.exponent(),
        "stopped_at": runner.stopped_at,
        "verdict": None if runner.verdict == Verdict.SKIP else runner.verdict,
        "message": runner.message,
    }
