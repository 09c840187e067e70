"""Finds the class to start among those that javac wrote."""

import contextlib
import io
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from roundtable.building import java
from roundtable.building.entry_point import UnclearProgram
from roundtable.building.source import Source
from roundtable.support.errors import JudgeError

_SHORT_MAIN_SINCE = 25
_PUBLIC_STATIC = 0x9
_WITH_ARGUMENTS = b"([Ljava/lang/String;)V"
_TEXT, _LONG, _DOUBLE, _CLASS = 1, 5, 6, 7
_CONSTANT_BYTES = {_LONG: 8, _DOUBLE: 8, _CLASS: 2, 8: 2, 15: 3, 16: 2, 19: 2, 20: 2}  # else 4


class _Class(NamedTuple):
    name: str
    source_file: str
    has_main: bool
    has_classic_main: bool  # public static void main(String[])


def _read_class(content: bytes) -> _Class:
    """The layout is in chapter 4 of the Java Virtual Machine Specification."""
    stream = io.BytesIO(content[8:])

    def number(size: int = 2) -> int:
        return int.from_bytes(stream.read(size))

    constants: dict[int, bytes] = {}
    slots = iter(range(1, number()))
    for slot in slots:
        tag = number(1)
        constants[slot] = stream.read(number() if tag == _TEXT else _CONSTANT_BYTES.get(tag, 4))
        if tag in (_LONG, _DOUBLE):
            next(slots, None)

    def attributes() -> dict[bytes, bytes]:
        return {constants[number()]: stream.read(number(4)) for _ in range(number())}

    def members() -> Iterator[tuple[int, bytes, bytes]]:
        for _ in range(number()):
            yield number(), constants[number()], constants[number()]
            attributes()

    def text(reference: bytes) -> str:
        return constants.get(int.from_bytes(reference), b"").decode(errors="replace")

    _access, this, _parent = number(), number(), number()
    stream.read(2 * number())  # interfaces
    _fields, methods = list(members()), list(members())
    mains = [
        access & _PUBLIC_STATIC == _PUBLIC_STATIC and kind == _WITH_ARGUMENTS
        for access, name, kind in methods
        if name == b"main" and kind in (_WITH_ARGUMENTS, b"()V")
    ]
    source_file = text(attributes().get(b"SourceFile", b""))
    return _Class(text(constants[this]).replace("/", "."), source_file, bool(mains), any(mains))


def _classes(folder: Path) -> Iterator[_Class]:
    for path in sorted(folder.rglob("*.class")):
        with contextlib.suppress(KeyError, OSError):  # not one of javac's
            yield _read_class(path.read_bytes())


def _refuse_short_main(source: Source, compilers: Iterable[str]) -> None:
    """An old JDK is not the author's fault."""
    for release in (Path(compiler).parent.parent / "release" for compiler in compilers):
        found = release.is_file() and re.search(rb'JAVA_VERSION="(\d+)', release.read_bytes())
        if found and int(found[1]) < _SHORT_MAIN_SINCE:
            raise JudgeError(
                f"{source.label}: a main other than `public static void main(String[])` in a class "
                f"needs Java {_SHORT_MAIN_SINCE}, and this is {int(found[1])}; "
                "put a newer JDK first on the PATH"
            )


def check_classless(source: Source, compilers: Iterable[str]) -> None:
    """For a source that did not compile."""
    if java.is_classless(source.text):
        _refuse_short_main(source, compilers)


def usual_class(source: Source) -> str:
    return ".".join([*java.package(source.text), Path(source.main).stem])


def main_class(source: Source, folder: Path, compilers: Iterable[str]) -> str:
    """The class that is named like the main file, else the file's only one with a main."""
    file, usual = Path(source.main), usual_class(source)
    starts = [
        one
        for one in _classes(folder)
        if one.has_main
        and one.source_file in (file.name, "")
        and one.name.rpartition(".")[0] == usual.rpartition(".")[0]
    ]
    classic = [one for one in starts if one.has_classic_main]
    if not classic and starts:
        _refuse_short_main(source, compilers)
    if not starts or any(one.name == usual for one in starts):
        return usual
    names = [one.name for one in classic or starts]
    names = [name for name in names if name.rpartition(".")[2] == "Main"] or names
    if len(names) > 1:
        raise UnclearProgram(
            f"{source.label}: several classes could be the program: {', '.join(names)}; "
            "name the file after one"
        )
    return names[0]
