"""Precompiled headers: one for each header, compiler and set of flags."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from roundtable.building import headers
from roundtable.building.cpp.includes import includes
from roundtable.building.source import Source
from roundtable.execution.executor import Command, Executor, Job
from roundtable.support.cache import Cache
from roundtable.support.files import digest, sha256
from roundtable.support.paths import TOOLKIT

EVERYTHING = "bits/stdc++.h"
_OPENING_FILE = "opening.hpp"
_PLUGIN = Path(__file__).with_name("instantiate_plugin.cpp")
_INSTANTIATE = "#pragma roundtable instantiate\n"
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


def is_all_in_one(source: Source, opening: str) -> bool:
    """Whether the shared header already does for this opening all that its own could."""
    others = [name for name, _ in includes(opening) if name != EVERYTHING]
    return opening_header(source) == EVERYTHING and not others and "pragma" not in opening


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
        reached = headers.reachable([seed.encode()], [TOOLKIT])
        key = digest("header", compiler, identity, seed, reached, sha256(_PLUGIN))

        def make(folder: Path) -> None:
            self._notify(f"precompiling {header}, once")
            (folder / header).parent.mkdir(exist_ok=True)
            self._precompile([*compiler, f"-I{TOOLKIT}"], header, folder)
            # For the times when GCC finds the .gch but cannot use it.
            (folder / header).write_text(f"#include_next <{header}>\n")

        return self._obtain(key, make)

    def recurring(
        self, opening: str, source: Source, compiler: list[str], identity: object
    ) -> Path | None:
        """The opening as a precompiled header, from the second text on that starts with it."""
        reached = headers.reachable([opening.encode()], headers.search_path(compiler))
        # A file's own folder matters only for the headers found there, which are in the key.
        flags = [word for word in compiler if word != str(source.origin)]
        key = digest("opening", flags, identity, opening, reached, sha256(_PLUGIN))
        first = self._cache.obtain(
            digest("first seen", key), lambda folder: (folder / "text").write_text(source.text)
        )
        recurs = self._cache.has(key) or (first / "text").read_text() != source.text
        if not (recurs and reached.complete):
            return None

        def make(folder: Path) -> None:
            self._notify("precompiling the file's opening, once")
            (folder / _OPENING_FILE).write_text(opening)
            self._precompile(compiler, _OPENING_FILE, folder)

        folder = self._obtain(key, make)
        return folder and folder / _OPENING_FILE

    def _precompile(self, compiler: Sequence[str], header: str, folder: Path) -> None:
        """Makes HEADER.gch, with its templates instantiated if the compiler takes our plugin."""

        def succeeds(*words: str) -> bool:
            command = Command((*compiler, *words), directory=str(folder))
            return not self._executor.run_one(command, Job()).failed

        # Bound at once, it fails to load in Clang or any other compiler that lacks its functions.
        library = "-std=c++11", "-shared", "-fPIC", "-nostdlib", "-fno-sanitize=all", "-Wl,-z,now"
        output = "-include", header, "-o", f"{header}.gch", "-x", "c++-header"
        (folder / "last.hpp").write_text(_INSTANTIATE)
        instantiated = succeeds(*library, str(_PLUGIN), "-o", "instantiate.so") and succeeds(
            "-fplugin=./instantiate.so", *output, "last.hpp"
        )
        # Clang records where the main file was, so it must not be one that moves.
        if not (instantiated or succeeds(*output, "/dev/null")):
            raise _Unusable

    def _obtain(self, key: str, make: Callable[[Path], None]) -> Path | None:
        try:
            return None if key in self._failed else self._cache.obtain(key, make)
        except _Unusable:
            self._failed.add(key)
            return None
