"""online-judge-tools, BAPCtools and problemtools, and one workload that all of them can read."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Mapping
from pathlib import Path

import bootstrap
from dev.bench.stopwatch import Contender
from roundtable.support import files

REQUIREMENTS = (
    "online-judge-tools==11.5.1",
    "bapctools==2026.10.0",
    "problemtools==1.20260907",
    "setuptools",
)
FOLDER = bootstrap.HOME / "peers"
OJ, BT, VERIFYPROBLEM = (str(FOLDER / "bin" / name) for name in ("oj", "bt", "verifyproblem"))
_METADATA = """problem_format_version: 2023-07-draft
name: Sum
uuid: 00000000-0000-4000-8000-000000000000
limits: {{time_limit: 2, memory: 256, output: {output}}}
"""


def prepare() -> None:
    """In an environment of their own. oj asks for updates unless its cache says it just did."""
    os.environ.pop("PYTHONPYCACHEPREFIX", None)  # else a later run could miss their bytecode
    if not all(map(os.path.exists, (OJ, BT, VERIFYPROBLEM))):
        subprocess.run([sys.executable, "-m", "venv", FOLDER], check=True)
        subprocess.run(
            [FOLDER / "bin/pip", "install", "-q", "--disable-pip-version-check", *REQUIREMENTS],
            check=True,
        )
    if not (FOLDER / "bin/pypy3").exists():  # BAPCtools fails without one, though it runs none here
        (FOLDER / "bin/pypy3").symlink_to("python")
    os.environ["PATH"] += f"{os.pathsep}{FOLDER / 'bin'}"
    checked = {"time": time.time() + 86400, "version": "0.0.0"}
    cache = dict.fromkeys(("online-judge-tools", "online-judge-api-client"), checked)
    files.replace(FOLDER / "cache/online-judge-tools/pypi.json", json.dumps(cache))


def oj_words(*words: object) -> tuple[object, ...]:
    return ("env", f"XDG_CACHE_HOME={FOLDER / 'cache'}", OJ, *words)


def workload(folder: Path, cases: int, programs: Mapping[str, str], output_mib: int = 8) -> Path:
    """Two Kattis packages of sums, as the peers want different versions, and oj's test folder."""
    for number in range(cases):
        for name, text in ((".in", f"{number} 1\n"), (".ans", f"{number + 1}\n")):
            files.replace(folder / f"test/{number:04}{name.replace('ans', 'out')}", text)
            for package in ("bapc", "kattis"):
                files.replace(folder / f"{package}/data/secret/{number:04}{name}", text)
    metadata = _METADATA.format(output=output_mib)
    for package, version in (("bapc", "2025-09"), ("kattis", "2023-07-draft")):
        files.replace(folder / package / "problem.yaml", metadata.replace("2023-07-draft", version))
        files.replace(folder / package / "statement/problem.en.tex", "\\problemname{Sum}\n")
    submit(folder, programs)
    return folder


def submit(folder: Path, programs: Mapping[str, str]) -> None:
    for place in ("class", "bapc/submissions/accepted", "kattis/submissions/accepted"):
        for name, text in programs.items():
            files.replace(folder / place / name, text)


def package_tools(jobs: int) -> dict[str, Contender]:
    """Each compiles the submissions itself. Checks of the problem are off where they can be."""
    threads = jobs if jobs > 1 else 0  # its workers leave one core free
    return {
        "BAPCtools": Contender((BT, "run", "--problem", "bapc", "-G", "-S", "-B", "-j", threads)),
        "problemtools": Contender(
            (VERIFYPROBLEM, "kattis", "-p", "submissions", "-t", 2, "-j", jobs)
        ),
    }
