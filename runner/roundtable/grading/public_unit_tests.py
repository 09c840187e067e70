"""Cuts a GoogleTest file down to its public tests, and the code that those use."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from roundtable.building.cpp import lexer
from roundtable.grading.unit_tests import TEST

_FOR_A_SUITE = r"(?:INSTANTIATE_\w+\s*\(\s*\w*\s*,|TYPED_TEST_SUITE\s*\()\s*(\w+)"
_ALWAYS = r"#\s*(?!define)|using\s+(?:namespace\b|[\w:]+\s*;)|namespace\b|\}"
_DECLARED = r"#\s*define\s+(\w+)|(?:template\s*<.*?>)?.*?(\w+)\s*(?:[({=;\[]|:(?!:)|final\b)"


class _Declaration(NamedTuple):
    text: str
    code: str  # without literals

    def is_needed(self, public: Collection[str], words: Collection[str]) -> bool:
        if test := re.match(TEST, self.code):
            return ".".join(test.groups()) in public
        if suite := re.match(_FOR_A_SUITE, self.code):
            return any(name.startswith(f"{suite[1]}.") for name in public)
        if re.match(_ALWAYS, self.code):
            return True
        name = re.match(_DECLARED, self.code, re.DOTALL)
        return bool(name and (name[1] or name[2]) in words)


def _declarations(text: str) -> Iterator[_Declaration]:
    """Those at the top level. A namespace's opening and its closing brace count as one each."""
    tokens, depth, start = lexer.code_tokens(text), 0, 0
    for token, following in zip(tokens, [*tokens[1:], None], strict=True):
        end = token.start + len(token.text)
        opens_namespace = token.text == "{" and re.match(r"\s*namespace\b", text[start:end])
        if token.kind == "symbol" and not opens_namespace:
            depth = max(depth + (token.text in ("{", "(")) - (token.text in ("}", ")")), 0)
        closes = token.text == "}" and not (following and following.text in (";", ","))
        if depth == 0 and (
            token.kind == "directive" or token.text == ";" or closes or opens_namespace
        ):
            piece = text[start:end].strip()
            yield _Declaration(piece, lexer.bare_code(piece))
            start = end


def public_part(text: str, public: Collection[str]) -> str:
    """Without comments, which may speak of the secret tests."""
    declarations = list(_declarations(lexer.without_comments(text)))
    kept: list[_Declaration] = []
    while True:
        words = {word for one in kept for word in re.findall(r"\w+", one.code)} - {"main"}
        needed = [one for one in declarations if one.is_needed(public, words)]
        if needed == kept:
            return "\n\n".join(one.text for one in kept) + "\n"
        kept = needed
