"""Pairs inputs with answers, named in any of the usual ways."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from roundtable.model.problem import Case
from roundtable.support.errors import JudgeError
from roundtable.support.files import is_junk
from roundtable.support.names import natural_key

# Where an input has several answers the first kind wins: .out is often a program's own output.
_ANSWER_WORDS = ("answer", "ans", "expected", "ok", "sol", "a", "output", "out")
_LETTER = r"[^\W\d_]"
_ROLE = re.compile(
    rf"(?i)(?<!{_LETTER})"
    rf"(?:(input|in|answer|ans|expected|output|out)s?|(?<=\.)(ok|sol|a)$)(?!{_LETTER})"
)
_TEST_FILE = re.compile(
    r"(?i)[^.]*|.*\.(in|input|ans|answer|out|output|expected|ok|sol|a|txt|dat|\d+)"
)
_AROUND_NAME = re.compile(r"(?i)^(in|inputs?)/|(\.in|\.input)(\.txt)?$|\.txt$")
_DEEPEST = 4
_MOST_FILES = 200_000


def _names(folder: Path) -> Iterator[str]:
    top = len(str(folder).rstrip("/")) + 1
    seen = 0
    for parent, folders, names in os.walk(folder):
        prefix = parent[top:] + "/" if parent[top:] else ""
        deeper = prefix.count("/") < _DEEPEST
        folders[:] = [name for name in folders if deeper and not is_junk(name)]
        seen += len(names)
        if seen > _MOST_FILES:
            raise JudgeError(f"{folder}: more than the limit of {_MOST_FILES:,} files")
        for name in names:
            if not is_junk(name) and name != "a.out" and _TEST_FILE.fullmatch(name):
                yield prefix + name


def _pair(names: list[str]) -> tuple[dict[str, str], dict[str, str]]:
    """Inputs and answers, under keys that are equal for the two files of a case."""
    inputs: dict[str, str] = {}
    ranked: list[tuple[int, str, str]] = []
    known = set(names)
    for name in names:
        if f"{name}.a" in known:  # Polygon's 01 and 01.a
            inputs[f"{name}.*".lower()] = name
        elif len(parts := _ROLE.split(name)) > 1:  # text, then the two groups, and so on
            word = (parts[-3] or parts[-2]).lower()
            key = "*".join(parts[::3]).removesuffix(".txt")
            key = key if key.lower() in inputs and word not in _ANSWER_WORDS else key.lower()
            if word in _ANSWER_WORDS:
                ranked.append((_ANSWER_WORDS.index(word), key, name))
            else:
                inputs[name if key in inputs else key] = name
    return inputs, {key: name for _, key, name in sorted(ranked, reverse=True)}


def _is_surely_a_test(name: str) -> bool:
    return re.search(r"(?i)\.(in|ans|out)(\.txt)?$|\d", name) is not None and not name.endswith(
        ".a"
    )


def find_cases(folder: Path) -> list[Case]:
    """In natural order. An input without its answer is an error, and so is the reverse."""
    inputs, answers = _pair(sorted(_names(folder)))
    pairs = {inputs[key]: answers[key] for key in inputs.keys() & answers.keys()}
    for files, others, lack in ((inputs, answers, "an answer"), (answers, inputs, "an input")):
        lonely = [
            name for key, name in files.items() if key not in others and _is_surely_a_test(name)
        ]
        if lonely:
            first = min(lonely, key=natural_key)
            more = f" (and {len(lonely) - 1} more)" if len(lonely) > 1 else ""
            raise JudgeError(f"{folder / first}: a test file without {lack}{more}")
    names = {file: _AROUND_NAME.sub("", file) or file for file in pairs}
    if len(set(names.values())) < len(names):
        names = {file: file for file in pairs}
    inner = "test/" if all(name.startswith("test/") for name in names.values()) else ""
    cases = (
        Case(
            name.removeprefix(inner),
            folder / file,
            folder / pairs[file],
            "sample" in name.lower() or "example" in name.lower(),
        )
        for file, name in names.items()
    )
    return sorted(cases, key=lambda case: natural_key(case.name))


def has_tests(folder: Path) -> bool:
    try:
        return bool(find_cases(folder))
    except JudgeError:
        return True  # half a test, which loading will name
