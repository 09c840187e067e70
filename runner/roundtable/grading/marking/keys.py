"""The keys of stored results. A key changes with anything that could change its result."""

import functools
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Collection, Iterator
from pathlib import Path

from roundtable.building.known_languages import Language
from roundtable.building.program import BuildSettings
from roundtable.building.source import Source
from roundtable.building.tool_source import read_tool
from roundtable.building.tools import MissingTool
from roundtable.execution.executor_build import executor_library
from roundtable.judging.engine import Engine
from roundtable.judging.programs import build_tool
from roundtable.model.problem import Problem
from roundtable.support.files import children, digest, folder_digest, sha256
from roundtable.support.own_code import code_digest
from roundtable.support.paths import NATIVE, TEMPLATES

_RULE_PACKAGES = ("model", "execution", "building", "judging", "grading/marking")
_LARGEST_HASHED = 16 << 20


@functools.cache
def _rules() -> str:
    """This judge's own code, as far as it decides the result of a case."""
    executor = sorted(map(sha256, (NATIVE / "main.cpp", *executor_library())))
    return digest(code_digest(*_RULE_PACKAGES), executor)


def machine_key(engine: Engine, language: Language, settings: BuildSettings) -> str:
    """What this machine adds to a result. It goes by content, so like machines share a key."""
    try:
        programs = list(engine.builder.toolchain(language).programs.values())
    except MissingTool:
        return "missing"
    tools: list[object] = [sha256(Path(program)) for program in programs]
    if os.path.realpath(sys.executable) in programs:
        tools.append(sys.version)
    if language.is_c_family and programs:
        # The file may be a wrapper, such as ccache, that stays while the compiler changes.
        asked = [programs[0], "--version"]
        done = subprocess.run(asked, stdin=subprocess.DEVNULL, capture_output=True, check=False)
        tools += [done.stdout, *map(sha256, sorted(TEMPLATES.glob("*.hpp")))]
        tools += [sha256(Path(path)) for path in map(shutil.which, ("ld", "ld.gold")) if path]
    isolation = settings.sandbox and settings.sandbox._replace(hidden=())
    return digest(_rules(), tools, os.confstr("CS_GNU_LIBC_VERSION"), isolation)


def source_key(source: Source) -> str:
    return digest(source._replace(label="", doubt="", files=dict(sorted(source.files.items()))))


def _neighbours(folder: Path, words: set[bytes], ignored: Collection[Path]) -> Iterator[Path]:
    """The files in a folder, and in those below it that the words, or a module there, name."""
    entries = [path for path in children(folder) if path.resolve() not in ignored]
    files = [path for path in entries if path.is_file() and os.access(path, os.R_OK)]
    yield from files
    words = words.union(*(_words(path.read_bytes()) for path in files if path.suffix == ".py"))
    for path in entries:
        if _words(os.fsencode(path.name)) <= words and os.access(path, os.R_OK | os.X_OK):
            below = sorted(path.rglob("*")) if path.is_dir() else []
            yield from (
                file
                for file in below
                if file.is_file()
                and "__pycache__" not in file.parts
                and not any(place in ignored for place in (file.resolve(), *file.resolve().parents))
            )


def _words(text: bytes) -> set[bytes]:
    return set(re.findall(rb"\w+", text))


def _file_key(path: Path) -> object:
    stat = path.stat()
    return sha256(path) if stat.st_size <= _LARGEST_HASHED else (stat.st_size, stat.st_mtime_ns)


def _tool_key(engine: Engine, path: Path, ignored: Collection[Path]) -> str:
    """Nothing can tell which files a checker will open, so all those around it count."""
    build_tool(engine, path)  # a broken checker is one message, not one for every student
    source = read_tool(path, engine.languages)
    words = set().union(*map(_words, source.files.values()))
    around = () if path.is_dir() else _neighbours(path.parent, words, ignored)
    return digest(
        source.language,
        engine.builder.contents(source),
        machine_key(engine, source.language, BuildSettings()),
        [(str(file.relative_to(path.parent)), _file_key(file)) for file in around],
    )


def case_keys(engine: Engine, problem: Problem, ignored: Collection[Path]) -> list[str]:
    """`ignored` holds the real paths of what belongs to the class, not to a checker."""
    checking = problem.checking
    tests = {path.resolve() for case in problem.cases for path in (case.input, case.answer) if path}
    tools = [
        path and _tool_key(engine, path, {*ignored, *tests})
        for path in (checking.checker, checking.interactor)
    ]
    shared = digest(problem.limits, checking._replace(checker=None, interactor=None), tools)
    return [
        digest(
            shared,
            *(path and sha256(path) for path in (case.input, case.answer)),
            case.files and folder_digest(case.files),
            case._replace(name="", input=None, answer=None, sample=False, files=None),
        )
        for case in problem.cases
    ]
