"""Reads the fault and its place out of what a sanitizer or assertion printed."""

import re
from collections.abc import Collection
from pathlib import Path

from roundtable.support.display import printable

_FAULTS = (
    (r"runtime error: signed integer overflow: (.*)", r"signed overflow: \1"),
    (r"runtime error: index (\S+) out of bounds for type (.*)", r"index out of range: \1 in \2"),
    (r"runtime error: (.*)", r"\1"),
    (r"Assertion '__(?:n|pos) <=? (?:this->)?size\(\)' failed", "index out of range"),
    (r"Assertion '!(?:this->)?empty\(\)' failed", "the container is empty"),
    (r"instance of 'std::out_of_range'\s+what\(\):\s+(.*)", r"index out of range: \1"),
    (r"terminate called after throwing an instance of '(.*)'", r"uncaught exception \1"),
    (r"Assertion [`'](.*)' failed", r"failed assertion \1"),
    (r"AddressSanitizer: (\w+-buffer-\w+flow)", r"index out of range (\1)"),
    (r"AddressSanitizer: stack-overflow", "stack overflow: the recursion is too deep"),
    (r"AddressSanitizer: SEGV", "invalid memory access"),
    (r"AddressSanitizer: (?!ABRT|DEADLYSIGNAL)([\w-]+)", r"\1"),
)


def _place(report: str, own_files: Collection[str]) -> tuple[str, int] | None:
    """The first line of the user's own code that the report names."""
    for found in re.finditer(r"([^/\n]+?):(\d{1,9})(?!\d)", report):
        for name in own_files:
            if found[1] == Path(name).name or found[1].endswith(" " + Path(name).name):
                return name, int(found[2])
    return None


def read_report(stderr: bytes, own_files: Collection[str]) -> str:
    """The fault and its place; nothing if no sanitizer or assertion spoke."""
    report = printable(stderr)
    for pattern, wording in _FAULTS:
        if found := re.search(pattern, report):
            place = _place(report[report.rfind("\n", 0, found.start()) + 1 :], own_files)
            return (f"{place[0]}:{place[1]}: " if place else "") + found.expand(wording)
    return ""
