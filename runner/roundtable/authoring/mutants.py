"""Small faulty variants of a C++ solution."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from roundtable.building.cpp.lexer import Token, code_tokens

_OPERATORS = {
    **{"<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "=="},
    **{"+": "-", "-": "+", "*": "+", "/": "*", "%": "/", "^": "|", "&&": "||", "||": "&&"},
    **{"+=": "-=", "-=": "+=", "*=": "+=", "/=": "-=", "^=": "|="},
}
_WORDS = {
    **{"min": "max", "max": "min", "true": "false", "false": "true", "double": "float"},
    **{"int64_t": "int32_t", "uint64_t": "uint32_t", "__int128": "long long"},
    **{"lower_bound": "upper_bound", "upper_bound": "lower_bound"},
}
_NOT_OPERANDS = ("return", "case", "auto", "char", "const", "int", "long", "operator")
# Not part of the algorithm: the driver, fast input and output, assertions, hints on capacity.
_SPARED = (
    r"(?s)// BEGIN DRIVER.*?// END DRIVER|// BEGIN TEMPLATE fast_io.*?// END TEMPLATE"
    r"|(?:assert|sync_with_stdio|\.tie|\.reserve)\(.*?\);|return 0;\s*\}\s*\Z"
)


class Mutant(NamedTuple):
    line: int
    column: int
    change: str
    start: int
    end: int
    new: str


def _template_brackets(code: Sequence[Token]) -> set[int]:
    """The positions of `<` and `>` that enclose template arguments."""
    found: set[int] = set()
    opened: list[int] = []
    for position, token in enumerate(code):
        before = code[position - 1]
        touching = before.start + len(before.text) == token.start
        if token.text == "<" and before.kind == "word" and (touching or before.text == "template"):
            opened.append(position)
        elif token.text in (">", ">>"):
            for _ in token.text[: len(opened)]:
                found |= {opened.pop(), position}
        elif token.text in (";", "{", "&&", "||", "?"):
            opened.clear()
    return found


def _replacements(code: Sequence[Token]) -> Iterator[tuple[Token, Token, str]]:
    """The first and last token to replace, and the new text."""
    brackets = _template_brackets(code)
    for position, token in enumerate(code):
        before = code[position - 1]
        after_operand = before.kind in ("word", "number", "string") or before.text in (")", "]")
        if token.text in _OPERATORS:
            if after_operand and before.text not in _NOT_OPERANDS and position not in brackets:
                yield token, token, _OPERATORS[token.text]
        elif token.text == before.text == "long":
            yield before, token, "int"
        elif token.text in _WORDS:
            yield token, token, _WORDS[token.text]
        elif constant := re.fullmatch(r"(0|[1-9][\d']*)([uUlL]*)", token.text):
            value = int(constant[1].replace("'", ""))
            for other in (value + 1, value - 1):
                if other >= 0:
                    yield token, token, f"{other}{constant[2]}"
            if "l" in constant[2].lower():
                yield token, token, constant[1]


def mutants(text: str) -> list[Mutant]:
    spared = [found.span() for found in re.finditer(_SPARED, text)]
    code = [
        token
        for token in code_tokens(text)
        if token.kind != "directive"
        and not any(start <= token.start < end for start, end in spared)
    ]
    found = []
    for first, last, new in _replacements(code):
        start, end = first.start, last.start + len(last.text)
        line_start = text.rfind("\n", 0, start) + 1
        change = f"{text[start:end]} -> {new}"
        line = text.count("\n", 0, start) + 1
        found.append(Mutant(line, start - line_start + 1, change, start, end, new))
    return found


def mutated(text: str, changes: Iterable[Mutant]) -> str:
    """Of several changes to one token, the last is made."""
    for _, change in sorted({change.start: change for change in changes}.items(), reverse=True):
        text = f"{text[: change.start]} {change.new} {text[change.end :]}"
    return text


def by_pasted_paragraph(text: str, changes: Iterable[Mutant]) -> list[list[Mutant]]:
    """Those in templates, where a blank line parts one function from the next."""
    paragraphs = defaultdict(list)
    for change in changes:
        before = text[: change.start]
        if before.rfind("// BEGIN TEMPLATE") > before.rfind("// END TEMPLATE"):
            paragraphs[before.rfind("\n\n")].append(change)
    return list(paragraphs.values())
