"""Finds the modules and data that a program refers to, in the folder that it was read from."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from roundtable.building import headers, java
from roundtable.building.entry_point import has_main
from roundtable.building.saved_text import saved_text
from roundtable.building.source import Source, is_header
from roundtable.support.files import children
from roundtable.support.text import LARGEST_TEXT_FILE, UnreadableText, decode, read_bytes

_DEEPEST = 8
_LITERAL = r"""(?=["']([^"'\n\0]{1,200})["'])"""
# A file that stands in for stdin or stdout at home is no data.
_REDIRECTION = r"\bfreopen\s*\([^,]*|\bstd(?:in|out)\s*=\s*open\s*\([^,)]*"


def quoted_names(texts: Iterable[bytes]) -> set[str]:
    """Whatever stands between quotes, and so may name a file."""
    code = re.sub(_REDIRECTION, "", "\n".join(map(os.fsdecode, texts)))
    return set(re.findall(_LITERAL, code))


def is_named(file: str, quoted: Iterable[str]) -> bool:
    """Whether a program with these strings may open the file. It may put the name together."""
    path = Path(file)
    parts = {path.name, path.stem, *path.parent.parts}
    return any(
        not parts.isdisjoint(re.split(r"[/\\]+", text))
        or (path.suffix and re.search(rf"(?:^|[}}*]|%\w+){re.escape(path.suffix)}$", text))
        for text in quoted
    )


def _below(folder: Path, wanted: Callable[[str], bool], depth: int = 0) -> Iterator[Path]:
    """The files whose names, and whose folders' names, are all wanted."""
    for path in children(folder) if depth < _DEEPEST and os.access(folder, os.R_OK) else ():
        if wanted(path.name):
            yield from _below(path, wanted, depth + 1) if path.is_dir() else [path]


def _readable(path: Path) -> bool:
    return path.is_file() and os.access(path, os.R_OK) and path.stat().st_size <= LARGEST_TEXT_FILE


def data_files(source: Source) -> dict[str, bytes]:
    """Those that its strings name."""
    if source.origin is None:
        return {}
    parts = {part for text in quoted_names(source.files.values()) for part in text.split("/")}
    return {
        name: path.read_bytes()
        for path in _below(source.origin, parts.__contains__)
        if (name := str(path.relative_to(source.origin))) not in source.files
        and not is_header(name)
        and not (source.language.is_c_family and path.suffix in source.language.extensions)
        and _readable(path)
    }


def _module_words(source: Source, text: str) -> set[str]:
    if source.language.family == "java":
        return java.foreign_names(text)
    if source.language.is_python:
        from roundtable.building import python

        return {"__init__", *python.imported_words(text)}
    return {"mod", *re.findall(r"\w+", text)}


def _is_own(path: Path, root: Path, hidden: Sequence[Path] | None) -> bool:
    """An isolated program gets nothing through a link, nor from the problem's folder."""
    if hidden is None:
        return _readable(path)
    real, home = path.resolve(), root.resolve()
    secrets = [secret for secret in hidden if not home.is_relative_to(secret)]
    return (
        real.is_relative_to(home) and not any(map(real.is_relative_to, secrets)) and _readable(path)
    )


def modules(source: Source, hidden: Sequence[Path] | None = None) -> dict[str, bytes]:
    """All that Python, javac or rustc may ask for; they take only what they need."""
    language, root = source.language, source.origin
    if root is None or not (
        language.is_python or language.family == "java" or language.key == "rust"
    ):
        return {}
    if language.family == "java":
        package = java.package(source.text)
        if package and list(root.parts[-len(package) :]) == package:
            root = root.parents[len(package) - 1]
    # Most programs name none of their neighbours, and need no parser to show it.
    mentioned = set(re.findall(r"[\w$]+", source.text))
    if not any(path.stem in mentioned for path in _neighbours(source, root)):
        return {}
    found: dict[str, bytes] = {}
    words = _module_words(source, source.text)

    def is_word(name: str) -> bool:
        return Path(name).stem in words

    while new := [
        path
        for path in _below(root, is_word)
        if path.suffix == language.extensions[0]
        and str(path.relative_to(root)) not in {*found, *source.files}
        and _is_own(path, root, hidden)
    ]:
        for path in new:
            name = str(path.relative_to(root))
            try:
                text = saved_text(path.read_bytes(), name, language)
            except UnreadableText:  # the compiler objects, if it needs the file
                found[name] = path.read_bytes()
                continue
            found[name] = text.compiled
            words |= _module_words(source, text.clean.decode())
    return found


def _neighbours(source: Source, root: Path) -> Iterator[Path]:
    for path in children(root) if os.access(root, os.R_OK) else ():
        if path.name != source.main and path.suffix in ("", source.language.extensions[0]):
            yield path


def _helpers(
    source: Source, paths: Iterable[Path], hidden: Sequence[Path] | None
) -> dict[str, bytes]:
    """Those of the files that are not programs themselves."""
    assert source.origin
    own = {path: read_bytes(path) for path in paths if _is_own(path, source.origin, hidden)}
    return {
        str(path.relative_to(source.origin)): raw
        for path, raw in own.items()
        if not has_main(source.language, decode(raw, path))
    }


def with_units(source: Source, hidden: Sequence[Path] | None) -> Source:
    """For a file that does not build alone: with the rest of its Go package, or with the C and C++
    files that are named like its headers."""
    origin, language = source.origin, source.language
    if origin is None or len(source.files) > 1:
        return source
    if language.key == "go":
        words = set(re.findall(r"[\w-]+", source.text))
        paths = _below(origin, lambda name: name in words or name.endswith(".go"))
        module = [path for path in [origin / "go.mod"] if _is_own(path, origin, hidden)]
        data = {**source.data, **{path.name: path.read_bytes() for path in module}}
        helpers = _helpers(source, (path for path in paths if path.suffix == ".go"), hidden)
        return source.with_files(helpers)._replace(data=data) if helpers else source
    while language.is_c_family:
        wider = source.with_files(headers.own_headers(source))
        stems = [origin / name for name in wider.files if is_header(name)]
        paths = (path.with_suffix(suffix) for path in stems for suffix in language.extensions)
        wider = wider.with_files(_helpers(source, paths, hidden))
        if wider == source:
            break
        source = wider
    return source
