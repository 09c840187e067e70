"""Finds the headers, imports and functions that an assignment forbids."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pygments.lexers import get_lexer_for_filename
from pygments.token import Comment, Name, String
from pygments.util import ClassNotFound

from roundtable.building.cpp import lexer
from roundtable.building.source import is_header
from roundtable.judging.course_rules import is_replaced
from roundtable.model.problem import Rules

_INCLUDE = r"""include\s*[<"]([^>"]+)"""
_IMPORT = r"\s*(?:import|from|using|use)\b"
_BENDS_THE_TESTS = (
    r"#\s*(?:define|undef)\s+(?:EXPECT|ASSERT|TEST|GTEST|ROUNDTABLE)_?|\btesting\s*::"
)
_C_FAMILY = r"(?i).*\.(c|cc|cpp|cxx|c\+\+)"


class Use(NamedTuple):
    why: str
    certain: bool  # else the name may be the program's own


def _code(name: str, text: str) -> tuple[str, set[str]]:
    """With comments and strings blanked out; and the functions and classes that it defines."""
    is_c = is_header(name) or re.fullmatch(_C_FAMILY, name)
    try:
        tokens = list(
            get_lexer_for_filename("a.cpp" if is_c else name).get_tokens_unprocessed(text)
        )
    except ClassNotFound:
        return text, set()
    defined = {word for _, kind, word in tokens if kind in Name.Function or kind in Name.Class}
    if is_c:  # Pygments takes the body of a macro for a comment
        pieces = [(token.kind in ("comment", "string"), token.text) for token in lexer.tokens(text)]
    else:
        pieces = [(kind in Comment or kind in String, word) for _, kind, word in tokens]
    return "".join(re.sub(r".", " ", word) if idle else word for idle, word in pieces), defined


def _headers(text: str) -> dict[str, int]:
    return {
        found[1]: text.count("\n", 0, token.start) + 1
        for token in lexer.tokens(text)
        if (found := re.match(_INCLUDE, token.meaning))
    }


def _uses(entry: str, name: str, text: str, code: str, own_names: set[str]) -> Iterator[Use]:
    if entry.startswith("<"):
        header, included = entry.strip("<>"), _headers(text)
        if header in included:
            yield Use(f"{name}:{included[header]}: includes {entry}, which is forbidden", True)
        elif "bits/stdc++.h" in included and re.search(rf"\b{re.escape(header)}\s*<", code):
            yield Use(f"{name} may use {entry}, which is forbidden, through bits/stdc++.h", False)
        return
    *scope, word = re.split(r"::|\.", entry)
    for number, line in enumerate(code.splitlines(), 1):
        if re.match(r"\s*#\s*include", line):
            continue
        for found in re.finditer(rf"(?<!\w){re.escape(word)}(?!\w)", line):
            before, after = line[: found.start()].rstrip(), line[found.end() :].lstrip()
            qualified = bool(scope) and re.search(rf"\b{re.escape(scope[-1])}\s*(::|\.)$", before)
            imported = re.match(_IMPORT, line) and all(part in line for part in scope)
            if qualified or imported or before.endswith("std::"):
                yield Use(f"{name}:{number}: uses {entry}, which is forbidden", True)
            elif after.startswith(("(", "<")) or re.match(r"\s*#\s*define", line):
                plain = not scope and after.startswith("(") and word not in own_names
                doubt = "" if plain else ", unless it is another of that name"
                yield Use(f"{name}:{number}: uses {entry}, which is forbidden{doubt}", plain)


def forbidden_use(files: Mapping[str, bytes], rules: Rules) -> Use | None:
    """The first that is certain, else the first. The teacher's files may use anything."""
    texts = {name: raw.decode() for name, raw in files.items() if not is_replaced(name, rules)}
    read = {name: _code(name, text) for name, text in texts.items()}
    own_names = {word for _, defined in read.values() for word in defined}
    uses = [
        use
        for entry in rules.forbidden
        for name, (code, _) in read.items()
        for use in _uses(entry, name, texts[name], code, own_names)
    ]
    uses += [
        Use(f"{name} reaches into GoogleTest, and may change what the tests report", False)
        for name, (code, _) in read.items()
        if rules.unit_tests and re.search(_BENDS_THE_TESTS, code)
    ]
    return min(uses, key=lambda use: not use.certain, default=None)
