"""Splits C++ into tokens, far enough to tell code from comments, strings and directives."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_COMMENT = r"//(?:\\\n|[^\n])*+|/\*[\s\S]*?(?:\*/|\Z)"
_RAW_STRING = r'(?:u8|[uUL])?R"(?P<fence>[^\s()\\]{0,16})\([\s\S]*?(?:\)(?P=fence)"|\Z)'
_QUOTED = r""""(?:\\[\s\S]|[^"\\\n])*+"?|'(?:\\[\s\S]|[^'\\\n])*+'?"""
_NUMBER = r"\.?\d(?:[eEpP][+-]|'\w|[\w.])*+"
_TOKEN = (
    rf"(?P<newline>\n)|(?P<space>(?:[^\S\n]|\\\n)++)|(?P<comment>{_COMMENT})"
    rf"|(?P<string>{_RAW_STRING}|{_QUOTED})"
    rf"|(?P<number>{_NUMBER})|(?P<word>\w++)"
    r"|(?P<symbol><=>|<<=|>>=|->|::|\+\+|--|<<|>>|&&|\|\||[-+*/%&|^<>=!]=|.)"
)


class Token(NamedTuple):
    kind: str  # newline, space, comment, string, number, word, symbol, or directive
    text: str
    start: int
    # Of a directive: its words without comments or the #, such as `include "a.h"`.
    meaning: str = ""

    @property
    def is_code(self) -> bool:
        return self.kind not in ("space", "newline", "comment")


def tokens(text: str) -> Iterator[Token]:
    """Joined together they are the text. A directive is one token, without its line end."""
    directive: list[Token] = []
    line_is_blank = True
    for found in re.finditer(_TOKEN, text):
        token = Token(found.lastgroup or "", found[0], found.start())
        if directive and token.kind == "newline":
            yield _directive(directive)
            directive = []
        if directive or (line_is_blank and token.text == "#"):
            directive.append(token)
        else:
            yield token
        line_is_blank = token.kind == "newline" or (
            line_is_blank and token.kind in ("space", "comment")
        )
    if directive:
        yield _directive(directive)


def _directive(parts: list[Token]) -> Token:
    meaning = "".join(" " if part.kind == "comment" else part.text for part in parts[1:])
    text = "".join(part.text for part in parts)
    return Token("directive", text, parts[0].start, meaning.replace("\\\n", "").strip())


def bare_code(text: str) -> str:
    """Without comments and literals. Numbers go too, since 1'000 holds a quote."""
    return re.sub(rf"{_COMMENT}|\b{_RAW_STRING}|{_QUOTED}|\b{_NUMBER}", " ", text)


def without_comments(text: str) -> str:
    """And with continued lines joined, as the preprocessor sees it."""
    kept_or_comment = rf"(?P<comment>{_COMMENT})|{_RAW_STRING}|(?<=\d)'|{_QUOTED}"
    joined = text.replace("\\\r\n", "").replace("\\\n", "")
    return re.sub(kept_or_comment, lambda found: " " if found["comment"] else found[0], joined)


def code_tokens(text: str) -> list[Token]:
    return [token for token in tokens(text) if token.is_code]
