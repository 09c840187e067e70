"""Turns a message of the Competitive Companion extension into a workspace."""

import itertools
import json
import os
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from roundtable.building.known_languages import Language
from roundtable.loaders import targets, workspace
from roundtable.model.problem import LARGEST_MEMORY_LIMIT, LONGEST_TIME_LIMIT, Limits
from roundtable.practice.workspace_setup import open_workspace
from roundtable.support.display import printable
from roundtable.support.errors import JudgeError
from roundtable.support.names import file_name
from roundtable.support.schema import LARGEST_INTEGER, Document, Text
from roundtable.support.text import decode

_MOST_TESTS = 1000


class _Sample(Struct):
    input: Text
    output: Text


class _Batch(Struct, frozen=True):
    size: Annotated[int, Meta(ge=0, le=LARGEST_INTEGER)] = 1


class _Input(Struct, frozen=True):
    type: Text = "stdin"


class _Message(Struct, rename="camel"):
    """The extension sends more keys than these."""

    name: Text
    tests: list[_Sample]
    group: Text = ""
    url: Text = ""
    time_limit: Annotated[float, Meta(ge=0, le=LONGEST_TIME_LIMIT * 1000)] = 0  # milliseconds
    memory_limit: Annotated[float, Meta(ge=0, le=LARGEST_MEMORY_LIMIT)] = 0
    interactive: bool = False
    input: _Input = _Input()
    batch: _Batch = _Batch()


class Imported(NamedTuple):
    title: str
    folder: Path
    samples: int
    remark: str


def _as_text(value: object, depth: int = 0) -> object:
    """JSON with its scalars as text, which is how a Document holds them."""
    if depth > 8:
        raise ValueError("nested too deeply")
    if isinstance(value, dict):
        return {key: _as_text(inner, depth + 1) for key, inner in value.items()}
    if isinstance(value, list):
        return [_as_text(inner, depth + 1) for inner in value]
    return None if value is None else str(value).encode(errors="replace").decode()


def _folder_for(root: Path, message: _Message) -> Path:
    """A problem sent again lands in its workspace; another of the same name gets its own."""
    whole_contest = message.batch.size > 1
    parent = root / file_name(message.group) if whole_contest else root
    if not parent.resolve().is_relative_to(root.resolve()):
        raise JudgeError(f"{parent}: a link that leaves {root}")
    name = file_name(message.name)
    for number in itertools.count(1):
        folder = parent / (name if number == 1 else f"{name}-{number}")
        if not os.path.lexists(folder):
            return folder
        linked = folder.is_symlink() or (folder / "tests").is_symlink()
        if targets.is_workspace(folder) and not linked:
            known = workspace.read_file(folder)
            if known.url == printable(message.url):
                return folder
    raise AssertionError


def import_problem(body: bytes, root: Path, language: Language, source: str) -> Imported:
    try:
        document = Document.of(_as_text(json.loads(decode(body))), "the message")
    except (ValueError, RecursionError) as error:
        raise JudgeError(f"the message is not usable JSON: {error}") from None
    message = document.read(_Message)
    if len(message.tests) > _MOST_TESTS:
        document.fail(f"more than the limit of {_MOST_TESTS} tests")
    samples = [(test.input.encode(), test.output.encode()) for test in message.tests]
    seconds, memory = message.time_limit / 1000, round(message.memory_limit)
    title = printable(message.name)
    settings: dict[str, object] = {
        "title": title,
        "url": printable(message.url),
        "limits": {"time": round(seconds, 3) or Limits().time, "memory": memory or Limits().memory},
    }
    remark = ""
    if message.interactive:
        settings["interactive"] = True
        remark = "interactive: judging it needs an interactor.cpp of yours"
    elif message.input.type != "stdin":
        remark = "its judge uses files; here it is judged on stdin and stdout"
    folder = _folder_for(root, message)
    open_workspace(folder, settings, language, source, samples)
    return Imported(title, folder, len(samples), remark)
