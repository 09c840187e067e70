"""The headers that a C or C++ text names."""

import re
from typing import NamedTuple

from roundtable.building.cpp.lexer import without_comments

HEADER_NAME = r'(?:"(?P<quoted>[^"\n\0]{1,300})"|<(?P<angled>[^>\n\0]{1,300})>)'
HAS_INCLUDE = rf"__has_include(?:_next)?\s*\(\s*{HEADER_NAME}\s*\)"
_DIRECTIVE = rf"(?m)^[ \t]*#[ \t]*include(?:_next)?[ \t]*(?:{HEADER_NAME}|(?=\w))"


class Include(NamedTuple):
    name: str  # empty where a macro gives it
    quoted: bool  # so the including file's own folder is searched first


def include_of(found: re.Match[str]) -> Include:
    return Include(found["quoted"] or found["angled"] or "", bool(found["quoted"]))


def includes(text: str) -> list[Include]:
    """In every branch of an `#if`, and with those that `__has_include` asks about."""
    code = without_comments(text)
    return [
        include_of(found)
        for pattern in (_DIRECTIVE, *([HAS_INCLUDE] if "__has_include" in code else []))
        for found in re.finditer(pattern, code)
    ]
