"""Turns a C or C++ program and the headers that it reaches into one text."""

from collections.abc import Sequence
from pathlib import Path

from roundtable.building import headers
from roundtable.building.cpp.inline import inline
from roundtable.building.cpp.lexer import tokens
from roundtable.building.source import Source
from roundtable.bundling.judges import OnlineJudge
from roundtable.support.paths import TEMPLATES, TOOLKIT

_STANDARD_HEADERS = ("vector", "stdio.h", "stddef.h", "bits/c++config.h")


def search_path(source: Source, include: Sequence[Path]) -> list[Path]:
    """Where a build finds headers, bar a compiler's own folders that the environment names."""
    added = [
        folder.absolute()
        for folder in headers.search_path(source.language.compile)
        if not any((folder / name).is_file() for name in _STANDARD_HEADERS)
    ]
    return [*include, TEMPLATES, TOOLKIT, *added]


def pasted(source: Source, search: Sequence[Path], online: OnlineJudge) -> str:
    left = (*(f"{name}/" for name in online.installed), "bits/stdc++.h")
    return inline(source.text, source.origin, search, left)


def compacted(text: str) -> str:
    """Without comments, indentation and empty lines."""
    parts: list[str] = []
    for token in tokens(text):
        if token.kind not in ("comment", "space", "newline"):
            parts.append(token.text)
        elif token.kind == "newline" and parts[-1:] == [" "]:
            parts[-1] = "\n"
        elif token.text.replace("\\\n", "") and parts and parts[-1] not in (" ", "\n"):
            parts.append("\n" if token.kind == "newline" else " ")
    return "".join(parts)
