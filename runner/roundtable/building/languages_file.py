"""The format of the user's languages.yaml."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, field, structs

from roundtable.building.known_languages import ADDED_LATER, Language
from roundtable.support.schema import Count, Document, Keys, Text, Texts, Words, split

VERSION = 1


class _Entry(Keys, frozen=True):
    name: Text = ""
    extensions: Texts = ()
    compile: Words = ()
    run: Words = ()
    family: Literal["gcc", "clang", "java", ""] = ""
    environment: Texts = ()
    locate: Words = ()
    main: Text = ""
    extra_memory: Annotated[int, Meta(ge=0, le=1 << 16)] = 0
    out_of_memory: Text = ""
    readable: Texts = ()
    install: Text = ""
    example: Text = ""


class _LanguagesFile(Keys, frozen=True):
    version: Count = VERSION
    languages: dict[str, _Entry] = field(default_factory=dict)


def _changed(base: Language, entry: _Entry, written: Document) -> Language:
    """A key that is written with no value clears ours."""
    values: dict[str, Any] = structs.asdict(entry)
    values |= {key: split(values[key]) for key in ("compile", "run", "locate")}
    values["extensions"] = tuple("." + extension.lstrip(".") for extension in entry.extensions)
    language = base._replace(**{key: values[key] for key in written.values})
    if not (language.run and language.extensions):
        written.fail("needs run and extensions")
    try:
        re.compile(language.main)
    except re.error as error:
        written.fail(f"main is not a regular expression: {error}")
    return language


def read_languages(path: Path, ours: Mapping[str, Language]) -> dict[str, Language]:
    """Those that the file adds or changes."""
    document = Document.load(path)
    entries = document.read(_LanguagesFile, VERSION).languages
    written = document.section("languages")
    later = {language.key for language in ADDED_LATER}

    def base(key: str, entry: _Entry) -> Language:
        """A whole description from before we had that language still stands by itself."""
        whole = key in later and entry.run and entry.extensions
        return ours[key] if key in ours and not whole else Language(key, key, (), run=())

    return {
        key: _changed(base(key, entry), entry, written.section(key))
        for key, entry in entries.items()
    }
