"""Which problems the user has tried and solved: a log with one line of JSON for each attempt."""

import json
import time
from pathlib import Path

from roundtable.model.problem import Problem
from roundtable.model.results import Result
from roundtable.model.verdict import Verdict
from roundtable.support.paths import PROBLEMS, data_folder

VERSION = 1


def log_file() -> Path:
    return data_folder() / "progress.jsonl"


def record(problem: Problem, result: Result) -> None:
    """Only ever appends, so neither a crash nor a second run can lose what is there."""
    if result.verdict == Verdict.JE:
        return
    name = problem.name if problem.path.is_relative_to(PROBLEMS) else str(problem.path)
    attempt = {
        "version": VERSION,
        "problem": name,
        "verdict": result.verdict,
        "score": result.score,
        "time": int(time.time()),
    }
    log_file().parent.mkdir(parents=True, exist_ok=True)
    with log_file().open("a+b") as log:
        log.seek(max(0, log.tell() - 1))
        torn = log.read(1) not in (b"", b"\n")
        log.write((b"\n" if torn else b"") + json.dumps(attempt).encode() + b"\n")


def states() -> dict[str, str]:
    """`solved` or `tried`, by problem. A line torn by a crash is passed over."""
    found: dict[str, str] = {}
    for line in log_file().read_bytes().splitlines() if log_file().exists() else ():
        try:
            attempt = json.loads(line)
            name, solved = str(attempt["problem"]), attempt["verdict"] == Verdict.AC
        except (ValueError, KeyError, TypeError):
            continue
        found[name] = "solved" if solved else found.get(name, "tried")
    return found
