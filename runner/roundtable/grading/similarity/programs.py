"""A program to compare: its text, its tokens, and the line that each token is on."""

import bisect
import functools
import itertools
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from roundtable.building.known_languages import KNOWN
from roundtable.building.source import is_header
from roundtable.grading.similarity.tokens import Role

# C is read as C++, so that a copy from one to the other shows.
GRAMMARS = {
    **dict.fromkeys(("c", "clang", "cpp"), "cpp"),
    **dict.fromkeys(("pypy", "python"), "python"),
    **{key: key for key in ("go", "java", "javascript", "kotlin", "rust")},
    "csharp": "c_sharp",
}
_BY_SUFFIX = {
    suffix.lower(): GRAMMARS.get(language.key)
    for language in KNOWN
    for suffix in language.extensions
}


def _grammar_of(name: str) -> str | None:
    return "cpp" if is_header(name) else _BY_SUFFIX.get(Path(name).suffix.lower())


class Program(NamedTuple):
    name: str
    files: Mapping[str, bytes]  # as UTF-8 with LF line ends
    team: str = ""

    def language(self) -> str:
        """That of most of its text."""
        sizes: Counter[str] = Counter()
        for name, text in self.files.items():
            sizes[_grammar_of(name) or Path(name).suffix] += len(text)
        return max(sizes, key=sizes.__getitem__, default="")

    def tokens(self) -> list[int]:
        """Offsets run on from file to file, with a line end after each."""
        from roundtable.grading.similarity import syntax

        found: list[int] = []
        start = 0
        for name, text in self.files.items():
            if grammar := _grammar_of(name):
                found += syntax.tokens_of(text, grammar, start)
            else:
                from roundtable.grading.similarity import lexing

                found += lexing.tokens_of(text, name, start)
            found += Role.FUNCTION, start
            start += len(text) + 1
        return found


class Line(NamedTuple):
    file: str
    number: int
    text: bytes


class Listing:
    """The lines of all of a program's files."""

    def __init__(self, program: Program) -> None:
        self.lines = [
            Line(name, number, line)
            for name, text in program.files.items()
            for number, line in enumerate(text.split(b"\n"), 1)
        ]
        ends = list(itertools.accumulate(len(line.text) + 1 for line in self.lines))
        self._index_at = functools.partial(bisect.bisect_right, ends)

    def between(self, first_offset: int, last_offset: int) -> range:
        return range(self._index_at(first_offset), self._index_at(last_offset) + 1)
