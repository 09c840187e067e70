"""Asks git which problems have changed."""

import os
from collections.abc import Sequence
from pathlib import Path

from roundtable.authoring.dependencies import headers_used
from roundtable.judging.engine import Engine
from roundtable.support.display import printable
from roundtable.support.errors import JudgeError


def _git(engine: Engine, checkout: Path, *words: str) -> list[str]:
    try:
        with engine.processes.start(["git", "-C", checkout, *words]) as process:
            said, complaint = process.communicate()
    except FileNotFoundError:
        raise JudgeError("--since needs git, which is not installed") from None
    if process.returncode != 0:
        why = printable(complaint).strip().partition("\n")[0].removeprefix("fatal: ")
        raise JudgeError(f"--since: in {checkout}, git says: {why}")
    return os.fsdecode(said).split("\0")[:-1]


def _checkout_of(path: Path) -> Path:
    for folder in (path, *path.parents):
        if (folder / ".git").exists():
            return folder
    raise JudgeError(f"--since: {path} is in no git repository")


def _changed_paths(engine: Engine, checkout: Path, revision: str) -> set[Path]:
    """The files, committed or not, and the folders that hold them."""
    differing = "diff", "--name-only", "--no-renames", "-z", "--end-of-options", revision, "--"
    new = "ls-files", "--others", "--exclude-standard", "-z"
    files = [
        checkout / name for words in (differing, new) for name in _git(engine, checkout, *words)
    ]
    return {path for file in files for path in (file, *file.parents)}


def changed_since(engine: Engine, problems: Sequence[Path], revision: str) -> list[Path]:
    """Those with a change in their own files, or in a header that they use."""
    changed: set[Path] = set()
    for checkout in {_checkout_of(path.resolve()) for path in problems}:
        changed |= _changed_paths(engine, checkout, revision)
    return [
        path
        for path in problems
        if path.resolve() in changed or not changed.isdisjoint(headers_used(engine, path))
    ]
