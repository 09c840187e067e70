"""Builds the executor and the matcher, once for each version of their source."""

import itertools
import os
import shutil
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from roundtable.execution.processes import Processes
from roundtable.support.cache import Cache
from roundtable.support.errors import JudgeError
from roundtable.support.files import digest, full_disk
from roundtable.support.paths import NATIVE

# Clang ignores the flags that it lacks.
_FLAGS = ("-std=c++20", "-O2", "-s", "-w", "-fwhole-program")
_MATCHER_FOLDER = "similarity"


class _Recipe(NamedTuple):
    name: str
    main: Path
    library: list[Path]
    flags: tuple[str, ...]


def executor_library() -> list[Path]:
    """The same rule as in native/CMakeLists.txt: every folder but the tests and the matcher's."""
    others = ("tests", _MATCHER_FOLDER)
    return sorted(path for path in NATIVE.glob("*/*.?pp") if path.parent.name not in others)


def _compilers() -> list[str]:
    """Every one on the PATH, since the first may be too old, or made for another system."""
    found: dict[str, str] = {}
    for name, folder in itertools.product(("g++", "clang++"), os.get_exec_path()):
        if path := shutil.which(name, path=folder):
            found.setdefault(os.path.realpath(path), path)
    return list(found.values())


def _prebuilt(name: str) -> Path:
    path = Path(name).absolute()
    if not (path.is_file() and os.access(path, os.X_OK)):
        raise JudgeError(f"ROUNDTABLE_EXECUTOR: {name} is not an executable file")
    return path


def executor_binary(cache: Cache, processes: Processes, notify: Callable[[str], None]) -> Path:
    if name := os.environ.get("ROUNDTABLE_EXECUTOR"):
        return _prebuilt(name)
    # The first verdict waits for this build. Most of its time would go into inlining code that
    # seldom runs, so the hot loop asks for inlining by itself.
    flags = (*_FLAGS, "-finline-limit=8")
    recipe = _Recipe("executor", NATIVE / "main.cpp", executor_library(), flags)
    return _built(recipe, cache, processes, notify)


def matcher_binary(cache: Cache, processes: Processes, notify: Callable[[str], None]) -> Path:
    library = sorted((NATIVE / _MATCHER_FOLDER).glob("*.?pp"))
    recipe = _Recipe("matcher", NATIVE / "matcher_main.cpp", library, _FLAGS)
    return _built(recipe, cache, processes, notify)


def _built(
    recipe: _Recipe, cache: Cache, processes: Processes, notify: Callable[[str], None]
) -> Path:
    name, main, library, flags = recipe

    def make(folder: Path) -> None:
        compilers = _compilers()
        if not compilers:
            raise JudgeError("g++ is not installed; on Debian or Ubuntu: sudo apt install g++")
        notify(f"building the {name}, once")
        # As one unit, so that the standard headers are read once.
        unit = [f"--include={path}" for path in library if path.suffix == ".cpp"]
        words = [*flags, f"-I{NATIVE}", *unit, str(main), "-o", f"{folder}/{name}"]
        environment = os.environ | {"TMPDIR": str(folder)}
        complaints = {}
        # Static is smaller in memory, which every program's measured peak starts from.
        for compiler, linking in itertools.product(compilers, (["-static"], [])):
            with processes.start([compiler, *words, *linking], environment=environment) as process:
                complaints[compiler] = said = process.communicate()[1].decode(errors="replace")
            if process.returncode == 0:
                return
            if full := full_disk(said, [folder]):
                raise full
        raise JudgeError(
            f"cannot build the {name} (it needs g++ 11 or later) with {compilers[0]}:\n"
            + complaints[compilers[0]][-2000:]
        )

    sources = [zlib.crc32(path.read_bytes()) for path in (main, *library)]
    return cache.obtain(digest(name, os.uname().machine, flags, sources), make) / name
