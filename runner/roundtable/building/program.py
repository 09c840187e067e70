"""How to build a program, and how to start it once it is built."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from roundtable.building.known_languages import YOUNG_HEAP_MIB, Language
from roundtable.execution.executor import Command, Isolation
from roundtable.execution.sandbox import SandboxPolicy
from roundtable.model.problem import Limits
from roundtable.support.errors import JudgeError

COMPILE_SECONDS = 30.0
COMPILE_MEMORY_MIB = 2048


class CompileError(JudgeError):
    """A judge error for a problem's own tools; callers turn it into CE for a solution."""

    def __init__(self, label: str, output: str) -> None:
        super().__init__(f"{label} does not compile:\n{output}")
        self.label = label
        self.output = output


class CompileTimedOut(JudgeError):
    """The compiler ran out of wall time but not of CPU time, so the machine may be to blame."""


class BuildSettings(NamedTuple):
    """How to build. All but the last two apply to C and C++ alone."""

    flags: tuple[str, ...] = ()
    static: bool = False
    standalone: bool = False  # no headers but the system's, and those under `include`
    include: tuple[Path, ...] = ()
    # opening: bits/stdc++.h or toolkit.hpp, if that comes first. recurring: also the whole opening,
    # once it has been seen twice. forced: put bits/stdc++.h before the source. Or never.
    precompile: str = "opening"
    sanitized: bool = False
    seconds: float = 0  # of CPU time; the builder's own limit unless given
    sandbox: SandboxPolicy | None = None


SANITIZED = BuildSettings(
    (
        "-O0",
        "-g1",
        "-fsanitize=address,undefined",
        "-fno-sanitize-recover=all",
        "-D_GLIBCXX_ASSERTIONS",
    ),
    sanitized=True,
)


def sanitized(settings: BuildSettings) -> BuildSettings:
    return settings._replace(flags=(*settings.flags, *SANITIZED.flags), sanitized=True)


def wall_seconds(cpu_seconds: float) -> float:
    return cpu_seconds * 1.5 + 0.5


def compile_wall_seconds(cpu_seconds: float) -> float:
    """Only for a compiler that hangs, so far beyond what a busy machine needs."""
    return cpu_seconds * 10 + 60


def expand(words: Iterable[str], values: Mapping[str, str]) -> tuple[str, ...]:
    return tuple(re.sub(r"\{(\w+)\}", lambda m: values.get(m[1], m[0]), word) for word in words)


class Program(NamedTuple):
    """Something that runs. The command still has the memory limit to be filled in."""

    language: Language
    argv: tuple[str, ...]
    environment: tuple[str, ...]
    isolation: Isolation | None
    sanitized: bool

    def command(self, limits: Limits) -> Command:
        values = {"memory": str(limits.memory), "stack": str(min(limits.memory, 1024))}
        values["half_stack_kib"] = str(min(limits.memory, 1024) * 512)
        values["heap"] = str(limits.memory + YOUNG_HEAP_MIB)
        seconds, memory = limits.time, limits.memory + self.language.extra_memory
        environment = expand(self.environment, values)
        if self.sanitized:
            seconds, memory = seconds * 10, memory * 4 + 512
            environment += ("ASAN_OPTIONS=detect_leaks=0:handle_abort=1",)
        return Command(
            expand(self.argv, values),
            environment,
            cpu_ms=round(seconds * 1000),
            wall_ms=round(wall_seconds(seconds) * 1000),
            memory_kib=memory << 10,
            output_bytes=limits.output << 20,
            stderr_bytes=8192 if self.sanitized else 2048,
        )
