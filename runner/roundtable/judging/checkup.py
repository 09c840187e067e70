"""What this machine has and lacks for judging."""

import contextlib
import itertools
import os
import resource
import subprocess
import sys
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from roundtable.building.known_languages import Language
from roundtable.building.program import BuildSettings
from roundtable.building.source import empty_program
from roundtable.building.tools import MissingTool
from roundtable.execution.sandbox import SandboxPolicy
from roundtable.judging.engine import Engine
from roundtable.judging.running import run_tool
from roundtable.model.problem import Case
from roundtable.support import cache
from roundtable.support.display import count, printable
from roundtable.support.errors import JudgeError

_PATIENCE = 120.0  # seconds; Go first has to build its own library
_LONGEST_FAULT = 400


class Fact(NamedTuple):
    name: str
    ok: bool
    detail: str


def _version(language: Language, programs: Iterable[str]) -> str:
    for program, asking in itertools.product(list(programs)[:1], ("--version", "version")):
        done = subprocess.run(
            [program, asking], stdin=subprocess.DEVNULL, capture_output=True, check=False
        )
        if done.returncode == 0 and done.stdout:
            return printable(done.stdout).splitlines()[0]
    return language.name


def _fault(engine: Engine, language: Language, sandbox: SandboxPolicy | None) -> str:
    """Why an empty program cannot be built and run; nothing if it can."""
    # An earlier build would say nothing of today's machine.
    source = empty_program(language)._replace(data={"unique.txt": os.urandom(8)})
    settings = BuildSettings(static=sandbox is not None, seconds=_PATIENCE, sandbox=sandbox)
    try:
        program = engine.builder.build(source, settings)
        [run] = run_tool(engine, program, [Case("empty")])
    except JudgeError as error:
        return " ".join(str(error).split())[:_LONGEST_FAULT]
    if not run.failed:
        return ""
    refused = f", and was refused {run.refused}" if run.refused else ""
    said = " ".join(printable(run.stderr).split())
    return f"an empty program fails ({run.message}{refused}) {said}".strip()[:_LONGEST_FAULT]


def _language(engine: Engine, language: Language, sandbox: SandboxPolicy | None) -> Fact:
    try:
        programs = engine.builder.toolchain(language).programs.values()
    except MissingTool as error:
        return Fact(language.key, False, str(error))
    version = _version(language, programs)
    if not language.example:
        return Fact(language.key, True, f"{version}; not tried, as it has no `example`")
    fault = _fault(engine, language, sandbox)
    if not fault:
        return Fact(language.key, True, version)
    tools = " and ".join(programs) or language.name
    if sandbox and not _fault(engine, language, None):
        cure = (
            f"only isolation stops {tools}: list the folders that it needs under `readable` "
            "in languages.yaml, or grade with --no-sandbox"
        )
    else:
        cure = f"repair {tools}, or put another first on the PATH"
        cure += f" (on Debian or Ubuntu: {language.install})" if language.install else ""
    return Fact(language.key, False, f"{fault}; {cure}")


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
        without = "programs can learn which files exist, and /tmp is limited; allow user namespaces"
        yield Fact(
            "namespaces", jailed, "a private root and bounded scratch space" if jailed else without
        )
    except JudgeError as error:
        yield Fact("isolation", False, f"{error}; grading needs --no-sandbox here")
    use = f"{engine.cache.size() >> 20} of {cache.size_limit() >> 20} MiB"
    yield Fact("cache", True, f"{use} in {engine.cache.root.parent}")


def facts(engine: Engine) -> list[Fact]:
    """The first says whether the judge can work at all."""
    machine = list(_machine(engine))
    if not machine[0].ok:
        return machine
    sandbox = None
    with contextlib.suppress(JudgeError):  # which the machine's facts name
        sandbox = engine.sandbox([])
    languages = engine.languages.table.values()
    return [*machine, *engine.map(lambda one: _language(engine, one, sandbox), languages)]
