"""Grading a class, and how that scales."""

import os
import shlex
import shutil
from pathlib import Path

from dev.bench import peers
from dev.bench.judging import COMPILE, LEAN_SUM, SUM
from dev.bench.stopwatch import JUDGE, OURS, Contender, Stopwatch, shell

_CASES = 20


def _distinct(text: str, students: int) -> dict[str, str]:
    """No cache can have seen them."""
    return {f"s{number}.cpp": f"{text}// {os.urandom(8).hex()}\n" for number in range(students)}


def classroom(watch: Stopwatch, folder: Path) -> None:
    """One round, since each peer takes minutes."""
    peers.workload(folder, _CASES, _distinct(SUM, 200))
    oj = shlex.join(map(str, peers.oj_words("test", "-c", "./@.out")))
    one = shlex.quote(f"{COMPILE} class/@ -o @.out; {oj}")
    contenders = {
        OURS: Contender((JUDGE, "grade", "test", "class", "--out", "marks")),
        "g++ and oj, two at a time": shell(f"ls class | xargs -P 2 -I @ sh -ec {one}"),
        **peers.package_tools(2),
    }
    watch.race(f"A class of 200: bits/stdc++.h, {_CASES} cases", contenders, folder, rounds=1)


def scale(watch: Stopwatch, folder: Path) -> None:
    """Programs that compile quickly, so that the runner's own growth would show."""
    classes = {size: peers.workload(folder / str(size), _CASES, {}) for size in (200, 2000)}

    def hand_in() -> None:
        for size, work in classes.items():
            shutil.rmtree(work / "marks", ignore_errors=True)
            peers.submit(work, _distinct(LEAN_SUM, size))
        os.sync()

    contenders = {
        f"{size:,} submissions": Contender(
            (JUDGE, "grade", work / "test", work / "class", "--out", work / "marks")
        )
        for size, work in classes.items()
    }
    watch.race("Ten times the class", contenders, folder, hand_in, watch.rounds)
