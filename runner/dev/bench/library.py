"""The collection's solutions against their limits, and two of them against well-known rivals."""

import json
import shutil
import statistics
import subprocess
import sys
from pathlib import Path

from dev.bench.stopwatch import (
    JUDGE,
    OURS,
    PROGRAMS,
    Contender,
    Stopwatch,
    compile_cpp,
    shell,
    table,
)
from roundtable.loaders import collection, targets
from roundtable.support.paths import PROBLEMS, ROOT

_LISTED = 5


def solutions(watch: Stopwatch, folder: Path) -> None:
    limits = {path.name: targets.load(path, Path).limits for path in collection.folders()}
    runs = [
        json.loads(subprocess.check_output([JUDGE, "test", "--json", "-j", "1"], cwd=ROOT))[
            "results"
        ]
        for _ in range(watch.rounds)
    ]
    shares = []
    for results in zip(*runs, strict=True):
        name = results[0]["problem"]
        worst_ms = statistics.median(
            max(case["cpu_ms"] for case in run["cases"]) for run in results
        )
        memory = max(case["memory_kib"] for result in results for case in result["cases"]) / 1024
        shares.append(
            (worst_ms / 1000 / limits[name].time, memory / limits[name].memory, name, worst_ms)
        )
    rows = (
        (name, f"{ms:.0f}", f"{time:.0%}", f"{memory:.0%}")
        for time, memory, name, ms in sorted(shares, reverse=True)[:_LISTED]
    )
    table(
        f"The {_LISTED} of {len(shares)} solutions nearest their time limit",
        ("", "worst ms", "of the time", "of the memory"),
        rows,
    )
    _, memory, name, _ = max(shares, key=lambda share: share[1])
    quick = sum(share[0] < 0.2 for share in shares)
    print(f"\n{quick} take under a fifth of their time limit.", end=" ")
    print(f"Nearest its memory limit is {name}, at {memory:.0%}.")


def rivals(watch: Stopwatch, folder: Path) -> None:
    program = compile_cpp(PROGRAMS / "josephus.cpp", folder / "josephus")
    if len({subprocess.check_output([program, way]) for way in ("ours", "tree")}) != 1:
        sys.exit("the two Josephus orders differ")
    contenders = {
        OURS: Contender((program, "ours")),
        "GCC's order-statistics tree": Contender((program, "tree")),
    }
    watch.race("The whole Josephus order, n = 200,000, for ten values of k", contenders, folder)
    if not shutil.which("primesieve"):
        print("\nprimesieve is not installed (Debian: primesieve-bin), so it is left out.")
        return
    compile_cpp(PROBLEMS / "primes/enumerate-primes/solution.cpp", folder / "primes")
    contenders = {
        "primesieve, one thread, counting": shell("primesieve 5e8 -t1 -q"),
        "enumerate-primes, listing one": shell("./primes <<< '500000000 500000000 0'"),
        "enumerate-primes, listing 976,144": shell("./primes <<< '500000000 27 0' > /dev/null"),
    }
    watch.race("The primes up to 5 * 10^8", contenders, folder)
