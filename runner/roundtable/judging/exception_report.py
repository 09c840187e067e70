"""Reads the exception and its place out of a Python traceback or a Java stack trace."""

import re
from collections.abc import Collection
from pathlib import Path

from roundtable.support.display import printable

_PYTHON_FRAME = r'(?m)^  File "(.*)", line (\d+)'
_PYTHON_EXCEPTION = r"(?m)^[A-Za-z_][\w.]*(?::.*)?$"
_JAVA_FRAME = r"(?m)^\s+at .*\((.*):(\d+)\)$"
_JAVA_EXCEPTION = r'(?m)^Exception in thread "[^"]*" (.*)'


def read_exception(stderr: bytes, own_files: Collection[str]) -> str:
    """The place is the innermost in the user's own files. Nothing if no exception ended it."""
    report = printable(stderr)
    if java := re.search(_JAVA_EXCEPTION, report):
        exception, frames = java[1], re.findall(_JAVA_FRAME, report[java.end() :])
    elif calls := list(re.finditer(_PYTHON_FRAME, report)):
        python = re.search(_PYTHON_EXCEPTION, report[calls[-1].end() + 1 :])
        exception, frames = python[0] if python else "", [call.groups() for call in calls[::-1]]
    else:
        return ""
    by_name = {Path(name).name: name for name in own_files}
    for path, line in frames if exception else ():
        if name := by_name.get(Path(path).name):
            return f"{name}:{line}: {exception}"
    return exception
