import argparse
import resource
import subprocess
import sys
from collections.abc import Iterator
from typing import NamedTuple

from roundtable.building import cache
from roundtable.building.table import Language
from roundtable.building.tools import MissingTool
from roundtable.engine import Engine
from roundtable.errors import JudgeError
from roundtable.reports.console import Console, outcome
from roundtable.sandbox import open_sandbox
from roundtable.text import count


class _Fact(NamedTuple):
    name: str
    ok: bool
    detail: str


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Exits with 1 only if the judge cannot work at all."


def _language(engine: Engine, language: Language) -> _Fact:
    try:
        programs = engine.builder.toolchain(language).programs
    except MissingTool as error:
        return _Fact(language.key, False, str(error))
    for program in list(programs.values())[:1]:
        for asking in ("--version", "version"):
            done = subprocess.run(
                [program, asking], stdin=subprocess.DEVNULL, capture_output=True, check=False
            )
            if done.returncode == 0 and done.stdout:
                return _Fact(
                    language.key, True, done.stdout.decode(errors="replace").splitlines()[0]
                )
    return _Fact(language.key, True, language.name)


def _machine(engine: Engine) -> Iterator[_Fact]:
    try:
        landlock = engine.executor.probe()["landlock"]
    except JudgeError as error:
        yield _Fact("executor", False, str(error))
        return
    yield _Fact("executor", True, f"{count(engine.jobs, 'core')}, Python {sys.version.split()[0]}")
    stack = resource.getrlimit(resource.RLIMIT_STACK)[1]
    if stack == resource.RLIM_INFINITY:
        yield _Fact("stack", True, "as large as the memory limit")
    else:
        yield _Fact(
            "stack",
            False,
            f"capped at {stack >> 20} MiB; raise the hard limit (ulimit -Hs)",
        )
    try:
        jailed = open_sandbox(engine.executor, []).namespaces
        yield _Fact("isolation", True, f"Landlock {landlock}, seccomp")
        without = "programs can learn which files exist; allow user namespaces"
        yield _Fact(
            "namespaces", jailed, "a private root and bounded scratch space" if jailed else without
        )
    except JudgeError as error:
        yield _Fact("isolation", False, f"{error}; grading needs --no-sandbox here")
    use = f"{engine.cache.size() >> 20} of {cache.size_limit() >> 20} MiB"
    yield _Fact("cache", True, f"{use} in {engine.cache.root.parent}")


def run(args: argparse.Namespace, engine: Engine, console: Console) -> int:
    machine = list(_machine(engine))
    facts = [
        *machine,
        *engine.map(lambda language: _language(engine, language), engine.languages.table.values()),
    ]
    if args.json:
        console.json({"checks": [fact._asdict() for fact in facts]})
    for fact in () if args.json else facts:
        console.line(outcome("ok" if fact.ok else "missing", 8), f"{fact.name:<11}{fact.detail}")
    return int(not machine[0].ok)
