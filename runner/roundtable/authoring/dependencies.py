"""All that the verification of a problem depends on."""

import os
from collections.abc import Iterator
from pathlib import Path

from roundtable.building import headers
from roundtable.building.cpp.markers import unpaste_templates
from roundtable.building.known_languages import Language
from roundtable.building.tools import MissingTool
from roundtable.judging.engine import Engine
from roundtable.model.problem import Problem
from roundtable.support.files import children, digest, sha256
from roundtable.support.own_code import code_digest
from roundtable.support.paths import TEMPLATES, TOOLKIT
from roundtable.support.text import LARGEST_TEXT_FILE, stated_encoding

_VERIFYING = ("authoring", "building", "execution", "judging", "loaders", "model", "support")


def _files(folder: Path, outer: tuple[Path, ...] = ()) -> Iterator[Path]:
    """Through links too, which packages use to share cases and validators."""
    real = folder.resolve()
    for path in () if real in outer else children(folder):
        if path.is_dir():
            yield from _files(path, (*outer, real))
        elif path.is_file():
            yield path


def _programs(engine: Engine, files: list[Path]) -> dict[Path, Language]:
    return {path: language for path in files if (language := engine.languages.of_file(path.name))}


def _headers(programs: dict[Path, Language]) -> headers.Reachable:
    """A pasted template counts as included, since it must equal the library's."""
    texts = []
    folders = {TEMPLATES, TOOLKIT}
    for path, language in programs.items():
        if language.is_c_family:
            with path.open("rb") as file:
                text = os.fsdecode(file.read(LARGEST_TEXT_FILE))
            texts.append(os.fsencode(unpaste_templates(text)))
            folders |= {path.parent, *headers.search_path(language.compile)}
    return headers.reachable(texts, sorted(folders))


def headers_used(engine: Engine, folder: Path) -> list[Path]:
    return list(map(Path, _headers(_programs(engine, list(_files(folder)))).headers))


def _toolchain(engine: Engine, language: Language) -> object:
    try:
        return language, engine.builder.toolchain(language).identity
    except MissingTool:
        return language, None


def fingerprint(engine: Engine, problem: Problem) -> str | None:
    """None where a macro names a header, so that we cannot know. A moved folder keeps its own."""
    files = list(_files(problem.path))
    programs = _programs(engine, files)
    reached = _headers(programs)
    if not reached.complete:
        return None
    return digest(
        "verified",
        problem.name,
        problem.limits,
        problem.checking.full_points,
        stated_encoding(),
        [(str(path.relative_to(problem.path)), sha256(path)) for path in files],
        sorted((os.path.basename(path), text) for path, text in reached.headers.items()),
        [_toolchain(engine, language) for language in sorted(set(programs.values()))],
        code_digest(*_VERIFYING),
        sha256(engine.executor_binary()),
    )
