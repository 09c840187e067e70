"""Signs that a program works where it was written, but not the way that we build it."""

import re
from collections.abc import Iterator, Sequence
from pathlib import PurePath

from roundtable.building import beside
from roundtable.building.entry_point import could_start
from roundtable.building.source import Source


def _misspelt(source: Source, unused: Sequence[str]) -> Iterator[str]:
    """Windows and macOS ignore the case of a name, and Windows takes either slash."""
    present = {PurePath(name).name for name in (*source.files, *source.data, *unused)}
    folded = {name.casefold(): name for name in present}
    for text in sorted(beside.quoted_names(source.files.values())):
        name = re.split(r"[/\\]", text)[-1]
        if "." in name and name.casefold() in folded and (name not in present or "\\" in text):
            yield f"it asks for {text}, which on Linux is not {folded[name.casefold()]}"


def _needs_its_project(source: Source, handed_in_as: str, unused: Sequence[str]) -> Iterator[str]:
    language, folders = source.language, PurePath(handed_in_as).parent.parts
    if language.is_python and len(source.files) > 1:
        from roundtable.building import python

        if {name.split(".")[0] for name in python.imports(source.text)} & {"", *folders}:
            yield f"{source.main} imports from its own package, but was started as a script"
    if language.key == "rust" and any(
        PurePath(name).name == "lib.rs" for name in source.units()[1:]
    ):
        yield "lib.rs was not built as a crate of its own"
    if language.family == "java":
        for name in unused:
            if name.endswith((".jar", ".class")):
                stem = PurePath(name).stem
                missing = all(PurePath(file).stem != stem for file in source.files)
                if name.endswith(".jar") or (missing and f"{stem}." in source.text):
                    yield f"{name} was not on the class path"


def doubts(
    source: Source, handed_in_as: str, unused: Sequence[str], is_function: bool
) -> Iterator[str]:
    """`unused`: the programs and data that were handed in, and left out."""
    if is_function and len(source.units()) > 1:
        yield f"{source.main} was taken for the answer, but it could be {source.units()[1]}"
    if is_function and not source.language.is_cpp and not could_start(source.language, source.text):
        yield f"the problem can call a function only in C++, and this is {source.language.name}"
    rivals = [name for name in unused if PurePath(name).suffix in source.language.extensions]
    if rivals and not is_function and not could_start(source.language, source.text):
        yield f"{source.main} starts no program, and {rivals[0]} matches no problem"
    if unused or len(source.files) > 1 or source.data:
        yield from _misspelt(source, unused)
        yield from _needs_its_project(source, handed_in_as, unused)
