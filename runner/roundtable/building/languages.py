"""The table of languages: ours, with the user's laid over it."""

import functools
import re
from pathlib import Path
from typing import NamedTuple

from roundtable.errors import JudgeError, suggest
from roundtable.paths import config_folder
from roundtable.schema import Fields


class Language(NamedTuple):
    key: str
    name: str
    extensions: tuple[str, ...]
    compile: tuple[str, ...]
    run: tuple[str, ...]
    family: str = ""
    environment: tuple[str, ...] = ()
    locate: tuple[str, ...] = ()
    main: str = ""
    extra_memory: int = 0
    out_of_memory: str = ""
    readable: tuple[str, ...] = ()
    install: str = ""
    example: str = ""

    @property
    def is_c_family(self) -> bool:
        return self.family in ("gcc", "clang")

    @property
    def is_cpp(self) -> bool:
        return self.is_c_family and ".c" not in self.extensions


def _language(key: str, fields: Fields) -> Language:
    fields.only(Language._fields[1:]).require("extensions", "run")
    try:
        re.compile(fields.text("main"))
    except re.error as error:
        fields.fail(f"main is not a regular expression: {error}")

    def command(name: str) -> tuple[str, ...]:
        one_line = isinstance(fields.values.get(name), str)
        return tuple(fields.text(name).split()) if one_line else fields.texts(name)

    if not command("run") or not fields.texts("extensions"):
        fields.fail("run and extensions must not be empty")
    return Language(
        key,
        fields.text("name", key),
        tuple("." + extension.lstrip(".") for extension in fields.texts("extensions")),
        command("compile"),
        command("run"),
        fields.choice("family", ("gcc", "clang", "java", ""), ""),
        fields.texts("environment"),
        command("locate"),
        fields.text("main"),
        fields.integer("extra_memory", 0, high=1 << 16),
        fields.text("out_of_memory"),
        fields.texts("readable"),
        fields.text("install"),
        fields.text("example"),
    )


def _entries(path: Path) -> Fields:
    return Fields.load(path).only(("version", "languages")).version(1).section("languages")


class Languages:
    @functools.cached_property
    def table(self) -> dict[str, Language]:
        ours = _entries(Path(__file__).with_suffix(".yaml"))
        table = {}
        if (path := config_folder() / "languages.yaml").exists():
            theirs = _entries(path)
            for key in theirs.values:
                changes = theirs.section(key)
                merged = {**ours.section(key).values, **changes.values}
                table[key] = _language(key, Fields(merged, changes.where))
        for key in ours.values:
            table.setdefault(key, _language(key, ours.section(key)))
        return table

    def named(self, name: str) -> Language:
        key = {"g++": "cpp", "c++": "cpp", "clang++": "clang", "python3": "python"}.get(name, name)
        if key not in self.table:
            hint = suggest(name, self.table) or f"; known: {', '.join(self.table)}"
            raise JudgeError(f"unknown language {name}{hint}")
        return self.table[key]

    def of_file(self, name: str) -> Language | None:
        suffix = Path(name).suffix
        for extension in (suffix, suffix.lower()):
            for language in self.table.values():
                if extension in language.extensions:
                    return language
        return None
