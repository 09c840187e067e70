"""Builds the executor, once for each version of its source."""

import os
import shutil
import subprocess
import zlib
from collections.abc import Callable
from pathlib import Path

from roundtable.building.cache import Cache
from roundtable.errors import JudgeError
from roundtable.files import digest
from roundtable.paths import NATIVE


def executor_binary(cache: Cache, notify: Callable[[str], None]) -> Path:

    sources = [zlib.crc32(path.read_bytes()) for path in sorted(NATIVE.glob("*.?pp"))]

    def make(folder: Path) -> None:
        compiler = shutil.which("g++") or shutil.which("clang++")
        if compiler is None:
            raise JudgeError("g++ is not installed; on Debian or Ubuntu: sudo apt install g++")
        notify("building the executor, once")
        command = [compiler, "-std=c++20", "-O2", "-s", str(NATIVE / "main.cpp"), "-o", "executor"]
        # Static is smaller in memory, which every program's measured peak starts from.
        for linking in (["-static"], []):
            status, said = _compile(command + linking, folder)
            if status == 0:
                return
        raise JudgeError(f"cannot build the executor (it needs g++ 11 or later):\n{said[-2000:]}")

    return cache.obtain(digest("executor", os.uname().machine, sources), make) / "executor"


def _compile(command: list[str], folder: Path) -> tuple[int, str]:
    done = subprocess.run(
        command,
        cwd=folder,
        env=os.environ | {"TMPDIR": str(folder)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=False,
    )
    if done.returncode < 0:
        raise KeyboardInterrupt
    return done.returncode, done.stderr.decode(errors="replace")
