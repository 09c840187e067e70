"""Times commands in turn, and prints what it finds as Markdown."""

import statistics
import subprocess
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from roundtable.support.paths import ROOT, TEMPLATES

JUDGE = str(ROOT / "runner" / "judge")
PROGRAMS = Path(__file__).with_name("programs")
OURS = "Roundtable"


class Contender(NamedTuple):
    command: Sequence[object]
    repeat: int = 1


class Timing(NamedTuple):
    seconds: float
    memory_kib: float


def shell(script: str) -> Contender:
    return Contender(("bash", "-ec", script))


def compile_cpp(source: Path, target: Path, *flags: str) -> Path:
    subprocess.run(
        ["g++", "-std=gnu++20", "-O2", f"-I{TEMPLATES}", source, "-o", target, *flags], check=True
    )
    return target


def table(title: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    lines = (headings, ["---"] * len(headings), *rows)
    print(
        f"\n### {title}\n",
        *(f"| {' | '.join(map(str, line))} |" for line in lines),
        sep="\n",
        flush=True,
    )


class Stopwatch:
    def __init__(self, folder: Path, rounds: int) -> None:
        self.rounds = rounds
        self._log = folder / "output.log"
        self._measure = compile_cpp(PROGRAMS / "measure.cpp", folder / "measure", "-static")

    def once(self, contender: Contender, folder: Path) -> Timing:
        """A command that fails has not done the work, so its time would mean nothing."""
        command = list(map(str, (self._measure, contender.repeat, *contender.command)))
        with self._log.open("wb") as log:
            report = subprocess.check_output(
                command, cwd=folder, stdin=subprocess.DEVNULL, stderr=log
            )
        seconds, memory_kib, failures = map(float, report.split())
        if failures:
            sys.exit(
                f"{contender.command} failed:\n{self._log.read_text(errors='replace')[-3000:]}"
            )
        return Timing(seconds, memory_kib)

    def race(
        self,
        title: str,
        contenders: Mapping[str, Contender],
        folder: Path,
        before: Callable[[], object] = lambda: None,
        rounds: int | None = None,
    ) -> None:
        """One round to warm up, unless `rounds` is given. The first contender is the baseline."""
        runs: dict[str, list[Timing]] = {name: [] for name in contenders}
        for _ in range(rounds or self.rounds + 1):
            for name, contender in contenders.items():
                before()
                runs[name].append(self.once(contender, folder))
        kept = {name: timings if rounds else timings[1:] for name, timings in runs.items()}
        medians = {
            name: Timing(*map(statistics.median, zip(*timings, strict=True)))
            for name, timings in kept.items()
        }
        base = next(iter(medians.values())).seconds
        rows = (
            (name, f"{t.seconds:.3f}", f"{t.seconds / base:.2f}", f"{t.memory_kib / 1024:.0f}")
            for name, t in medians.items()
        )
        table(title, ("", "seconds", "ratio", "peak MiB"), rows)
