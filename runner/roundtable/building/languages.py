"""The table of languages, with the user's own laid over it."""

import functools
from pathlib import Path

from roundtable.building.known_languages import KNOWN, Language
from roundtable.support.errors import JudgeError, suggest_or_list
from roundtable.support.paths import config_folder


class Languages:
    @functools.cached_property
    def table(self) -> dict[str, Language]:
        ours = {language.key: language for language in KNOWN}
        table = {}
        if (path := config_folder() / "languages.yaml").exists():
            from roundtable.building.languages_file import read_languages

            table = read_languages(path, ours)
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
