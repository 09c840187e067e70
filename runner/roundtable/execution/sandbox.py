"""Decides which files an isolated program may see. The executor enforces it."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from roundtable.execution.executor import Command, Executor, Isolation, Job
from roundtable.model.verdict import Verdict
from roundtable.support.errors import JudgeError

_SYSTEM = (
    *("/usr/bin", "/usr/include", "/usr/lib", "/usr/lib64", "/usr/libexec"),
    *("/usr/local/include", "/usr/local/lib", "/usr/share/zoneinfo"),
    *("/bin", "/lib", "/lib64", "/etc/ld.so.cache", "/etc/alternatives"),
    *("/sys/devices/system/cpu/online", "/sys/devices/system/cpu/possible"),  # the number of cores
)
_LISTENER_TAKEN = (
    "another program holds the only seccomp listener, as WSL2 does with mirrored networking. "
    "There, set networkingMode=nat in .wslconfig and run `wsl --shutdown`; "
    "elsewhere, start the judge outside that program or container"
)


def _around(path: Path, hidden: Iterable[Path]) -> Iterator[Path]:
    """The path, or if something hidden lies inside it, everything else that does."""
    real = path.resolve()
    inside = [secret for secret in hidden if secret.is_relative_to(real)]
    if not inside:
        yield path
    elif real not in inside:
        for child in path.iterdir():
            if child.exists() and (not child.is_symlink() or child.resolve().is_relative_to(real)):
                yield from _around(child, inside)


class SandboxPolicy(NamedTuple):
    namespaces: bool
    hidden: tuple[Path, ...]  # kept out of sight even if they lie among a compiler's files
    second_user: bool = False  # only file modes keep them out of sight

    def isolation(self, tools: Iterable[Path], own: Iterable[Path]) -> Isolation:
        shared = [path for path in (*map(Path, _SYSTEM), *tools) if path.exists()]
        readable = [part for path in shared for part in _around(path, self.hidden)]
        paths = tuple(dict.fromkeys(map(str, (*readable, *own))))
        return Isolation(self.namespaces, paths, second_user=self.second_user)


def open_second_user(executor: Executor, hidden: Iterable[Path]) -> SandboxPolicy:
    """Proves that the second user is kept from each of these, or says why not."""
    if os.geteuid() != 0:
        raise JudgeError("--second-user needs root, as in a container")
    sandbox = SandboxPolicy(False, (), second_user=True)
    for path in map(Path.resolve, hidden):
        command = Command(("/bin/sh", "-c", 'test ! -r "$0" && test ! -x "$0"', str(path)))
        trial = executor.run_one(command, Job(), sandbox.isolation([], []))
        if trial.status == 1:
            raise JudgeError(f"{path}: other users can read it; run chmod go-rwx on it")
        if trial.verdict != Verdict.AC:
            raise JudgeError(f"cannot run programs as a second user: {trial.message}")
    return sandbox


def open_sandbox(executor: Executor, hidden: Iterable[Path]) -> SandboxPolicy:
    """Proves that isolation works here, or says why not."""
    found = executor.probe()
    namespaces = found["namespaces"] and not os.environ.get("ROUNDTABLE_NO_NAMESPACES")
    sandbox = SandboxPolicy(namespaces, tuple(path.resolve() for path in hidden))
    try:
        if not found["landlock"]:
            raise JudgeError("this kernel has no Landlock (Linux 5.13 or later, landlock in lsm=)")
        trial = executor.run_one(Command(("/bin/true",)), Job(), sandbox.isolation([], []))
        if trial.verdict != Verdict.AC:
            raise JudgeError(f"a trial run failed: {trial.message}")
    except JudgeError as error:
        cause = _LISTENER_TAKEN if "seccomp listener taken" in str(error) else error
        raise JudgeError(f"cannot isolate programs: {cause}") from None
    return sandbox
