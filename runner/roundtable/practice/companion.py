"""Turns a message of the Competitive Companion extension into a workspace."""

import itertools
import json
import os
from pathlib import Path
from typing import NamedTuple

from roundtable.building.known_languages import Language
from roundtable.loaders import targets, workspace
from roundtable.model.problem import LARGEST_MEMORY_LIMIT, LONGEST_TIME_LIMIT, Limits
from roundtable.practice.workspace_setup import open_workspace
from roundtable.support.display import printable
from roundtable.support.errors import JudgeError
from roundtable.support.names import file_name
from roundtable.support.schema import Fields
from roundtable.support.text import decode

_MOST_TESTS = 1000


class Imported(NamedTuple):
    title: str
    folder: Path
    samples: int
    remark: str


def _as_text(value: object, depth: int = 0) -> object:
    """JSON in the form in which Fields holds YAML."""
    if depth > 8:
        raise ValueError("nested too deeply")
    if isinstance(value, dict):
        return {key: _as_text(inner, depth + 1) for key, inner in value.items()}
    if isinstance(value, list):
        return [_as_text(inner, depth + 1) for inner in value]
    return None if value is None else str(value).encode(errors="replace").decode()


def _folder_for(root: Path, fields: Fields) -> Path:
    """A problem sent again lands in its workspace; another of the same name gets its own."""
    whole_contest = fields.section("batch").integer("size", 1) > 1
    parent = root / file_name(fields.text("group")) if whole_contest else root
    if not parent.resolve().is_relative_to(root.resolve()):
        raise JudgeError(f"{parent}: a link that leaves {root}")
    name = file_name(fields.text("name"))
    for number in itertools.count(1):
        folder = parent / (name if number == 1 else f"{name}-{number}")
        if not os.path.lexists(folder):
            return folder
        linked = folder.is_symlink() or (folder / "tests").is_symlink()
        if targets.is_workspace(folder) and not linked:
            known = workspace.read_fields(folder)
            if known.text("url") == printable(fields.text("url")):
                return folder
    raise AssertionError


def import_problem(body: bytes, root: Path, language: Language, source: str) -> Imported:
    try:
        fields = Fields(_as_text(json.loads(decode(body))), "the message").require("name", "tests")
    except (ValueError, RecursionError) as error:
        raise JudgeError(f"the message is not usable JSON: {error}") from None
    tests = [test.require("input", "output") for test in fields.sections("tests")]
    if len(tests) > _MOST_TESTS:
        fields.fail(f"more than the limit of {_MOST_TESTS} tests")
    samples = [(test.text("input").encode(), test.text("output").encode()) for test in tests]
    seconds = fields.number("timeLimit", 0, high=LONGEST_TIME_LIMIT * 1000) / 1000
    memory = round(fields.number("memoryLimit", 0, high=LARGEST_MEMORY_LIMIT))
    title = printable(fields.text("name"))
    settings: dict[str, object] = {
        "title": title,
        "url": printable(fields.text("url")),
        "limits": {"time": round(seconds, 3) or Limits().time, "memory": memory or Limits().memory},
    }
    remark = ""
    if fields.flag("interactive"):
        settings["interactive"] = True
        remark = "interactive: judging it needs an interactor.cpp of yours"
    elif fields.section("input").text("type", "stdin") != "stdin":
        remark = "its judge uses files; here it is judged on stdin and stdout"
    folder = _folder_for(root, fields)
    open_workspace(folder, settings, language, source, samples)
    return Imported(title, folder, len(samples), remark)
