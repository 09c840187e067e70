"""Runs the development tools, in the versions that the lock file names."""

import os
import re
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Literal, NamedTuple

import bootstrap

ROOT = bootstrap.RUNNER.parent
WORK = bootstrap.HOME / "selftest" / re.sub(r"\W", "_", str(ROOT))
JUDGE = bootstrap.RUNNER / "judge"
CORES = len(os.sched_getaffinity(0))
_SHOWN_CHARACTERS = 20_000

Status = Literal["passed", "FAILED", "left out"]


class Outcome(NamedTuple):
    passed: bool
    output: str = ""


class Task(NamedTuple):
    name: str
    work: Callable[[], Outcome]


def enter_environment() -> None:
    """What is started from here on finds the locked tools, and this checkout's own problems."""
    os.environ["PATH"] = f"{bootstrap.PYTHON.parent}{os.pathsep}{os.environ['PATH']}"
    os.environ["PYTHONPYCACHEPREFIX"] = sys.pycache_prefix or ""
    for name in ("PYTHONDONTWRITEBYTECODE", "ROUNDTABLE_PROBLEMS"):
        os.environ.pop(name, None)


def require(*names: str) -> None:
    """Installs those of pyproject.toml's `tools` that the machine lacks."""
    optional = bootstrap.requirement_groups()["tools"]
    if missing := [name for name in names if name in optional and not shutil.which(name)]:
        bootstrap.install(missing, locked=True)


def call(*command: object, variables: Mapping[str, str] = {}) -> bool:
    """Its output appears as it comes."""
    argv = list(map(str, command))
    return subprocess.call(argv, cwd=ROOT, env={**os.environ, **variables}) == 0


def capture(*command: object, variables: Mapping[str, str] = {}) -> Outcome:
    done = subprocess.run(
        list(map(str, command)),
        cwd=ROOT,
        env={**os.environ, **variables},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        check=False,
    )
    return Outcome(done.returncode == 0, done.stdout)


def together(outcomes: Sequence[Outcome]) -> Outcome:
    failures = [outcome.output for outcome in outcomes if not outcome.passed]
    return Outcome(not failures, "".join(failures))


def run_tasks(tasks: Sequence[Task], deadline: float = float("inf")) -> dict[str, Status]:
    """One task for each core, and a line as each ends. None starts after the deadline."""
    statuses: dict[str, Status] = {}
    lock = threading.Lock()

    def run(task: Task) -> None:
        started = time.monotonic()
        if started >= deadline:
            return
        passed, output = task.work()
        with lock:
            statuses[task.name] = status = "passed" if passed else "FAILED"
            if not passed:
                print(output[-_SHOWN_CHARACTERS:].rstrip())
            seconds = time.monotonic() - started
            print(f"[{len(statuses)}/{len(tasks)}] {status} {task.name} ({seconds:.0f} s)")

    pool = ThreadPoolExecutor(CORES)
    try:
        list(pool.map(run, tasks))
    finally:
        pool.shutdown(cancel_futures=True)
    return {task.name: statuses.get(task.name, "left out") for task in tasks}


def main(command: Sequence[str]) -> int:
    """runner/dev/tool"""
    enter_environment()
    require(*command[:1])
    if not command or not shutil.which(command[0]):
        print("usage: runner/dev/tool ruff|mypy|pytest|clang-format|... [ARG]...", file=sys.stderr)
        return 2
    return subprocess.call(command, env=os.environ | {"PYTHONPATH": str(bootstrap.RUNNER)})
