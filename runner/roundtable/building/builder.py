"""Builds a source, or finds its build in the cache."""

import copy
import functools
import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from roundtable.building import beside, headers, precompiled
from roundtable.building.compilation import Compilation, include_flags
from roundtable.building.known_languages import Language
from roundtable.building.program import (
    COMPILE_SECONDS,
    BuildSettings,
    CompileError,
    Program,
)
from roundtable.building.source import Source
from roundtable.building.tools import Toolchain, find_toolchain
from roundtable.execution.executor import Executor
from roundtable.support.cache import Cache
from roundtable.support.files import digest
from roundtable.support.paths import TEMPLATES

_LACKS_A_UNIT = r"undefined(?: reference| symbol|:)|cannot find package|null character"
# Clang stops at an outdated precompiled header. GCC's has instantiated templates early.
_BLAMES_THE_HEADER = (
    "the precompiled header|after instantiation|internal compiler error|option mismatch"
)


@functools.cache
def _library_digest() -> str:
    return digest([path.read_bytes() for path in sorted(TEMPLATES.glob("*.hpp"))])


class Builder:
    def __init__(self, cache: Cache, executor: Executor, notify: Callable[[str], None]) -> None:
        self.seconds = COMPILE_SECONDS  # the compile limit, unless the settings have one
        self.include: tuple[Path, ...] = ()  # the user's folders, for what is not isolated
        self._cache = self._programs = cache
        self._executor = executor
        self._precompiled = precompiled.PrecompiledHeaders(cache, executor, notify)
        self._toolchains: dict[Language, Toolchain] = {}

    def storing_in(self, cache: Cache) -> "Builder":
        """Programs go there. What all builds share, such as precompiled headers, stays."""
        builder = copy.copy(self)
        builder._programs = cache
        return builder

    def toolchain(self, language: Language) -> Toolchain:
        if language not in self._toolchains:
            self._toolchains[language] = find_toolchain(language)
        return self._toolchains[language]

    def contents(self, source: Source, settings: BuildSettings = BuildSettings()) -> str:
        """A hash of the files, and of the headers, modules and data that they reach."""
        source = source if settings.sandbox else _with_neighbours(source, None)
        return self._contents(source, self._with_users_headers(settings))

    def _with_users_headers(self, settings: BuildSettings) -> BuildSettings:
        if settings.sandbox or settings.standalone:
            return settings
        return settings._replace(include=(*settings.include, *self.include))

    def _contents(self, source: Source, settings: BuildSettings) -> str:
        included: list[bytes] = []
        if source.language.is_c_family and settings.sandbox:
            # Untrusted text must not send us reading wherever it points.
            included = [_library_digest().encode()]
        elif source.language.is_c_family:
            folders = headers.search_path(
                [*source.language.compile, *include_flags(source, settings)]
            )
            reached = headers.reachable(source.files.values(), folders)
            if not reached.complete:
                return os.urandom(16).hex()
            included = list(reached.headers.values())
        return digest(sorted(source.files.items()), source.main, included, *source.particulars())

    def key(self, source: Source, settings: BuildSettings = BuildSettings()) -> str:
        """Changes whenever the built program might."""
        return self._key(source, settings, self.contents(source, settings))

    def _key(self, source: Source, settings: BuildSettings, contents: str) -> str:
        keyed = settings._replace(seconds=0, sandbox=None), settings.sandbox is None
        compiler = self.toolchain(source.language).identity
        return digest(source.language, compiler, keyed, contents)

    def build(self, source: Source, settings: BuildSettings = BuildSettings()) -> Program:
        settings = self._with_users_headers(settings)
        if not source.language.is_c_family:
            settings = BuildSettings(seconds=settings.seconds, sandbox=settings.sandbox)
        settings = settings._replace(seconds=settings.seconds or self.seconds)
        hidden = settings.sandbox.hidden if settings.sandbox else None
        try:
            return self._build(_with_neighbours(source, hidden), settings)
        except CompileError as error:
            lacking = re.search(_LACKS_A_UNIT, error.output) and not settings.standalone
            wider = beside.with_units(source, hidden) if lacking else source
            if wider == source:
                raise
        return self._build(_with_neighbours(wider, hidden), settings)

    def _build(self, source: Source, settings: BuildSettings) -> Program:
        language = source.language
        key = self._key(source, settings, self._contents(source, settings))
        compilation = Compilation(
            source,
            settings,
            self.toolchain(language),
            self._cache,
            self._executor,
            self._precompiled,
        )
        try:
            folder = self._programs.obtain(key, compilation.compile_in)
        except CompileError as error:
            if settings.static and re.search(
                r"cannot find -l|have you installed the static", error.output
            ):
                return self._build(source, settings._replace(static=False))
            if settings.precompile != "never" and re.search(_BLAMES_THE_HEADER, error.output):
                return self._build(source, settings._replace(precompile="never"))
            if language.family == "java":
                from roundtable.building import java_classes

                java_classes.check_classless(source, self.toolchain(language).programs.values())
            raise
        return compilation.program_in(folder)


def _with_neighbours(source: Source, hidden: Sequence[Path] | None) -> Source:
    """In isolation, which `hidden` stands for, it gets code alone and loses sight of its folder."""
    data = {**beside.modules(source, hidden), **source.data}
    if hidden is None:
        return source._replace(data={**beside.data_files(source), **data})
    return headers.self_contained(source)._replace(data=data)
