"""Builds with CMake, in a folder of the cache, and runs the GoogleTest programs."""

import functools
import os
import re
import threading
from pathlib import Path

import bootstrap
from dev import tools
from dev.tools import CORES, Outcome

# CMake reads CXX only when it makes a build folder.
BUILD = tools.WORK / re.sub(r"[^\w+-]", "_", f"cmake-{os.environ.get('CXX') or 'c++'}")
SANITIZED_EXECUTOR = BUILD / "runner" / "native" / "executor_sanitized"
_one_build_at_a_time = threading.Lock()


def googletest_source() -> Path | None:
    """None if the machine has it installed."""
    if any(Path(prefix, "include", "gtest").is_dir() for prefix in ("/usr", "/usr/local")):
        return None
    unpacked = bootstrap.unpack_debian_package("googletest")
    if unpacked is None:
        raise SystemExit("selftest: install GoogleTest (gtest-devel, gtest or libgtest-dev)")
    return unpacked / "usr" / "src" / "googletest"


@functools.cache
def _configure() -> Outcome:
    tools.require("cmake", "ninja")
    googletest = f"-DGOOGLETEST_SOURCE={googletest_source() or ''}"
    return tools.capture("cmake", "--preset", "tests", "-B", BUILD, googletest)


def build(target: str) -> bool:
    """On every core, showing its progress."""
    configured = _configure()
    if not configured.passed:
        print(configured.output)
        return False
    return tools.call("cmake", "--build", BUILD, "-j", CORES, "--target", target)


def build_solution(problem: Path) -> Outcome:
    with _one_build_at_a_time:
        configured = _configure()
        if not configured.passed:
            return configured
        target = f"{problem.parent.name}-{problem.name}"
        return tools.capture("cmake", "--build", BUILD, "--target", target)


def run_tests() -> bool:
    options = "--progress", "--output-on-failure", "--no-tests=error"
    return build("tests") and tools.call("ctest", "--test-dir", BUILD, "-j", CORES, *options)


def run_library_in_each_standard() -> bool:
    return build("library_standards")
