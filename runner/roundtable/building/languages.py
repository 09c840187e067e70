"""The table of languages, with the user's own laid over it."""

import functools
import re
from pathlib import Path
from typing import Any

from roundtable.building.known_languages import KNOWN, Language
from roundtable.support.errors import JudgeError, suggest_or_list
from roundtable.support.paths import config_folder
from roundtable.support.schema import Fields

_COMMANDS = ("compile", "run", "locate")


def _changed(base: Language, fields: Fields) -> Language:
    fields.only(Language._fields[1:])

    def value(name: str) -> Any:
        if name == "extra_memory":
            return fields.integer(name, 0, high=1 << 16)
        if name == "family":
            return fields.choice(name, ("gcc", "clang", "java", ""), "")
        if name == "extensions":
            return tuple("." + extension.lstrip(".") for extension in fields.texts(name))
        if name in _COMMANDS:
            return fields.words(name)
        return fields.text(name) if isinstance(getattr(base, name), str) else fields.texts(name)

    language = base._replace(**{name: value(name) for name in fields.values})
    if not (language.run and language.extensions):
        fields.fail("needs run and extensions")
    try:
        re.compile(language.main)
    except re.error as error:
        fields.fail(f"main is not a regular expression: {error}")
    return language


class Languages:
    @functools.cached_property
    def table(self) -> dict[str, Language]:
        ours = {language.key: language for language in KNOWN}
        table = {}
        if (path := config_folder() / "languages.yaml").exists():
            theirs = (
                Fields.load(path).only(("version", "languages")).version(1).section("languages")
            )
            for key in theirs.values:
                table[key] = _changed(
                    ours.get(key, Language(key, key, (), run=())), theirs.section(key)
                )
        return table | {key: language for key, language in ours.items() if key not in table}

    def named(self, name: str) -> Language:
        key = {"g++": "cpp", "c++": "cpp", "clang++": "clang", "python3": "python"}.get(name, name)
        if key not in self.table:
            raise JudgeError(f"unknown language {name}{suggest_or_list(name, self.table)}")
        return self.table[key]

    def of_file(self, name: str) -> Language | None:
        suffix = Path(name).suffix
        for extension in (suffix, suffix.lower()):
            for language in self.table.values():
                if extension in language.extensions:
                    return language
        return None
