"""A program as text in memory, cleaned of how it was saved."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from roundtable.building import java
from roundtable.building.cpp import lexer
from roundtable.building.cpp.includes import includes
from roundtable.building.known_languages import Language
from roundtable.building.languages import Languages
from roundtable.support.errors import JudgeError
from roundtable.support.files import walk
from roundtable.support.paths import shown
from roundtable.support.text import decode, read_bytes

HEADER_SUFFIXES = (".h", ".hh", ".hpp", ".hxx", ".h++", ".inl", ".ipp", ".tpp", ".tcc")
_USUAL_NAMES = ("main", "__main__", "solution")
_MOST_FILES = 500
# A validator of a Kattis package may be a folder with these two scripts.
_SCRIPTS = Language(
    "scripts",
    "build and run scripts",
    (),
    ("sh", "-c", "if [ -f build ]; then chmod +x build && ./build; fi && chmod +x run"),
    ("{folder}/run",),
)


class UnclearProgram(JudgeError):
    """The files hold no program in a known language, or several."""


class Source(NamedTuple):
    label: str
    language: Language
    files: Mapping[str, bytes]
    main: str
    origin: Path | None = None  # where its own headers and modules are

    @property
    def text(self) -> str:
        return self.files[self.main].decode()

    def with_text(self, text: str) -> "Source":
        return self._replace(files={**self.files, self.main: text.encode()})

    def units(self) -> list[str]:
        """The files to hand to the compiler: not those that another one includes."""
        known = {extension.lower() for extension in self.language.extensions}
        others = [
            name for name in self.files if name != self.main and Path(name).suffix.lower() in known
        ]
        if others and self.language.is_c_family:
            pasted = {
                Path(include.name).name
                for content in self.files.values()
                for include in includes(os.fsdecode(content))
                if include.quoted
            }
            others = [name for name in others if Path(name).name not in pasted]
        return [self.main, *sorted(others)]


def has_main(language: Language, text: str) -> bool:
    if language.is_c_family:
        text = lexer.bare_code(text)
    elif language.family == "java":
        text = java.bare_code(text)
    return re.search(language.main, text) is not None


def _compiler_name(name: str, text: str, language: Language) -> str:
    """Compilers insist on their own extension, and Java on the name of the public class."""
    path = Path(name)
    if path.suffix not in language.extensions:
        lower = path.suffix.lower()
        path = path.with_suffix(lower if lower in language.extensions else language.extensions[0])
    if language.family == "java" and (public := java.public_class(text)):
        path = path.with_stem(public)
    return str(path)


def choose_main(files: Mapping[str, bytes], languages: Languages) -> str:
    spoken = {name: found for name in files if (found := languages.of_file(name))}
    texts = {name: decode(files[name], name) for name in spoken}
    starts = [name for name, language in spoken.items() if has_main(language, texts[name])]
    candidates = starts or list(spoken)
    if len(spoken) > 1 and all(language.key == "python" for language in spoken.values()):
        imports = " ".join(re.findall(r"^\s*(?:import|from)\s.*", "\n".join(texts.values()), re.M))
        imported = set(re.findall(r"\w+", imports))
        roots = [name for name in spoken if Path(name).stem not in {*imported, "__init__"}]
        usual = [name for name in roots if Path(name).stem.lower() in _USUAL_NAMES]
        candidates = [name for name in roots if name in starts] or usual or roots or candidates
    if not candidates:
        raise UnclearProgram("no source file in a known language")
    if len(candidates) > 1:
        raise UnclearProgram(f"several files could be the program: {', '.join(sorted(candidates))}")
    return candidates[0]


def assemble(
    label: str,
    files: Mapping[str, bytes],
    languages: Languages,
    language: Language | None = None,
    main: str | None = None,
) -> Source:
    """Works out the language and the main file, unless they are given."""
    spoken = {name: found for name in files if (found := languages.of_file(name))}
    texts = {name: decode(files[name], name) for name in {*spoken, *([main] if main else [])}}
    main = main or choose_main(files, languages)
    language = language or spoken.get(main)
    if language is None:
        known = sorted({other.extensions[0] for other in languages.table.values()})
        raise UnclearProgram(f"no language has this extension; known: {' '.join(known)}")
    cleaned = {}
    for name, raw in files.items():
        if name == main or (name in spoken and spoken[name].extensions == language.extensions):
            new_name = _compiler_name(name, texts[name], language)
            cleaned[new_name] = _without_coding_line(texts[name]).encode()
        elif name.lower().endswith(HEADER_SUFFIXES):
            cleaned[name] = decode(raw, name).encode()
        else:
            cleaned.setdefault(name, raw)
    return Source(label, language, cleaned, _compiler_name(main, texts[main], language))


def _without_coding_line(text: str) -> str:
    """The text is UTF-8 now, whatever a Python file declares."""
    return re.sub(r"\A((?:#.*\n|\n)?)#.*coding[:=].*", r"\1#", text)


def read_source(path: Path, languages: Languages, language: Language | None = None) -> Source:
    """A file, or a folder that holds one program."""
    try:
        if not path.is_dir():
            files = {path.name: read_bytes(path)}
            source = assemble(shown(path), files, languages, language, path.name)
            return source._replace(origin=path.absolute().parent)
        found = [file for file in walk(path) if file.is_file()]
        if len(found) > _MOST_FILES:
            raise UnclearProgram(f"more than {_MOST_FILES} files in one program")
        files = {str(file.relative_to(path)): read_bytes(file) for file in found}
        if "build" in files or "run" in files:
            return Source(shown(path), _SCRIPTS, files, "build" if "build" in files else "run")
        return assemble(shown(path), files, languages, language)._replace(origin=path.absolute())
    except UnclearProgram as error:
        raise UnclearProgram(f"{shown(path)}: {error}") from None
