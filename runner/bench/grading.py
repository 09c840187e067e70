"""Grading a class, and how that scales."""

import os
import shlex
from pathlib import Path

from bench import peers
from bench.judging import COMPILE, LEAN_SUM, LOOP, SUM
from bench.stopwatch import JUDGE, OURS, Contender, Stopwatch, shell

_CASES = 20


def _distinct(text: str, students: int) -> dict[str, str]:
    """No cache can have seen them."""
    return {f"s{number}.cpp": f"{text}// {os.urandom(8).hex()}\n" for number in range(students)}


def classroom(watch: Stopwatch, folder: Path) -> None:
    """One round, since the peers take minutes."""
    peers.workload(folder, _CASES, _distinct(SUM, 200))
    oj = shlex.join(map(str, peers.oj_words("test", "-c", "./@.out")))
    one = f"{COMPILE} class/@ -o @.out; {oj}"
    contenders = {
        OURS: Contender((JUDGE, "grade", "test", "class", "--out", "marks")),
        "g++ and diff": shell(f"for s in class/*; do {COMPILE} $s -o a; {LOOP}; done"),
        "g++ and oj, two at a time": shell(f"ls class | xargs -P 2 -I @ sh -ec {shlex.quote(one)}"),
        **peers.package_tools(2),
    }
    watch.race(f"A class of 200: bits/stdc++.h, {_CASES} cases", contenders, folder, rounds=1)


def scale(watch: Stopwatch, folder: Path) -> None:
    """Programs that compile quickly, so that the runner's own growth would show."""
    contenders = {}
    for students in (200, 2000):
        work = peers.workload(folder / str(students), _CASES, _distinct(LEAN_SUM, students))
        contenders[f"{students:,} submissions"] = Contender(
            (JUDGE, "grade", work / "test", work / "class", "--out", work / "marks")
        )
    watch.race("Ten times the class", contenders, folder, rounds=1)
