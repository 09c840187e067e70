"""Runs the runner's tests."""

import sys

from dev import cmake, tools

_PYTEST = (sys.executable, "-m", "pytest", "-q", "-rsfE", "-p", "no:cacheprovider")
# One more than the cores, since many tests wait for a program to run out of time.
_EVERY_CORE = ("-n", tools.CORES + 1, "--dist", "worksteal")


def run_all() -> bool:
    return tools.call(*_PYTEST, *_EVERY_CORE)


def run_verdicts_sanitized() -> bool:
    variables = {"ROUNDTABLE_EXECUTOR": str(cmake.SANITIZED_EXECUTOR)}
    return cmake.build("executor_sanitized") and tools.call(
        *_PYTEST, *_EVERY_CORE, "-m", "verdicts", variables=variables
    )
