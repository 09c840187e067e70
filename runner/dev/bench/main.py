"""The command line of runner/bench/run."""

import argparse
import os
import re
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from dev.bench import contest, grading, headers, judging, library, peers, zoo
from dev.bench.stopwatch import Stopwatch

_JUDGING = (
    judging.overhead,
    judging.cases,
    judging.edit,
    contest.contest,
    judging.rerun,
    judging.output,
    judging.stress,
)
_REST = (
    grading.classroom,
    grading.scale,
    library.solutions,
    library.rivals,
    headers.headers,
    zoo.verdicts,
)
SECTIONS = {section.__name__: section for section in (*_JUDGING, *_REST)}


def _hardware() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    compiler = subprocess.check_output(["g++", "-dumpfullversion"], text=True).strip()
    cores = len(os.sched_getaffinity(0))
    return f"{cores} cores of {model[1] if model else os.uname().machine}, g++ {compiler}"


def main(words: Sequence[str]) -> int:
    parser = argparse.ArgumentParser("runner/bench/run")
    parser.add_argument(
        "sections", nargs="*", metavar="SECTION", help=f"{', '.join(SECTIONS)} (all)"
    )
    parser.add_argument("--rounds", type=int, default=5, help="to take the median of (5)")
    args = parser.parse_args(words)
    if unknown := set(args.sections) - set(SECTIONS):
        parser.error(f"no section {unknown.pop()}")
    peers.prepare()
    print(f"{_hardware()}; medians of {args.rounds} rounds")
    for name in args.sections or SECTIONS:
        with tempfile.TemporaryDirectory() as temporary:
            folder = Path(temporary, name)
            folder.mkdir()
            os.environ["TMPDIR"] = temporary  # BAPCtools keeps its builds there
            SECTIONS[name](Stopwatch(Path(temporary), args.rounds), folder)
    return 0
