"""Turns a message of the Competitive Companion extension into a workspace."""

import itertools
import os
import re
from pathlib import Path
from typing import NamedTuple

from roundtable.building.known_languages import Language
from roundtable.loaders import collection, targets, workspace
from roundtable.loaders.companion_file import SentProblem, read_problem
from roundtable.model.problem import (
    PLAIN_FILE_NAME,
    Limits,
)
from roundtable.practice.workspace_setup import change_settings, open_workspace
from roundtable.support.display import printable
from roundtable.support.errors import JudgeError
from roundtable.support.names import file_name


class Imported(NamedTuple):
    title: str
    folder: Path
    samples: int
    remark: str


def _short_name(title: str, most: int) -> str:
    """The title's first words, without what stands in brackets."""
    name = file_name(re.sub(r"\s\(.*\)", "", title))
    return name if len(name) <= most else name[: most + 1].rpartition("-")[0] or name[:most]


def _in_collection(message: SentProblem) -> str:
    found = collection.find(message.url) if message.url.startswith("http") else []
    return f"{found[0].parent.name}/{found[0].name}" if len(found) == 1 else ""


def _holds(folder: Path, message: SentProblem) -> bool:
    linked = folder.is_symlink() or (folder / "tests").is_symlink()
    if linked or not targets.is_workspace(folder):
        return False
    known = workspace.read_file(folder)
    if known.problem:
        return known.problem == _in_collection(message)
    return known.url == printable(message.url)


def _folder_for(root: Path, message: SentProblem) -> Path:
    """A problem sent again lands in its workspace; another of the same name gets its own."""
    whole_contest = message.batch.size > 1
    parent = root / file_name(message.group) if whole_contest else root
    if whole_contest and not parent.exists():  # else an earlier import made it, under the long name
        parent = root / _short_name(message.group.split(" - ", 1)[-1], most=40)
    if not parent.resolve().is_relative_to(root.resolve()):
        raise JudgeError(f"{parent}: a link that leaves {root}")
    letter = re.match(r"([A-Z]\d?|Ex)(\.| -) ", message.name)
    name = letter[1] if letter and whole_contest else _short_name(message.name, most=24)
    if _holds(parent / file_name(message.name), message):
        return parent / file_name(message.name)
    for number in itertools.count(1):
        folder = parent / (name if number == 1 else f"{name}-{number}")
        if not os.path.lexists(folder) or _holds(folder, message):
            return folder
    raise AssertionError


def _rules(message: SentProblem) -> tuple[dict[str, object], str]:
    """The workspace's keys, and a remark on them."""
    if own := _in_collection(message):
        return {"problem": own}, f"judged on the full tests of {own}"
    settings: dict[str, object] = {
        "title": printable(message.name),
        "url": printable(message.url),
        "limits": {"time": Limits().time, "memory": Limits().memory} | message.limits(),
    }
    if message.interactive:
        remark = "interactive: `judge run` lets you answer it, and an interactor.cpp judges it"
        return settings | {"interactive": True}, remark
    streams = {"input": message.input, "output": message.output}
    names = {key: s.file_name for key, s in streams.items() if s.type in ("file", "regex")}
    if not all(re.fullmatch(PLAIN_FILE_NAME, name) for name in names.values()):
        return settings, "its judge uses files; here it is judged on stdin and stdout"
    if names:
        return settings | {"files": names}, f"it uses {' and '.join(names.values())}"
    return settings, ""


def import_problem(body: bytes, root: Path, language: Language, source: str) -> Imported:
    message = read_problem(body, "the message")
    samples = [(test.input.encode(), test.output.encode()) for test in message.tests]
    settings, remark = _rules(message)
    folder = _folder_for(root, message)
    known = workspace.read_file(folder) if targets.is_workspace(folder) else None
    open_workspace(folder, settings, language, source, samples)
    limits = message.limits()
    if known and not known.problem and any(getattr(known.limits, k) != limits[k] for k in limits):
        change_settings(folder, {"limits": limits})
        remark = "its limits were updated"
    elif known and bool(known.problem) != ("problem" in settings):
        remark = ""
    return Imported(printable(message.name), folder, len(samples), remark)
