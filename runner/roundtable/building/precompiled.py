"""Precompiled headers: one for each header, compiler and set of flags."""

import re
from collections.abc import Callable
from pathlib import Path

from roundtable.building import headers
from roundtable.building.source import Source
from roundtable.execution.executor import Command, Executor, Job
from roundtable.model.verdict import Verdict
from roundtable.support.cache import Cache
from roundtable.support.files import digest
from roundtable.support.paths import TOOLKIT

EVERYTHING = "bits/stdc++.h"
_OPENING = (
    r'(?:\s|//[^\n]*\n|/\*[\s\S]*?\*/)*+#[ \t]*include[ \t]*[<"](bits/stdc\+\+\.h|toolkit\.hpp)[>"]'
)
# GCC can still use a precompiled header after lines that define or switch on things.
_DIRECTIVES = r"(?m)^[ \t]*#[ \t]*(?:define|pragma|undef|if|else|endif).*"


def opening_header(source: Source) -> str | None:
    """The large header that the program starts with, if any."""
    text = source.text[:8192]
    if source.language.family == "gcc":
        text = re.sub(_DIRECTIVES, "", text)
    found = re.match(_OPENING, text)
    return found[1] if found and source.language.is_cpp else None


class _Unusable(Exception):
    pass


class PrecompiledHeaders:
    def __init__(self, cache: Cache, executor: Executor, notify: Callable[[str], None]) -> None:
        self._cache = cache
        self._executor = executor
        self._notify = notify
        self._failed: set[str] = set()

    def folder(self, header: str, compiler: list[str], identity: object) -> Path | None:
        """Holds HEADER.gch. None if it cannot be made, which only makes builds slower."""
        seed = f"#include <{header}>\n"
        key = digest(
            "header", compiler, identity, seed, headers.reachable([seed.encode()], [TOOLKIT])
        )

        def make(folder: Path) -> None:
            self._notify(f"precompiling {header}, once")
            (folder / header).parent.mkdir(exist_ok=True)
            # Clang records where the main file was, so it must not be one that moves.
            empty = "-x", "c++-header", "/dev/null"
            argv = (*compiler, f"-I{TOOLKIT}", "-include", header, *empty, "-o", f"{header}.gch")
            command = Command(argv, directory=str(folder))
            if self._executor.run_one(command, Job()).verdict != Verdict.AC:
                raise _Unusable
            # For the times when GCC finds the .gch but cannot use it.
            (folder / header).write_text(f"#include_next <{header}>\n")

        try:
            return None if key in self._failed else self._cache.obtain(key, make)
        except _Unusable:
            self._failed.add(key)
            return None
