"""Keeps the copies of the library's headers in programs up to date."""

from collections.abc import Iterable
from pathlib import Path

from roundtable.building.cpp import markers
from roundtable.building.cpp.inline import refresh_templates
from roundtable.support import files
from roundtable.support.text import read_text


def holding_copies(problem_folder: Path) -> list[Path]:
    """Its programs with a pasted template. Not those in wrong/: their mistake may be in it."""
    programs = (*problem_folder.glob("*.cpp"), *problem_folder.glob("approaches/*.cpp"))
    return sorted(path for path in programs if markers.pasted_templates(read_text(path)))


def refresh(programs: Iterable[Path]) -> list[Path]:
    """Gives the files that it changed. Changes none if one cannot be refreshed."""
    stale = {}
    for path in programs:
        old = read_text(path)
        if (new := refresh_templates(old, str(path))) != old:
            stale[path] = new
    for path, text in stale.items():
        files.replace(path, text)
    return list(stale)
