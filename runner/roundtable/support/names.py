"""Sorting, matching and making names."""

import re

_WORD_AND_NUMBER = re.compile(r"([^0-9]*)([0-9]{0,300})")  # int() refuses thousands of digits


def natural_key(name: str) -> tuple[list[tuple[str, int]], str]:
    """Sorts 2 before 10."""
    parts = _WORD_AND_NUMBER.findall(name)
    return [(word.lower(), int(digits or -1)) for word, digits in parts], name


def match_key(name: str) -> str:
    """For matching names and headings, whatever their case, spacing and punctuation."""
    return re.sub(r"[\W_]", "", name).casefold()


def file_name(title: str) -> str:
    """A name for one file or folder that cannot lead anywhere else."""
    name = re.sub(r"[\W_]+", "-", title).strip("-")
    return name.encode()[:80].decode(errors="ignore") or "unnamed"


def unique_name(name: str, taken: set[str]) -> str:
    """Also on a file system that ignores case. It joins those that are taken."""
    candidate, number = name, 1
    while candidate.casefold() in taken:
        number += 1
        candidate = f"{name}-{number}"
    taken.add(candidate.casefold())
    return candidate
