"""From an edit to its verdict, for the files that contestants really write."""

import os
from pathlib import Path

from dev.bench import peers
from dev.bench.judging import COMPILE, LOOP, TEST
from dev.bench.stopwatch import OURS, PROGRAMS, Contender, Stopwatch, shell
from roundtable.support.paths import TEMPLATES

_EVERYTHING = "#include <bits/stdc++.h>\n"
_BODY = (PROGRAMS / "realistic.cpp").read_text().partition(_EVERYTHING)[2]
_OWN_HEADERS = ("convolution_any", "lazy_segment_tree", "max_flow", "min_cost_flow", "suffix_array")
_OPENINGS = {
    "bits/stdc++.h alone": _EVERYTHING,
    "pragmas": '#pragma GCC optimize("O3,unroll-loops")\n' + _EVERYTHING,
    "pb_ds": _EVERYTHING
    + "#include <ext/pb_ds/assoc_container.hpp>\n#include <ext/pb_ds/tree_policy.hpp>\n",
    "a library of one's own": _EVERYTHING + "".join(f"#include <{h}.hpp>\n" for h in _OWN_HEADERS),
}


def _race(
    watch: Stopwatch, folder: Path, title: str, text: str, contenders: dict[str, Contender]
) -> None:
    def edit() -> None:
        marked = f"{text}// edit {os.urandom(8).hex()}\n"
        wrong = marked.replace("[n] <<", "[n] + 1 <<")
        peers.submit(folder, {"a.cpp": marked, "wrong.cpp": wrong})

    edit()
    watch.once(Contender(TEST), folder)  # so that the opening recurs in the round that warms up
    watch.race(f"Edit to verdict, 100 lines: {title}", contenders, folder, edit)


def contest(watch: Stopwatch, folder: Path) -> None:
    peers.workload(folder, 3, {})
    plain = shell(f"{COMPILE} -I '{TEMPLATES}' class/a.cpp -o a; {LOOP}")
    for title, opening in _OPENINGS.items():
        contenders = {OURS: Contender(TEST), "g++ and a shell loop": plain}
        _race(watch, folder, title, opening + _BODY, contenders)
    # Timed until the verdict's line is read; what the judge does after that is stopped.
    until_verdict = """coproc {{ exec '{}' test test class/{}.cpp; }}; pid=$COPROC_PID
        grep -qm1 '^{}.* cases' <&"${{COPROC[0]}}"; kill $pid || true; wait"""
    contenders = {
        "a right answer": shell(until_verdict.format(TEST[0], "a", "AC")),
        "a wrong answer": shell(until_verdict.format(TEST[0], "wrong", "WA")),
    }
    _race(watch, folder, "right and wrong", _EVERYTHING + _BODY, contenders)
