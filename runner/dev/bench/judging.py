"""Judging one program: many cases, a fresh edit, no change, huge output, a stress run."""

import itertools
import json
import os
import shlex
import subprocess
from pathlib import Path

from dev.bench import peers
from dev.bench.stopwatch import JUDGE, OURS, PROGRAMS, Contender, Stopwatch, compile_cpp, shell

SUM = (PROGRAMS / "sum.cpp").read_text()
# A tool that compiles on every run should not be charged for a large header there.
LEAN_SUM = """#include <cstdio>
int main() { long a = 0, b = 0; if (scanf("%ld %ld", &a, &b)) printf("%ld\\n", a + b); }
"""
COMPILE = "g++ -std=gnu++20 -O2"
LOOP = "for i in test/*.in; do ./a < $i | diff -wq - ${i%.in}.out; done"
TEST = (JUDGE, "test", "test", "class/a.cpp")
_STRESS_INPUTS = 1000


def overhead(watch: Stopwatch, folder: Path) -> None:
    peers.workload(folder, 1000, {"a.cpp": SUM})
    compile_cpp(folder / "class/a.cpp", folder / "static", "-static")
    compile_cpp(folder / "class/a.cpp", folder / "dynamic")
    contenders = {
        "starting the program, static": Contender(["./static"], 1000),
        "starting the program, dynamic": Contender(["./dynamic"], 1000),
        OURS: Contender((*TEST, "-j", 1)),
        f"{OURS}, isolated": Contender((*TEST, "-j", 1, "--sandbox")),
    }
    watch.race("1,000 tiny cases, one at a time", contenders, folder)


def cases(watch: Stopwatch, folder: Path) -> None:
    peers.workload(folder, 500, {"a.cpp": LEAN_SUM})
    compile_cpp(folder / "class/a.cpp", folder / "a")
    for jobs, title in ((1, "one core"), (2, "two cores")):
        cores = ",".join(map(str, sorted(os.sched_getaffinity(0))[:jobs]))
        contenders = {
            OURS: Contender((*TEST, "-j", jobs)),
            "oj": Contender(
                peers.oj_words("test", "-c", "./a", *(("-j", jobs) if jobs > 1 else ()))
            ),
            **peers.package_tools(jobs),
            "shell loop": shell(LOOP),
        }
        pinned = {
            name: Contender(("taskset", "-c", cores, *one.command))
            for name, one in contenders.items()
        }
        watch.race(f"500 tiny cases on {title}", pinned, folder)


def edit(watch: Stopwatch, folder: Path) -> None:
    peers.workload(folder, 3, {"a.cpp": SUM})
    edits = (f"{SUM}// edit {os.urandom(8).hex()}\n" for _ in itertools.count())
    oj = shlex.join(map(str, peers.oj_words("test", "-c", "./a")))
    contenders = {
        OURS: Contender(TEST),
        "g++ and oj": shell(f"{COMPILE} class/a.cpp -o a; {oj}"),
        **peers.package_tools(2),
        "g++ and a shell loop": shell(f"{COMPILE} class/a.cpp -o a; {LOOP}"),
    }
    watch.race(
        "Edit to verdict: bits/stdc++.h, three cases",
        contenders,
        folder,
        lambda: peers.submit(folder, {"a.cpp": next(edits)}),
    )


def rerun(watch: Stopwatch, folder: Path) -> None:
    peers.workload(folder, 3, {"a.cpp": SUM})
    compile_cpp(folder / "class/a.cpp", folder / "a")
    contenders = {
        OURS: Contender(TEST),
        "`oj --help`": Contender(peers.oj_words("--help")),
        "oj": Contender(peers.oj_words("test", "-c", "./a")),
        **peers.package_tools(2),
        "shell loop": shell(LOOP),
    }
    watch.race("An unchanged rerun of three cases", contenders, folder)


def output(watch: Stopwatch, folder: Path) -> None:
    peers.workload(folder, 1, {"a.cpp": (PROGRAMS / "flood.cpp").read_text()}, output_mib=200)
    compile_cpp(folder / "class/a.cpp", folder / "a")
    copies = "; ".join(
        f"ln -f test/0000.out {package}/data/secret/0000.ans" for package in ("bapc", "kattis")
    )
    watch.once(shell(f"./a > test/0000.out; {copies}"), folder)
    ours = (*TEST, "--output-limit", "200")
    contenders = {
        OURS: Contender(ours),
        "oj, by token": Contender(
            peers.oj_words("test", "-c", "./a", "--ignore-spaces-and-newlines")
        ),
        "oj, exactly": Contender(peers.oj_words("test", "-c", "./a")),
        **peers.package_tools(1),
        "`cmp`": shell("./a | cmp - test/0000.out"),
    }
    watch.race("100 MB of output", contenders, folder)
    [case] = json.loads(subprocess.check_output([*ours, "--json"], cwd=folder))["results"][0][
        "cases"
    ]
    seconds, mebibytes = case["wall_ms"] / 1000, int(case["stderr"]) / 1024
    print(f"\nOf that, the case took {seconds:.3f} s, and the executor {mebibytes:.1f} MiB.")


def stress(watch: Stopwatch, folder: Path) -> None:
    for name, source in (("a", "sum"), ("brute", "sum"), ("generator", "generator")):
        compile_cpp(PROGRAMS / f"{source}.cpp", folder / name)
    (folder / "a.cpp").write_text(SUM + "// the candidate\n")
    tools = "--brute", PROGRAMS / "sum.cpp", "--generator", PROGRAMS / "generator.cpp"
    # oj's own loop never ends on a right program; these three commands do the same work.
    steps = (
        ("generate-input", "./generator", _STRESS_INPUTS),
        ("generate-output", "-c", "./brute"),
        ("test", "-c", "./a"),
    )
    oj = "; ".join(shlex.join(map(str, peers.oj_words(*step, "-j", 2))) for step in steps)
    body = "./generator $i > in; ./a < in > got; ./brute < in > want; diff -w got want"
    contenders = {
        OURS: Contender((JUDGE, "stress", "a.cpp", *tools, "-n", _STRESS_INPUTS)),
        "shell loop": shell(f"for i in $(seq {_STRESS_INPUTS}); do {body}; done"),
        "oj": shell(f"rm -rf test; {oj}"),
    }
    watch.race(f"A stress run of {_STRESS_INPUTS:,} inputs", contenders, folder, rounds=3)
