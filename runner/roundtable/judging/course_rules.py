"""Puts a teacher's files and flags into a program."""

from collections.abc import Mapping
from pathlib import Path, PurePath

from roundtable.building.entry_point import has_main
from roundtable.building.languages import Languages
from roundtable.building.source import Source, assemble
from roundtable.model.problem import Rules
from roundtable.support.text import decode, read_bytes, read_text

_DRIVER = Path(__file__).with_name("unit_test_driver.hpp")
_UNIT_TEST_EXAMPLE = """#include <gtest/gtest.h>  // needs the package libgtest-dev
extern "C" int __wrap_main() { return testing::UnitTest::GetInstance()->total_test_count(); }
"""
_UNIT_TEST_FLAGS = ("-Wl,--wrap=main", "-lgtest", "-pthread")


def teachers_files(rules: Rules) -> dict[str, bytes]:
    files = {path.name: read_bytes(path) for path in rules.provided}
    if rules.unit_tests:
        path, token = rules.unit_tests
        driver = read_text(_DRIVER).replace("#pragma once", "")
        ending = f'\n#line 1 "driver"\n#define ROUNDTABLE_TOKEN "{token}"\n{driver}'
        files[path.name] = (read_text(path) + ending).encode()
    return files


def starting_file(files: Mapping[str, bytes], languages: Languages) -> str | None:
    """Of the files that a problem adds, the one that starts the program."""
    for name, content in files.items():
        language = languages.of_file(name)
        if language and (Path(name).stem.lower() == "main" or has_main(language, decode(content))):
            return name
    return None


def teachers_start(rules: Rules, languages: Languages) -> str | None:
    if rules.unit_tests:
        return rules.unit_tests[0].name
    return starting_file(teachers_files(rules), languages)


def is_replaced(name: str, rules: Rules) -> bool:
    """In any folder and any case, so that no copy can stand before the teacher's."""
    paths = (*rules.provided, *(rules.unit_tests[:1] if rules.unit_tests else ()))
    return PurePath(name).name.lower() in (path.name.lower() for path in paths)


def with_rules(source: Source, rules: Rules, languages: Languages) -> Source:
    if added := teachers_files(rules):
        folder = PurePath(source.main).parent
        own = {name: raw for name, raw in source.on_disk().items() if not is_replaced(name, rules)}
        files = own | {str(folder / name): raw for name, raw in added.items()}
        start = teachers_start(rules, languages)
        if start is None and source.main not in own:
            start = next(n for n in added if n.lower() == PurePath(source.main).name.lower())
        main = str(folder / start) if start else source.main
        whole = assemble(source.label, files, languages, main, source.language)
        source = whole._replace(origin=source.origin, doubt=source.doubt)
    flags = (*rules.flags, *(_UNIT_TEST_FLAGS if rules.unit_tests else ()))
    if not (flags and source.language.is_c_family):
        return source
    language = source.language._replace(compile=(*source.language.compile, *flags))
    if rules.unit_tests:
        language = language._replace(example=_UNIT_TEST_EXAMPLE)
    return source._replace(language=language)
