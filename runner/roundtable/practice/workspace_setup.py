"""Makes workspaces, adds tests to them and changes their settings. No test is ever replaced."""

import itertools
import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from roundtable.building.known_languages import Language
from roundtable.loaders import workspace
from roundtable.model.problem import About
from roundtable.support import files, yaml_files
from roundtable.support.errors import JudgeError
from roundtable.support.paths import TEMPLATES, config_folder
from roundtable.support.schema import read_yaml_text
from roundtable.support.text import read_text


def _function_starter(about: About) -> str:
    body = " {\n{0}    return {};\n{0}}"
    opening = "#include <bits/stdc++.h>\nusing namespace std;\n\n"
    if found := re.fullmatch(
        r"(class \w+ \{)\s*public:\s*(.*?);\s*\};", about.signature.strip(), re.DOTALL
    ):
        return f"{opening}{found[1]}\npublic:\n    {found[2]}{body.replace('{0}', '    ')}\n}};\n"
    return f"{opening}{about.signature.rstrip('; ')}{body.replace('{0}', '')}\n"


def starter(language: Language, about: About, own: Path | None) -> str:
    """The given file; else the signature, the user's usual starter or ours."""
    if own:
        return read_text(own)
    if about.signature and language.is_cpp:
        return _function_starter(about)
    paths = (folder / f"starter{language.extensions[0]}" for folder in (config_folder(), TEMPLATES))
    return next((read_text(path) for path in paths if path.is_file()), "")


def _create_test(path: Path, input_: bytes, answer: bytes | None) -> bool:
    answer_path = path.with_suffix(".ans")
    if answer is None:
        return not answer_path.exists() and files.create({path: input_})
    return files.create({answer_path: answer, path: input_})


def add_test(folder: Path, stem: str, input_: bytes, answer: bytes | None) -> Path:
    """Saves it as STEM-N under the first free N, unless it is there already."""
    for number in itertools.count(1):
        path = folder / f"{stem}-{number}.in"
        complete = answer is None or path.with_suffix(".ans").is_file()
        if path.is_file() and complete and path.read_bytes() == input_:
            return path
        if _create_test(path, input_, answer):
            return path
    raise AssertionError


def add_named_test(folder: Path, name: str) -> Callable[[bytes, bytes | None], Path]:
    """Checks the name before anything is typed. Returns what saves the input and the answer."""
    if not re.fullmatch(r"\w[\w-]{0,99}", name):
        raise JudgeError(f"{name}: a test's name may hold only letters, digits and dashes")
    if taken := next(folder.glob(f"{name}.*"), None):
        raise JudgeError(f"{taken}: exists; pick another name")

    def save(input_: bytes, answer: bytes | None) -> Path:
        path = folder / f"{name}.in"
        return (
            path if _create_test(path, input_, answer) else add_test(folder, name, input_, answer)
        )

    return save


def change_settings(folder: Path, changes: Mapping[str, Any]) -> None:
    """Keeps the comments of workspace.yaml. A mapping is merged into the one that it has."""
    from roundtable.support import yaml_edit

    def change(stated: Any, _: object) -> None:
        for key, value in changes.items():
            if key != "compare" and isinstance(stated.get(key), dict):
                stated[key].update(value)
            else:
                stated[key] = value

    path = folder / workspace.FILE
    by_hand = f"other values would change too; write this in by hand:\n{yaml_files.dump(changes)}"
    files.replace(path, yaml_edit.changed(path, read_yaml_text(path), change, by_hand.strip()))


def open_workspace(
    folder: Path,
    settings: Mapping[str, object],
    language: Language,
    source: str,
    samples: Iterable[tuple[bytes, bytes]],
) -> Path:
    """Fills in whatever the folder lacks. Returns the user's file."""
    name = ("Main" if language.family == "java" else "main") + language.extensions[0]
    fields = {"version": workspace.VERSION, "file": name, **settings}
    files.create({folder / workspace.FILE: yaml_files.dump(fields)})
    own_file = workspace.own_file(folder)
    if own_file == folder / name:
        files.create({own_file: source})
    for input_, answer in samples:
        add_test(folder / "tests", "sample", input_, answer)
    return own_file
