"""A new problem folder: a copy of a small finished problem, under the new name."""

import json
import os
import re
from pathlib import Path

from roundtable.support import files
from roundtable.support.errors import JudgeError
from roundtable.support.names import file_name
from roundtable.support.paths import NEW_PROBLEM, shown
from roundtable.support.text import read_text


def _is_free(folder: Path) -> bool:
    if not folder.is_dir():
        return not os.path.lexists(folder)
    return all(path.is_dir() for path in folder.rglob("*"))


def _contents(folder: Path, title: str) -> dict[Path, str]:
    contents = {}
    for path in files.walk(NEW_PROBLEM):
        text = read_text(path)
        if path.name == "problem.yaml":
            text = text.replace("Sum of a List", json.dumps(title, ensure_ascii=False))
            text = text.replace("sum-of-a-list", file_name(folder.name).lower())
        elif path.name == "README.md":
            text = text.replace("Sum of a List", title)
        contents[folder / path.relative_to(NEW_PROBLEM)] = text
    return contents


def make_problem(folder: Path, title: str | None) -> None:
    title = " ".join((title or re.sub(r"[-_]", " ", folder.name).title()).split())
    if not (_is_free(folder) and files.create(_contents(folder, title))):
        raise JudgeError(f"{shown(folder)}: already exists")
