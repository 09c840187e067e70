"""Chooses the problems that a run of the self-test checks."""

import json
import subprocess
from collections.abc import Iterable, Sequence
from pathlib import Path

from dev.tools import JUDGE

RECENT_PROBLEMS = 2
_COMMITS_SEARCHED = 100


def _judge(*words: str) -> str:
    done = subprocess.run([JUDGE, *words], stdout=subprocess.PIPE, text=True, check=False)
    if done.returncode != 0:
        raise SystemExit(done.returncode)  # it has said why
    return done.stdout


def core_names() -> list[str]:
    listed = json.loads(_judge("list", "--track", "core", "--json"))
    return [problem["name"] for problem in listed["problems"]]


def names_changed_since(revision: str) -> list[str]:
    return _judge("verify", f"--since={revision}", "--list").split()


def _folders_in_git(collection: Path, *words: str) -> list[Path]:
    """The problem folders of the files that the command lists. Without git or history, none."""
    try:
        listed = subprocess.check_output(
            ["git", *words, "-z", "--", "."],
            cwd=collection,
            stderr=subprocess.DEVNULL,
            text=True,
            errors="surrogateescape",
        )
    except (OSError, subprocess.CalledProcessError):
        return []
    return [collection.joinpath(*Path(name).parts[:2]) for name in listed.split("\0")]


def newest_first(collection: Path) -> list[Path]:
    """Every problem: the uncommitted ones, then by last commit, then by their files' times."""
    by_time = sorted(
        sorted(path.parent for path in collection.glob("*/*/problem.yaml")),
        key=lambda folder: -max(path.lstat().st_mtime for path in folder.rglob("*")),
    )
    names = "--name-only", "--relative"
    uncommitted = {
        *_folders_in_git(collection, "diff", *names, "HEAD"),
        *_folders_in_git(collection, "ls-files", "--others", "--exclude-standard"),
    }
    committed = _folders_in_git(collection, "log", *names, "--format=", f"-{_COMMITS_SEARCHED}")
    existing = set(by_time)
    order = [*(folder for folder in by_time if folder in uncommitted), *committed, *by_time]
    return [folder for folder in dict.fromkeys(order) if folder in existing]


def named(problems: Sequence[Path], names: Iterable[str]) -> list[Path]:
    wanted = set(names)
    if unknown := wanted - {problem.name for problem in problems}:
        raise SystemExit(f"selftest: no folder in problems/ for {', '.join(sorted(unknown))}")
    return [problem for problem in problems if problem.name in wanted]


def core_and_recent(problems: Sequence[Path], core: Iterable[str]) -> list[Path]:
    always = named(problems, core)
    return [problem for problem in problems if problem not in always][:RECENT_PROBLEMS] + always


def shard(problems: Sequence[Path], index: int, count: int) -> list[Path]:
    """Dealt out by path, so that machines agree whatever their files' times."""
    share = set(sorted(problems)[index - 1 :: count])
    return [problem for problem in problems if problem in share]
