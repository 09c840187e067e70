"""Finds the headers that a build may depend on. One too many costs only a rebuild."""

import codecs
import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from roundtable.building.cpp.includes import includes
from roundtable.building.source import Source, is_header
from roundtable.support.text import LARGEST_TEXT_FILE

PATH_VARIABLES = ("CPATH", "CPLUS_INCLUDE_PATH", "C_INCLUDE_PATH")


def search_path(command: Sequence[str]) -> list[Path]:
    """The folders that the flags and the environment add."""
    folders = [part for name in PATH_VARIABLES for part in os.environ.get(name, "").split(":")]
    for word, following in zip(command, (*command[1:], ""), strict=True):
        if flag := re.fullmatch(r"-(?:I|iquote|isystem)(.*)", word):
            folders.append(flag[1] or following)
    return [Path(folder) for folder in (*folders, "/usr/local/include") if folder]


class Reachable(NamedTuple):
    headers: dict[str, bytes]  # by real path
    complete: bool  # else a macro names some header, and only the compiler knows which


def reachable(texts: Iterable[bytes], folders: Sequence[Path]) -> Reachable:
    """Every file in the folders that the texts name, directly or through one another."""
    found: dict[str, bytes] = {}
    complete = True
    pending: list[tuple[bytes, list[Path]]] = [(text, []) for text in texts]
    while pending:
        text, beside = pending.pop()
        for include in includes(os.fsdecode(text.removeprefix(codecs.BOM_UTF8))):
            complete &= bool(include.name)
            for folder in (*beside, *folders):
                path = os.path.join(folder, include.name)
                if os.path.isfile(path) and (real := os.path.realpath(path)) not in found:
                    with open(real, "rb") as file:
                        found[real] = file.read(LARGEST_TEXT_FILE)
                    pending.append((found[real], [Path(path).parent]))
    return Reachable(found, complete)


def own_headers(source: Source) -> dict[str, bytes]:
    """Those that it reaches below its own folder."""
    if source.origin is None or not source.language.is_c_family:
        return {}
    origin = source.origin.resolve()
    return {
        str(Path(path).relative_to(origin)): text
        for path, text in reachable(source.files.values(), [origin]).headers.items()
        if Path(path).is_relative_to(origin) and is_header(path)
    }


def self_contained(source: Source) -> Source:
    """With copies of its own headers, for a compiler that cannot reach their folder."""
    return source.with_files(own_headers(source))._replace(origin=None)
