"""Finds the headers that a build may depend on. Finding too many costs only a rebuild."""

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from roundtable.building.source import HEADER_SUFFIXES, Source
from roundtable.text import LARGEST_TEXT_FILE, decode

_NAMED = rb'include(?:_next)?(?:\s|\(|\\\n|/\*.*?\*/){0,20}[<"]([^>"\n\0]{1,300})[>"]'
_BY_MACRO = rb"(?m)^[ \t]*#[ \t]*include[ \t]+[A-Za-z_]"
_PATH_VARIABLES = ("CPATH", "CPLUS_INCLUDE_PATH", "C_INCLUDE_PATH")


def search_path(command: Sequence[str]) -> list[Path]:
    """The folders that the flags and the environment add."""
    folders = [part for name in _PATH_VARIABLES for part in os.environ.get(name, "").split(":")]
    for word, following in zip(command, (*command[1:], ""), strict=True):
        if flag := re.fullmatch(r"-(?:I|iquote|isystem)(.*)", word):
            folders.append(flag[1] or following)
    return [Path(folder) for folder in (*folders, "/usr/local/include") if folder]


def reachable(texts: Iterable[bytes], folders: Sequence[Path]) -> dict[str, bytes]:
    """Every file in the folders that the texts name, directly or through one another."""
    found: dict[str, bytes] = {}
    pending: list[tuple[bytes, list[Path]]] = [(text, []) for text in texts]
    while pending:
        text, beside = pending.pop()
        for name in re.findall(_NAMED, text):
            for folder in (*beside, *folders):
                path = os.path.join(folder, os.fsdecode(name))
                if os.path.isfile(path) and (real := os.path.realpath(path)) not in found:
                    with open(real, "rb") as file:
                        found[real] = file.read(LARGEST_TEXT_FILE)
                    pending.append((found[real], [Path(path).parent]))
    return found


def includes_by_macro(texts: Iterable[bytes]) -> bool:
    return any(re.search(_BY_MACRO, text) for text in texts)


def self_contained(source: Source) -> Source:
    """With copies of the headers below its own folder: all that an isolated compiler will get."""
    if source.origin is None:
        return source
    origin = source.origin.resolve()
    found = reachable(source.files.values(), [origin]) if source.language.is_c_family else {}
    own = {
        str(Path(path).relative_to(origin)): decode(text).encode()
        for path, text in found.items()
        if Path(path).is_relative_to(origin) and path.lower().endswith(HEADER_SUFFIXES)
    }
    return source._replace(files={**own, **source.files}, origin=None)
