"""Tells which of several files starts the program."""

import re
from collections.abc import Mapping
from pathlib import PurePath
from typing import NamedTuple

from roundtable.building import java
from roundtable.building.cpp import lexer
from roundtable.building.known_languages import Language
from roundtable.building.languages import Languages
from roundtable.support.errors import JudgeError
from roundtable.support.text import decode

_USUAL_NAMES = ("main", "__main__", "solution")
_ASIDE = (
    r"(?i:(?:^|/)(?:tests?|build|out|bin|obj|dist)/|(?:^|[/_])tests?(?:[_.][^/]*)$)|Tests?\.\w+$"
)
_TEST_FRAMEWORK = (
    r"(?m)^[ \t]*(?:import|from|#[ \t]*include)\b.*\b"
    r"(?:unittest|pytest|junit|testng|gtest|catch2?|doctest\.h|unity|CUnit)\b"
)


class UnclearProgram(JudgeError):
    """The files hold no program in a known language, or several."""


class EntryPoint(NamedTuple):
    file: str
    rivals: tuple[str, ...] = ()  # less likely, but they could be meant

    @property
    def doubt(self) -> str:
        others = " or ".join(self.rivals)
        return others and f"{self.file} was taken for the program, but it could be {others}"


def has_main(language: Language, text: str) -> bool:
    if language.is_c_family:
        text = lexer.bare_code(text)
    elif language.family == "java":
        text = java.bare_code(text)
    return re.search(language.main, text) is not None


def could_start(language: Language, text: str) -> bool:
    if not language.is_python:
        return has_main(language, text)
    from roundtable.building import python

    return has_main(language, text) or python.is_script(text)


def is_aside(name: str) -> bool:
    """Named like a unit test, or like what a build leaves."""
    return re.search(_ASIDE, name) is not None


def uses(language: Language, text: str, files: Mapping[str, object]) -> set[str]:
    """The Python modules or Java classes among the files that the text refers to."""
    own = [name for name in files if PurePath(name).suffix in language.extensions]
    if own and language.is_python:
        from roundtable.building import python

        words = python.imported_words(text)
        return {name for name in own if python.module_name(name) in words}
    words = java.foreign_names(text) if own and language.family == "java" else set()
    return {name for name in own if PurePath(name).stem in words}


def _is_usual(name: str) -> bool:
    return PurePath(name).stem.lower() in _USUAL_NAMES


def named_main(files: Mapping[str, bytes], entrypoint: str) -> EntryPoint:
    """The entry point is a file's name, or that of a Java or Kotlin class."""
    if entrypoint in files:
        return EntryPoint(entrypoint)
    wanted = entrypoint.rpartition(".")[2]
    for name, raw in sorted(files.items()):
        path = PurePath(name)
        in_java = path.suffix == ".java" and wanted in java.top_level_types(decode(raw, name))
        if in_java or (path.suffix == ".kt" and wanted.lower() == f"{path.stem.lower()}kt"):
            return EntryPoint(name)
    raise JudgeError(f"the entrypoint {entrypoint} is none of {', '.join(sorted(files))}")


def choose_main(files: Mapping[str, bytes], languages: Languages) -> EntryPoint:
    spoken = {name: found for name in files if (found := languages.of_file(name))}
    if not spoken:
        raise UnclearProgram("no source file in a known language")
    if len(spoken) == 1:
        return EntryPoint(next(iter(spoken)))
    texts = {name: decode(files[name], name) for name in spoken}
    tests = {name for name in spoken if is_aside(name) and re.search(_TEST_FRAMEWORK, texts[name])}
    possible = [
        name
        for name, language in spoken.items()
        if name not in tests
        and PurePath(name).stem != "__init__"
        and (_is_usual(name) or could_start(language, texts[name]))
    ]
    used = {
        name: uses(spoken[name], texts[name], spoken) - {name}
        for name in spoken
        if not is_aside(name)
    }
    modules = set().union(*used.values())

    def likelihood(name: str) -> tuple[bool, ...]:
        language = spoken[name]
        starts = has_main(language, texts[name])
        script = language.is_python  # which starts without any main
        return (
            starts or script,
            not is_aside(name),
            name not in modules,
            starts,
            script and _is_usual(name) and not starts,
        )

    ranks = {name: likelihood(name) for name in possible or spoken.keys() - tests or spoken}
    best = sorted(name for name, rank in ranks.items() if rank == max(ranks.values()))
    if len(best) > 1:
        raise UnclearProgram(f"several files could be the program: {', '.join(best)}")
    [main] = best
    helpers = used.get(main, set()) if _is_usual(main) else set()
    rivals = [
        name
        for name in possible
        if texts[name] != texts[main]
        and name not in helpers
        and (name not in modules or has_main(spoken[name], texts[name]))
    ]
    return EntryPoint(main, tuple(sorted(rivals)))
