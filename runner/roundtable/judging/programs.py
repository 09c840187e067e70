"""Reads and builds the programs that belong to a problem, or are judged on it."""

from pathlib import Path

from roundtable.building.cpp.markers import driver_of
from roundtable.building.entry_point import has_main
from roundtable.building.known_languages import Language
from roundtable.building.program import BuildSettings, Program
from roundtable.building.source import Source, assemble, is_header, read_source
from roundtable.building.tool_source import read_tool
from roundtable.judging import course_rules
from roundtable.judging.engine import Engine
from roundtable.model.problem import Problem, Rules
from roundtable.support.files import walk
from roundtable.support.paths import PROBLEMS
from roundtable.support.text import read_bytes, read_text

# LeetCode compiles a solution after these lines.
LEETCODE_PRELUDE = "#include <bits/stdc++.h>\nusing namespace std;\n#line 1\n"


def build_tool(engine: Engine, path: Path, static: bool = False) -> Program:
    """A generator, validator, checker or interactor."""
    return engine.builder.build(read_tool(path, engine.languages), BuildSettings(static=static))


def build_generator(engine: Engine, path: Path, static: bool = False) -> Program:
    """One of the collection runs a few times, so a quick build saves more than a quick run would.

    It is built as any tool if it is to run often, which `static` stands for, or is somebody else's.
    """
    if static or not path.is_relative_to(PROBLEMS):
        return build_tool(engine, path, static)
    return engine.builder.build(read_tool(path, engine.languages), BuildSettings(("-Og",)))


def read_solution(
    engine: Engine, problem: Problem, path: Path, language: Language | None = None
) -> Source:
    if language is None and is_header(path.name):
        start = course_rules.teachers_start(problem.rules, engine.languages)
        language = engine.languages.of_file(start) if start else None
    return complete(engine, problem, read_source(path, engine.languages, language))


def build_solution(
    engine: Engine, problem: Problem, path: Path, settings: BuildSettings = BuildSettings()
) -> Program:
    return engine.builder.build(read_solution(engine, problem, path), settings)


def complete(engine: Engine, problem: Problem, source: Source) -> Source:
    """Adds what the problem supplies: a driver for a lone function, or files and flags."""
    if problem.rules != Rules():
        source = course_rules.with_rules(source, problem.rules, engine.languages)
    if problem.package and problem.package.included:
        source = _with_included(engine, source, problem.package.included)
    if not (problem.about.signature and problem.programs.solution and source.language.is_cpp):
        return source
    prelude = LEETCODE_PRELUDE if problem.about.judge == "LeetCode" else ""
    if driver_of(source.text) and has_main(source.language, source.text):
        return source
    driver = f'\n#line 1 "driver"\n{driver_of(read_text(problem.programs.solution))}'
    if not has_main(source.language, source.text):
        return source.between(prelude, driver)
    # It may be a whole program, or the function with a test of its author's.
    before = "#define main leftover_main\n" + (prelude or "#line 1\n")
    return source._replace(driver=(before, "\n#undef main" + driver))


def _with_included(engine: Engine, source: Source, included: Path) -> Source:
    code = {"python": "python3", "clang": "cpp"}.get(source.language.key, source.language.key)
    folder = included / code if (included / code).is_dir() else included / "default"
    extra = {str(path.relative_to(folder)): read_bytes(path) for path in walk(folder)}
    if not extra:
        return source
    main = course_rules.starting_file(extra, engine.languages) or source.main
    whole = assemble(
        source.label, source.on_disk() | extra, engine.languages, main, source.language
    )
    return whole._replace(doubt=source.doubt)
