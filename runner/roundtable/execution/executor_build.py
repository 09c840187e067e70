"""Builds the executor, once for each version of its source."""

import os
import shutil
import zlib
from collections.abc import Callable
from pathlib import Path

from roundtable.execution.processes import Processes
from roundtable.support.cache import Cache
from roundtable.support.errors import JudgeError
from roundtable.support.files import digest, full_disk
from roundtable.support.paths import NATIVE


def executor_binary(cache: Cache, processes: Processes, notify: Callable[[str], None]) -> Path:
    def make(folder: Path) -> None:
        compiler = shutil.which("g++") or shutil.which("clang++")
        if compiler is None:
            raise JudgeError("g++ is not installed; on Debian or Ubuntu: sudo apt install g++")
        notify("building the executor, once")
        argv = compiler, "-std=c++20", "-O2", "-s", NATIVE / "main.cpp", "-o", folder / "executor"
        environment = os.environ | {"TMPDIR": str(folder)}
        # Static is smaller in memory, which every program's measured peak starts from.
        for linking in (["-static"], []):
            with processes.start([*argv, *linking], environment=environment) as process:
                said = process.communicate()[1].decode(errors="replace")
            if process.returncode == 0:
                return
        if full := full_disk(said, [folder]):
            raise full
        raise JudgeError(f"cannot build the executor (it needs g++ 11 or later):\n{said[-2000:]}")

    sources = [zlib.crc32(path.read_bytes()) for path in sorted(NATIVE.glob("*.?pp"))]
    return cache.obtain(digest("executor", os.uname().machine, sources), make) / "executor"
