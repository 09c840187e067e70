"""What this machine has and lacks for judging."""

import resource
import subprocess
import sys
from collections.abc import Iterator
from typing import NamedTuple

from roundtable.building.known_languages import Language
from roundtable.building.tools import MissingTool
from roundtable.judging.engine import Engine
from roundtable.support import cache
from roundtable.support.display import count
from roundtable.support.errors import JudgeError


class Fact(NamedTuple):
    name: str
    ok: bool
    detail: str


def _language(engine: Engine, language: Language) -> Fact:
    try:
        programs = engine.builder.toolchain(language).programs
    except MissingTool as error:
        return Fact(language.key, False, str(error))
    for program in list(programs.values())[:1]:
        for asking in ("--version", "version"):
            done = subprocess.run(
                [program, asking], stdin=subprocess.DEVNULL, capture_output=True, check=False
            )
            if done.returncode == 0 and done.stdout:
                return Fact(
                    language.key, True, done.stdout.decode(errors="replace").splitlines()[0]
                )
    return Fact(language.key, True, language.name)


def _machine(engine: Engine) -> Iterator[Fact]:
    try:
        landlock = engine.executor.probe()["landlock"]
    except JudgeError as error:
        yield Fact("executor", False, str(error))
        return
    yield Fact("executor", True, f"{count(engine.jobs, 'core')}, Python {sys.version.split()[0]}")
    stack = resource.getrlimit(resource.RLIMIT_STACK)[1]
    if stack == resource.RLIM_INFINITY:
        yield Fact("stack", True, "as large as the memory limit")
    else:
        yield Fact(
            "stack",
            False,
            f"capped at {stack >> 20} MiB; raise the hard limit (ulimit -Hs)",
        )
    try:
        jailed = engine.sandbox([]).namespaces
        yield Fact("isolation", True, f"Landlock {landlock}, seccomp")
        without = "programs can learn which files exist; allow user namespaces"
        yield Fact(
            "namespaces", jailed, "a private root and bounded scratch space" if jailed else without
        )
    except JudgeError as error:
        yield Fact("isolation", False, f"{error}; grading needs --no-sandbox here")
    use = f"{engine.cache.size() >> 20} of {cache.size_limit() >> 20} MiB"
    yield Fact("cache", True, f"{use} in {engine.cache.root.parent}")


def facts(engine: Engine) -> list[Fact]:
    """The first says whether the judge can work at all."""
    languages = engine.languages.table.values()
    return [*_machine(engine), *engine.map(lambda one: _language(engine, one), languages)]
