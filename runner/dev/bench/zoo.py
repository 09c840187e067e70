"""What each tool makes of the programs in testdata/zoo."""

import re
import subprocess
from collections.abc import Sequence
from pathlib import Path

from dev.bench import peers
from dev.bench.stopwatch import JUDGE, OURS, Stopwatch, compile_cpp, table
from roundtable.support.paths import ROOT

_PATIENCE_SECONDS = 15


def _verdict(command: Sequence[object], pattern: str, folder: Path) -> str:
    log = folder / "log"
    with log.open("wb") as file:
        words = ["timeout", str(_PATIENCE_SECONDS), *map(str, command)]
        status = subprocess.run(words, cwd=folder, stdout=file, stderr=file, check=False).returncode
    said = re.sub(r"\x1b\[[\d;]*m", "", log.read_text(errors="replace"))
    if found := re.search(pattern, said):
        return found[1].replace("RTE", "RE")
    return (
        f"none in {_PATIENCE_SECONDS} s"
        if status == 124
        else "crashes"
        if "Traceback" in said
        else "none"
    )


def verdicts(watch: Stopwatch, folder: Path) -> None:
    """With limits of 2 s, 256 MiB and, where the tool has one, 8 MiB of output."""
    peers.workload(folder, 0, {})
    for place, suffix in (
        ("test", "out"),
        ("bapc/data/secret", "ans"),
        ("kattis/data/secret", "ans"),
    ):
        (folder / place).mkdir(parents=True)
        (folder / place / "1.in").write_text("1 2\n")
        (folder / place / f"1.{suffix}").write_text("3\n")
    others = peers.package_tools(1)
    oj = peers.oj_words(
        "test", "-c", "./a", "--tle", 2, "--mle", 256, "--ignore-spaces-and-newlines"
    )
    tools = {
        OURS: (
            (JUDGE, "test", "test", "class/a.cpp", "--output-limit", 8, "--no-diagnose"),
            r"^(\w+)",
        ),
        "oj": (oj, r"\[(?:SUCCESS|FAILURE)\] (AC|WA|RE|TLE|MLE)\b"),
        "BAPCtools": (
            others["BAPCtools"].command,
            r"a\.cpp:?\s+(AC|WA|RTE|TLE)\b",
        ),
        "problemtools": (others["problemtools"].command, r"(?:OK:|got) (AC|WA|RTE|TLE|MLE|OLE)\b"),
    }
    rows = []
    for path in sorted((ROOT / "testdata/zoo").glob("*.cpp")):
        peers.submit(folder, {"a.cpp": path.read_text()})
        compile_cpp(path, folder / "a")
        rows.append(
            [
                path.stem,
                *(_verdict(command, pattern, folder) for command, pattern in tools.values()),
            ]
        )
    table("Verdicts on the zoo", ("program", *tools), rows)
