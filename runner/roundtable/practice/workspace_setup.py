"""Makes workspaces and adds tests to them. No file that exists is ever replaced."""

import itertools
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from roundtable.building.known_languages import Language
from roundtable.loaders import workspace
from roundtable.model.problem import About
from roundtable.support import files, yaml_files
from roundtable.support.paths import TEMPLATES, config_folder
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


def add_test(folder: Path, stem: str, input_: bytes, answer: bytes) -> Path:
    """Saves it as STEM-N under the first free N, unless it is there already."""
    for number in itertools.count(1):
        path = folder / f"{stem}-{number}.in"
        answer_path = path.with_suffix(".ans")
        if path.is_file() and answer_path.is_file() and path.read_bytes() == input_:
            return path
        if files.create({answer_path: answer, path: input_}):
            return path
    raise AssertionError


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
