"""Reads and builds the programs that belong to a problem, or are judged on it."""

from pathlib import Path

from roundtable.building.program import Flavor, Program
from roundtable.building.source import Source, assemble, has_main, read_source
from roundtable.building.table import Language
from roundtable.cpp.markers import driver_of
from roundtable.engine import Engine
from roundtable.errors import JudgeError
from roundtable.executor import Job
from roundtable.files import walk
from roundtable.model import Problem, Verdict
from roundtable.text import decode, printable, read_bytes, read_text

# LeetCode compiles a solution after these lines.
LEETCODE_PRELUDE = "#include <bits/stdc++.h>\nusing namespace std;\n#line 1\n"


class ProgramFailed(JudgeError):
    """A trusted program did, as opposed to the machine that it ran on."""


def build_tool(engine: Engine, path: Path, static: bool = False) -> Program:
    """A generator, validator, checker or interactor."""
    return engine.builder.build(read_source(path, engine.languages), Flavor(static=static))


def read_solution(
    engine: Engine, problem: Problem, path: Path, language: Language | None = None
) -> Source:
    return complete(engine, problem, read_source(path, engine.languages, language))


def build_solution(
    engine: Engine, problem: Problem, path: Path, flavor: Flavor = Flavor()
) -> Program:
    return engine.builder.build(read_solution(engine, problem, path), flavor)


def complete(engine: Engine, problem: Problem, source: Source) -> Source:
    """Adds what the problem supplies: a driver for a lone function, or a package's own files."""
    if problem.included:
        source = _with_included(engine, source, problem.included)
    if not (problem.about.signature and problem.solution and source.language.is_cpp):
        return source
    prelude = LEETCODE_PRELUDE if problem.about.judge == "LeetCode" else ""
    if has_main(source.language, source.text):
        return source
    driver = driver_of(read_text(problem.solution))
    return source.with_text(f'{prelude}{source.text}\n#line 1 "driver"\n{driver}')


def _with_included(engine: Engine, source: Source, included: Path) -> Source:
    code = {"python": "python3", "clang": "cpp"}.get(source.language.key, source.language.key)
    folder = included / code if (included / code).is_dir() else included / "default"
    extra = {str(path.relative_to(folder)): read_bytes(path) for path in walk(folder)}
    if not extra:
        return source
    starts = [
        name
        for name, content in extra.items()
        if engine.languages.of_file(name)
        and (Path(name).stem.lower() == "main" or has_main(source.language, decode(content)))
    ]
    main = starts[0] if starts else source.main
    return assemble(
        source.label, {**source.files, **extra}, engine.languages, source.language, main
    )


def produce(engine: Engine, role: str, program: Program, job: Job) -> None:
    """Runs a trusted program for the output that the job saves."""
    run = engine.executor.run_one(program.command(), job)
    if run.verdict != Verdict.AC:
        raise ProgramFailed(f"{role} failed: {run.message}\n{printable(run.stderr)}".strip())
