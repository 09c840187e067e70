"""Compiles a source under limits, through the cache."""

import copy
import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from roundtable.building import beside, headers, precompiled, units
from roundtable.building.compile_failure import compile_error
from roundtable.building.known_languages import Language
from roundtable.building.linker import linker_flags
from roundtable.building.program import (
    COMPILE_MEMORY_MIB,
    COMPILE_SECONDS,
    BuildSettings,
    CompileError,
    Program,
    compile_wall_seconds,
    expand,
)
from roundtable.building.source import Source
from roundtable.building.tools import Toolchain, find_toolchain
from roundtable.execution.executor import Command, Executor, Isolation, Job
from roundtable.model.verdict import Verdict
from roundtable.support.cache import Cache
from roundtable.support.files import digest
from roundtable.support.paths import TEMPLATES, TOOLKIT

_BINARY = ".program"
_LACKS_A_UNIT = r"undefined(?: reference| symbol|:)|cannot find package|null character"
# Runs a command in its own empty folder, after copying the program's files there.
_AMONG_DATA = ("/bin/sh", "-c", 'cp -R "$0"/. "$1"/. . && shift && exec "$@"')
_ISOLATED_ENVIRONMENT = ("PATH=/usr/bin:/bin", "LANG=C.UTF-8")


class Builder:
    def __init__(self, cache: Cache, executor: Executor, notify: Callable[[str], None]) -> None:
        self.seconds = COMPILE_SECONDS  # the compile limit, unless the settings have one
        self._cache = cache
        self._executor = executor
        self._precompiled = precompiled.PrecompiledHeaders(cache, executor, notify)
        self._toolchains: dict[Language, Toolchain] = {}

    def storing_in(self, cache: Cache) -> "Builder":
        """Programs go there. Precompiled headers stay where they are."""
        builder = copy.copy(self)
        builder._cache = cache
        return builder

    def toolchain(self, language: Language) -> Toolchain:
        if language not in self._toolchains:
            self._toolchains[language] = find_toolchain(language)
        return self._toolchains[language]

    def contents(self, source: Source, settings: BuildSettings = BuildSettings()) -> str:
        """A hash of the files, and of the headers, modules and data that they reach."""
        source = source if settings.sandbox else _with_neighbours(source, None)
        return self._contents(source, settings)

    def _contents(self, source: Source, settings: BuildSettings) -> str:
        included: list[bytes] = []
        if source.language.is_c_family and settings.sandbox:
            # Untrusted text must not send us reading wherever it points.
            included = [path.read_bytes() for path in sorted(TEMPLATES.glob("*.hpp"))]
        elif source.language.is_c_family:
            folders = headers.search_path(
                [*source.language.compile, *_include_flags(source, settings)]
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
        try:
            folder = self._cache.obtain(key, lambda draft: self._compile(source, settings, draft))
        except CompileError as error:
            if settings.static and re.search(
                r"cannot find -l|have you installed the static", error.output
            ):
                return self._build(source, settings._replace(static=False))
            # Where GCC passes over an outdated header, Clang stops.
            if settings.precompile != "never" and "the precompiled header" in error.output:
                return self._build(source, settings._replace(precompile="never"))
            if language.family == "java":
                from roundtable.building import java_classes

                java_classes.check_classless(source, self.toolchain(language).programs.values())
            raise
        values = self._values(source, settings, folder)
        start = (*_AMONG_DATA, str(folder), str((folder / source.main).parent))
        return Program(
            language,
            (start if source.starts_among_data else ())
            + self._argv(language, language.run, values),
            _environment(language, settings, values),
            self._isolation(language, settings, [folder]),
            settings.sanitized,
        )

    def _values(self, source: Source, settings: BuildSettings, folder: Path) -> dict[str, str]:
        language = source.language
        values = {
            "folder": str(folder),
            "binary": str(folder / _BINARY),
            "main": source.main,
            "origin": str(source.origin or folder),
            "home": self.toolchain(language).home,
        }
        if language.family == "java":
            from roundtable.building import java_classes

            compilers = self.toolchain(language).programs.values()
            values["class"] = java_classes.main_class(source, folder, compilers)
        if any("{shared}" in word for word in (*language.compile, *language.environment)):
            name = language.key + ("-isolated" if settings.sandbox else "")
            values["shared"] = str(self._cache.shared(name))
        return values

    def _argv(
        self, language: Language, words: Iterable[str], values: Mapping[str, str]
    ) -> tuple[str, ...]:
        first, *rest = words
        return expand([self.toolchain(language).programs.get(first, first), *rest], values)

    def _isolation(
        self, language: Language, settings: BuildSettings, own: list[Path]
    ) -> Isolation | None:
        if settings.sandbox is None:
            return None
        return settings.sandbox.isolation(self.toolchain(language).folders(language), own)

    def _header_flags(
        self, source: Source, settings: BuildSettings
    ) -> tuple[list[str], list[Path]]:
        language = source.language
        forced = settings.precompile == "forced"
        header = precompiled.EVERYTHING if forced else precompiled.opening_header(source)
        if (
            header is None
            or settings.precompile == "never"
            or (settings.standalone and header != precompiled.EVERYTHING)
        ):
            return [], []
        skipped = ("{sources}", "-o", "{binary}", "-l", "-Wl,", "-static")
        words = [word for word in language.compile if not word.startswith(skipped)]
        compiler = [*self._argv(language, words, {}), *settings.flags]
        folder = self._precompiled.folder(header, compiler, self.toolchain(language).identity)
        if folder is None:
            return [], []
        if language.family == "clang":
            return ["-include-pch", f"{folder / header}.gch"], [folder]
        return [f"-I{folder}", *(["-include", header] if forced else [])], [folder]

    def _compile(self, source: Source, settings: BuildSettings, folder: Path) -> None:
        language = source.language
        for name, content in source.on_disk().items():
            # Where it can, Python imports a module from its own place, beside its own data.
            if (
                language.is_python
                and source.origin
                and name in source.data
                and name.endswith(".py")
            ):
                continue
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
            if settings.sandbox:
                for path in (Path(name), *Path(name).parents):
                    (folder / path).chmod(0o777)
        if language.compile:
            units.compile_program(
                source,
                lambda names, flags: self._run_compiler(source, settings, folder, names, flags),
            )

    def _run_compiler(
        self,
        source: Source,
        settings: BuildSettings,
        folder: Path,
        names: Sequence[str],
        flags: Sequence[str],
    ) -> CompileError | None:
        language = source.language
        values = self._values(source, settings, folder) | {"memory": str(COMPILE_MEMORY_MIB)}
        argv = []
        for word in self._argv(language, language.compile, values):
            argv += [f"./{name}" for name in names] if word == "{sources}" else [word]
        readable = [TEMPLATES]
        if language.is_c_family:
            header_flags, header_folders = self._header_flags(source, settings)
            argv[1:1] = header_flags
            argv += [
                *_include_flags(source, settings),
                *settings.flags,
                *flags,
                *_link_flags(settings),
            ]
            readable += header_folders
            environment = _environment(language, settings, values)
            argv += linker_flags(self._cache, self._executor, argv, environment)
        isolation = self._isolation(language, settings, readable)
        if isolation:
            writable = (str(folder), *([values["shared"]] if "shared" in values else []))
            isolation = isolation._replace(writable=writable, scratch_bytes=512 << 20)
        command = Command(
            tuple(argv),
            _for_go_module(source, _environment(language, settings, values)),
            str(folder),
            cpu_ms=round(settings.seconds * 1000),
            wall_ms=round(compile_wall_seconds(settings.seconds) * 1000),
            memory_kib=COMPILE_MEMORY_MIB << 10,
        )
        run = self._executor.run_one(command, Job(), isolation)
        return None if run.verdict == Verdict.AC else compile_error(source, settings, run, folder)


def _with_neighbours(source: Source, hidden: Sequence[Path] | None) -> Source:
    """In isolation, which `hidden` stands for, it gets code alone and loses sight of its folder."""
    data = {**beside.modules(source, hidden), **source.data}
    if hidden is None:
        return source._replace(data={**beside.data_files(source), **data})
    return headers.self_contained(source)._replace(data=data)


def _for_go_module(source: Source, environment: tuple[str, ...]) -> tuple[str, ...]:
    if all(Path(name).name != "go.mod" for name in source.data):
        return environment
    return *(entry for entry in environment if entry != "GO111MODULE=off"), "GOPROXY=off"


def _include_flags(source: Source, settings: BuildSettings) -> list[str]:
    if settings.standalone:
        return []
    own = ["-iquote", str(source.origin)] if source.origin else []
    subfolders = sorted({str(Path(name).parent) for name in source.files} - {"."})
    inner = [f"-iquote./{name}" for name in ("", *subfolders)] if subfolders else []
    return [*inner, *own, f"-I{TEMPLATES}", *([] if settings.sandbox else [f"-I{TOOLKIT}"])]


def _link_flags(settings: BuildSettings) -> list[str]:
    return ["-static"] if settings.static and not settings.sanitized else []


def _environment(
    language: Language, settings: BuildSettings, values: Mapping[str, str]
) -> tuple[str, ...]:
    return expand(language.environment, values) + (
        _ISOLATED_ENVIRONMENT if settings.sandbox else ()
    )
