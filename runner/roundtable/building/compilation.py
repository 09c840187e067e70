"""The commands that compile one source in a folder, and that start what they made."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from roundtable.building import headers, precompiled, units
from roundtable.building.compile_failure import compile_error
from roundtable.building.linker import linker_flags
from roundtable.building.program import (
    COMPILE_MEMORY_MIB,
    BuildSettings,
    CompileError,
    Program,
    compile_wall_seconds,
    expand,
)
from roundtable.building.source import Source
from roundtable.building.tools import Toolchain
from roundtable.execution.executor import Command, Executor, Isolation, Job
from roundtable.model.verdict import Verdict
from roundtable.support.cache import Cache
from roundtable.support.paths import TEMPLATES, TOOLKIT

_BINARY = ".program"
# Runs a command in its own empty folder, after copying the program's files there.
_AMONG_DATA = ("/bin/sh", "-c", 'cp -R "$0"/. "$1"/. . && shift && exec "$@"')
_ISOLATED_ENVIRONMENT = ("PATH=/usr/bin:/bin", "LANG=C.UTF-8")


def include_flags(source: Source, settings: BuildSettings) -> list[str]:
    users = [f"-I{folder}" for folder in settings.include]
    if settings.standalone:
        return users
    own = ["-iquote", str(source.origin)] if source.origin else []
    subfolders = sorted({str(Path(name).parent) for name in source.files} - {"."})
    inner = [f"-iquote./{name}" for name in ("", *subfolders)] if subfolders else []
    return [*inner, *own, *users, f"-I{TEMPLATES}", *([] if settings.sandbox else [f"-I{TOOLKIT}"])]


def _for_go_module(source: Source, environment: tuple[str, ...]) -> tuple[str, ...]:
    if all(Path(name).name != "go.mod" for name in source.data):
        return environment
    return *(entry for entry in environment if entry != "GO111MODULE=off"), "GOPROXY=off"


class Compilation(NamedTuple):
    source: Source
    settings: BuildSettings
    toolchain: Toolchain
    cache: Cache
    executor: Executor
    headers: precompiled.PrecompiledHeaders

    def compile_in(self, folder: Path) -> None:
        source = self.source
        # Where it can, Python imports a module from its own place, beside its own data.
        imports_in_place = source.language.is_python and source.origin
        for name, content in source.on_disk().items():
            if imports_in_place and name in source.data and name.endswith(".py"):
                continue
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
            if self.settings.sandbox:
                for path in (Path(name), *Path(name).parents):
                    (folder / path).chmod(0o777)
        if source.language.compile:
            units.compile_program(
                source, lambda names, flags: self._run_compiler(folder, names, flags)
            )

    def program_in(self, folder: Path) -> Program:
        source, values = self.source, self._values(folder)
        start = (*_AMONG_DATA, str(folder), str((folder / source.main).parent))
        return Program(
            source.language,
            (start if source.starts_among_data else ()) + self._argv(source.language.run, values),
            self._environment(values),
            self._isolation([folder]),
            self.settings.sanitized,
        )

    def _values(self, folder: Path) -> dict[str, str]:
        source, language = self.source, self.source.language
        values = {
            "folder": str(folder),
            "binary": str(folder / _BINARY),
            "main": source.main,
            "origin": str(source.origin or folder),
            "home": self.toolchain.home,
        }
        if language.family == "java":
            from roundtable.building import java_classes

            compilers = self.toolchain.programs.values()
            values["class"] = java_classes.main_class(source, folder, compilers)
        if any("{shared}" in word for word in (*language.compile, *language.environment)):
            name = language.key + ("-isolated" if self.settings.sandbox else "")
            values["shared"] = str(self.cache.shared(name))
        return values

    def _argv(self, words: Iterable[str], values: Mapping[str, str]) -> tuple[str, ...]:
        first, *rest = words
        return expand([self.toolchain.programs.get(first, first), *rest], values)

    def _environment(self, values: Mapping[str, str]) -> tuple[str, ...]:
        own = expand(self.source.language.environment, values)
        if self.settings.standalone:
            own += tuple(f"{name}=" for name in headers.PATH_VARIABLES)
        return own + _ISOLATED_ENVIRONMENT if self.settings.sandbox else own

    def _isolation(self, own: list[Path]) -> Isolation | None:
        if self.settings.sandbox is None:
            return None
        return self.settings.sandbox.isolation(self.toolchain.folders(self.source.language), own)

    def _header_compiler(self) -> list[str]:
        """The command without what bears only on linking or on warnings."""
        skipped = ("{sources}", "-o", "{binary}", "-l", "-Wl,", "-static")
        words = [word for word in self.source.language.compile if not word.startswith(skipped)]
        idle = ("-fsyntax-only", "-Wall", "-Werror", "-Wno-")
        flags = (flag for flag in self.settings.flags if not flag.startswith(idle))
        return [*self._argv(words, {}), *flags]

    def _opening_flags(self, folder: Path) -> list[str]:
        """If there are any, the main file in the folder has lost its opening."""
        source = self.source
        plain = len(source.files) == 1 and source.language.family == "gcc" and not source.saved
        if self.settings.precompile != "recurring" or not (plain and source.language.is_cpp):
            return []
        from roundtable.building.opening import split_opening

        opening = split_opening(source.text)
        if opening is None or precompiled.is_all_in_one(source, opening.header):
            return []
        compiler = [*self._header_compiler(), *include_flags(source, self.settings)]
        header = self.headers.recurring(opening.header, source, compiler, self.toolchain.identity)
        if header is None:
            return []
        (folder / source.main).write_text(opening.rest)
        return ["-include", str(header)]

    def _header_flags(self) -> tuple[list[str], list[Path]]:
        language, settings = self.source.language, self.settings
        forced = settings.precompile == "forced"
        header = precompiled.EVERYTHING if forced else precompiled.opening_header(self.source)
        if (
            header is None
            or settings.precompile == "never"
            or (settings.standalone and header != precompiled.EVERYTHING)
        ):
            return [], []
        folder = self.headers.folder(header, self._header_compiler(), self.toolchain.identity)
        if folder is None:
            return [], []
        if language.family == "clang":
            return ["-include-pch", f"{folder / header}.gch"], [folder]
        return [f"-I{folder}", *(["-include", header] if forced else [])], [folder]

    def _run_compiler(
        self, folder: Path, names: Sequence[str], flags: Sequence[str]
    ) -> CompileError | None:
        source, settings = self.source, self.settings
        values = self._values(folder) | {"memory": str(COMPILE_MEMORY_MIB)}
        environment = self._environment(values)
        argv = []
        for word in self._argv(source.language.compile, values):
            argv += [f"./{name}" for name in names] if word == "{sources}" else [word]
        readable = [TEMPLATES]
        if source.language.is_c_family:
            opening_flags = self._opening_flags(folder)
            header_flags, header_folders = (
                (opening_flags, []) if opening_flags else self._header_flags()
            )
            argv[1:1] = header_flags
            argv += [*include_flags(source, settings), *settings.flags, *flags]
            argv += ["-static"] if settings.static and not settings.sanitized else []
            argv += linker_flags(self.cache, self.executor, argv, environment)
            readable += header_folders
        isolation = self._isolation(readable)
        if isolation:
            writable = (str(folder), *([values["shared"]] if "shared" in values else []))
            isolation = isolation._replace(writable=writable, scratch_bytes=512 << 20)
        command = Command(
            tuple(argv),
            _for_go_module(source, environment),
            str(folder),
            cpu_ms=round(settings.seconds * 1000),
            wall_ms=round(compile_wall_seconds(settings.seconds) * 1000),
            memory_kib=COMPILE_MEMORY_MIB << 10,
        )
        run = self.executor.run_one(command, Job(), isolation)
        return None if run.verdict == Verdict.AC else compile_error(source, settings, run, folder)
