"""A checker, interactor, validator or generator may also be a script or a compiled program."""

import codecs
from pathlib import Path

from roundtable.building.known_languages import Language
from roundtable.building.languages import Languages
from roundtable.building.source import Source, read_source
from roundtable.support.files import walk
from roundtable.support.paths import shown
from roundtable.support.text import read_bytes

_COMPILED = Language(
    "compiled", "a compiled program", (), ("chmod", "+x", "./{main}"), ("{folder}/{main}",)
)


def _runnable(path: Path) -> Source | None:
    raw = read_bytes(path)
    if raw.startswith(b"\x7fELF"):
        return Source(shown(path), _COMPILED, {path.name: raw}, path.name)
    text = raw.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")
    named = text[2:].partition(b"\n")[0].decode(errors="replace").strip().split(maxsplit=1)
    if text.startswith(b"#!") and named:
        interpreter = named
    elif path.suffix in (".sh", ".bash"):
        interpreter = ["bash"]
    else:
        return None
    # In its own folder it finds what lies beside it, but no shell reads Windows line ends.
    script = "{origin}/{main}" if text == raw else "{folder}/{main}"
    # A shell reports bad syntax by status 2, which to testlib is a wrong answer.
    shell = Path(interpreter[-1] if interpreter[0].endswith("/env") else interpreter[0]).name
    check = (shell, "-n", "./{main}") if shell in ("sh", "bash", "dash") else ()
    language = Language("script", "a script", (), check, (*interpreter, script))
    return Source(shown(path), language, {path.name: text}, path.name, path.absolute().parent)


def read_tool(path: Path, languages: Languages) -> Source:
    """A file, or a folder that holds one program."""
    files = [file for file in walk(path) if file.is_file()] if path.is_dir() else [path]
    has_scripts = path.is_dir() and any((path / name).exists() for name in ("build", "run"))
    if not has_scripts and not any(languages.of_file(file.name) for file in files):
        found = list(filter(None, map(_runnable, files)))
        if len(found) == 1:
            return found[0]
    return read_source(path, languages)
