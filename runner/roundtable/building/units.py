"""Chooses the files to hand to the compiler, which itself shows which of them are strays."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import PurePath

from roundtable.building import java
from roundtable.building.cpp.includes import includes
from roundtable.building.entry_point import UnclearProgram, has_main, is_aside
from roundtable.building.program import CompileError
from roundtable.building.source import Source

# Compiles these files with these further flags, and returns the error, if any.
Compile = Callable[[Sequence[str], Sequence[str]], CompileError | None]

_CHECK_ONLY = ("-fsyntax-only", "-Wno-unused-command-line-argument")
_DEFINED_TWICE = r"multiple definition|duplicate (?:symbol|class)|redeclared in this block"
_MOST_TRIED = 40


def _included(source: Source) -> set[str]:
    return {
        PurePath(include.name).name
        for content in source.files.values()
        for include in includes(os.fsdecode(content))
        if include.quoted
    }


def _is_program(source: Source, name: str) -> bool:
    return has_main(source.language, source.files[name].decode())


def _others(source: Source) -> list[str]:
    """What the language's own tools would build with the main file."""
    language, others = source.language, source.units()[1:]
    if language.is_python:
        return []
    if others and language.is_c_family:
        pasted = _included(source)
        return [name for name in others if PurePath(name).name not in pasted]
    if language.key == "go":
        return [
            name
            for name in others
            if os.path.dirname(name) == os.path.dirname(source.main)
            and not name.endswith("_test.go")
            and not _is_program(source, name)
        ]
    return others


def _unclear(source: Source, others: Sequence[str], error: CompileError) -> UnclearProgram:
    return UnclearProgram(
        f"{source.label}: it is unclear which of {', '.join(others)} belong to the program:\n"
        + error.output
    )


def _without_c_strays(source: Source, others: list[str], error: CompileError, run: Compile) -> None:
    if own_error := run([source.main], _CHECK_ONLY):
        raise own_error
    if len(others) > _MOST_TRIED:
        raise _unclear(source, others, error)
    errors = {name: run([name], _CHECK_ONLY) for name in others}
    sound = [name for name in others if not errors[name] and not _is_program(source, name)]
    plain = [name for name in sound if not is_aside(name)]
    for choice in dict.fromkeys(map(tuple, (sound, plain, []))):
        if run([source.main, *choice], ()) is None:
            return
    declared = {PurePath(name).stem for name in _included(source)}
    broken = declared - {PurePath(name).stem for name in sound}
    for name, its_error in errors.items():
        if its_error and PurePath(name).stem in broken:
            raise its_error
    if any(not errors[name] and PurePath(name).stem not in declared for name in others):
        raise _unclear(source, others, run([source.main, *sound], ()) or error)
    raise error


def _without_java_strays(
    source: Source, others: list[str], error: CompileError, run: Compile
) -> None:
    types = {
        name: {PurePath(name).stem, *java.top_level_types(source.files[name].decode())}
        for name in others
    }
    needed = [source.main]
    for name in needed:
        words = java.foreign_names(source.files[name].decode())
        needed += [other for other in others if other not in needed and types[other] & words]
    if failure := run(needed, ()) if len(needed) <= len(others) else error:
        raise failure


def _without_blamed(source: Source, others: list[str], error: CompileError, run: Compile) -> None:
    """Leaves out the files that the compiler complains of, until the rest compiles."""
    latest: CompileError | None = error
    while latest:
        blamed = [name for name in others if re.search(rf"(?m)^{re.escape(name)}:", latest.output)]
        if not others:
            raise error
        others = [name for name in others if name not in blamed] if blamed else []
        latest = run([source.main, *others], ())


def compile_program(source: Source, compile_: Compile) -> None:
    """Tries all its files first, so a tidy program costs one run of the compiler."""
    errors: dict[tuple[str, ...], CompileError] = {}

    def run(names: Sequence[str], flags: Sequence[str]) -> CompileError | None:
        attempt = (*names, *flags)
        if attempt not in errors and (new := compile_(names, flags)):
            errors[attempt] = new
        return errors.get(attempt)

    language, others = source.language, _others(source)
    error = run([source.main, *others], ())
    if error is None:
        return
    if language.is_cpp:
        others += [name for name in source.files if name.endswith(".c")]
    if not others or "{sources}" not in language.compile:
        raise error
    retry = _without_java_strays if language.family == "java" else _without_blamed
    try:
        (_without_c_strays if language.is_c_family else retry)(source, others, error, run)
    except CompileError:
        for clash in errors.values():
            if re.search(_DEFINED_TWICE, clash.output):
                raise _unclear(source, others, clash) from None
        raise
