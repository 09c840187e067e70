"""A program in memory: its text, and the files that go with it."""

import codecs
import hashlib
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from roundtable.building import java
from roundtable.building.entry_point import UnclearProgram, choose_main, named_main
from roundtable.building.known_languages import Language
from roundtable.building.languages import Languages
from roundtable.building.renamed import restore_names
from roundtable.building.saved_text import saved_text
from roundtable.support.files import walk
from roundtable.support.paths import shown
from roundtable.support.text import decode, read_bytes

HEADER_SUFFIXES = (".h", ".hh", ".hpp", ".hxx", ".h++", ".inl", ".ipp", ".tpp", ".tcc", ".inc")
BUILD_FOLDERS = r"CMakeFiles|cmake-build-.*|node_modules|site-packages|venv|target"
_MOST_FILES = 500
# A validator of a Kattis package may be a folder with these two scripts.
_SCRIPTS = Language(
    "scripts",
    "build and run scripts",
    (),
    ("sh", "-c", "if [ -f build ]; then chmod +x build && ./build; fi && chmod +x run"),
    ("{folder}/run",),
)
_NONE: Mapping[str, bytes] = {}


class Source(NamedTuple):
    label: str
    language: Language
    files: Mapping[str, bytes]  # sources and headers, as UTF-8 with LF line ends
    main: str
    origin: Path | None = None  # where its own headers and modules are
    saved: Mapping[str, bytes] = _NONE  # what the compiler gets in place of some of `files`
    data: Mapping[str, bytes] = _NONE  # lies beside them, for the program or its compiler to open
    driver: tuple[str, str] | None = None  # what goes around the text if its main is a leftover
    starts_among_data: bool = False  # else its working folder is empty
    doubt: str = ""  # why a failure may come from our choice of files

    @property
    def text(self) -> str:
        return self.files[self.main].decode()

    def with_text(self, text: str) -> "Source":
        saved = {name: raw for name, raw in self.saved.items() if name != self.main}
        return self._replace(files={**self.files, self.main: text.encode()}, saved=saved)

    def between(self, before: str, after: str) -> "Source":
        """With more text around that of the main file."""
        longer = self.with_text(before + self.text + after)
        if self.main not in self.saved:
            return longer
        raw = before.encode() + self.saved[self.main].removeprefix(codecs.BOM_UTF8) + after.encode()
        return longer._replace(saved={**self.saved, self.main: raw})

    def with_files(self, more: Mapping[str, bytes]) -> "Source":
        """With these sources and headers too, unless it has them."""
        new = {
            name: saved_text(raw, name, self.language)
            for name, raw in more.items()
            if name not in self.files
        }
        saved = {name: text.compiled for name, text in new.items() if text.compiled != text.clean}
        files = {name: text.clean for name, text in new.items()}
        return self._replace(files={**self.files, **files}, saved={**self.saved, **saved})

    def on_disk(self) -> dict[str, bytes]:
        """What the build folder starts with."""
        return {**self.data, **self.files, **self.saved}

    def in_other_encodings(self) -> list[str]:
        """The files whose strings may differ from those of their UTF-8 text."""

        def beyond_ascii(raw: bytes) -> list[bytes]:
            return re.findall(rb"[\x80-\xff]+", raw.removeprefix(codecs.BOM_UTF8))

        return sorted(
            name
            for name, raw in self.saved.items()
            if beyond_ascii(raw) != beyond_ascii(self.files[name])
        )

    def units(self) -> list[str]:
        """The files in its language, the main one first."""
        known = {extension.lower() for extension in self.language.extensions}
        others = [
            name for name in self.files if name != self.main and Path(name).suffix.lower() in known
        ]
        return [self.main, *sorted(others)]

    def particulars(self) -> tuple[object, ...]:
        """What its results depend on, beyond its text. Nothing, for an ordinary program."""
        raw = {**self.data, **{name: self.saved[name] for name in self.in_other_encodings()}}
        hashes = sorted((name, hashlib.sha256(raw[name]).hexdigest()) for name in raw)
        return (hashes, self.driver) if hashes or self.driver else ()


def empty_program(language: Language) -> Source:
    """For trying out a compiler and its runtime."""
    name = f"Main{language.extensions[0]}"
    label = f"an empty program in {language.name}"
    return Source(label, language, {name: language.example.encode()}, name)


def is_header(name: str) -> bool:
    return name.lower().endswith(HEADER_SUFFIXES)


def _compiler_name(name: str, text: bytes, language: Language) -> str:
    """Compilers insist on their own extension, and Java on the name of the public class."""
    path = Path(name)
    if is_header(name):  # it stands for a program whose main is still to be added
        return name
    if path.suffix not in language.extensions:
        lower = path.suffix.lower()
        path = path.with_suffix(lower if lower in language.extensions else language.extensions[0])
    if language.family == "java":
        if java.is_classless(text.decode()):
            return str(path if path.stem.isidentifier() else path.with_stem("Main"))
        path = path.with_stem(java.public_class(text.decode()) or path.stem)
    return str(path)


def assemble(
    label: str,
    files: Mapping[str, bytes],
    languages: Languages,
    main: str,
    language: Language | None = None,
) -> Source:
    """Sorts files into sources and data. The language is that of the main file, unless given."""
    language = language or languages.of_file(main)
    if language is None:
        known = sorted({other.extensions[0] for other in languages.table.values()})
        raise UnclearProgram(f"no language has this extension; known: {' '.join(known)}")
    clean: dict[str, bytes] = {}
    saved, data = {}, {}
    for name in (main, *sorted(files.keys() - {main})):
        spoken = languages.of_file(name)
        own = name == main or (spoken and spoken.extensions == language.extensions)
        if not (own or spoken or is_header(name)):
            data[name] = files[name]
            continue
        text = saved_text(files[name], name, language if own else spoken or language)
        new_name = _compiler_name(name, text.clean, language) if own else name
        if new_name in clean or (name != main and new_name in files):
            new_name = name
        if new_name not in clean:
            clean[new_name] = text.clean
            if text.compiled != text.clean:
                saved[new_name] = text.compiled
    return Source(label, language, clean, next(iter(clean)), saved=saved, data=data)


def _read_folder(
    folder: Path, languages: Languages, language: Language | None, entrypoint: str
) -> Source:
    names = [file.relative_to(folder) for file in walk(folder) if file.is_file()]
    if not {Path("build"), Path("run")} & {*names}:
        names = [
            name
            for name in names
            if not any(re.fullmatch(BUILD_FOLDERS, part) for part in name.parent.parts)
        ]
    if len(names) > _MOST_FILES:
        raise UnclearProgram(f"more than {_MOST_FILES} files in one program")
    files = {str(name): read_bytes(folder / name) for name in names}
    if "build" in files or "run" in files:
        return Source(shown(folder), _SCRIPTS, files, "build" if "build" in files else "run")
    texts = {
        name: decode(raw, name)
        for name, raw in files.items()
        if languages.of_file(name) or is_header(name)
    }
    restored = restore_names(texts, sorted(files.keys() - texts.keys()))
    files = {restored.names.get(name, name): raw for name, raw in files.items()}
    entry = named_main(files, entrypoint) if entrypoint else choose_main(files, languages)
    source = assemble(shown(folder), files, languages, entry.file, language)
    return source._replace(origin=folder.absolute(), doubt=entry.doubt or restored.doubt)


def read_source(
    path: Path, languages: Languages, language: Language | None = None, entrypoint: str = ""
) -> Source:
    """A file, or a folder that holds one program."""
    try:
        if path.is_dir():
            source = _read_folder(path, languages, language, entrypoint)
        else:
            files = {path.name: read_bytes(path)}
            source = assemble(shown(path), files, languages, path.name, language)
            source = source._replace(origin=path.absolute().parent)
        if entrypoint and entrypoint != source.main:
            run = tuple(word.replace("{class}", entrypoint) for word in source.language.run)
            return source._replace(language=source.language._replace(run=run))
        return source
    except UnclearProgram as error:
        raise UnclearProgram(f"{shown(path)}: {error}") from None
