"""Tokens as the matcher reads them (native/similarity/tokens.hpp)."""

import zlib
from enum import IntEnum


class Role(IntEnum):
    WORD = 0  # a keyword, an operator or a number
    NAME = 1
    CALLEE = 2
    TYPE = 3
    STRING = 4
    ASSIGNMENT = 5  # =, += or ++
    ACCESS = 6  # ., -> or ::
    SELF = 7
    # The rest mark the structure, and have no text.
    STATEMENT = 8  # one starts or ends here
    DECLARATION = 9
    OPEN = 10
    CLOSE = 11
    FUNCTION = 12  # one starts or ends here


SYMBOL_BITS = 0xFFFFFFF0
# Adding or dropping these changes little or nothing in a program.
_IGNORED = (
    *(";", "{", "}", "pass", "const", "constexpr", "final", "inline", "mut", "static"),
    *("private", "protected", "pub", "public"),
)
_ASSIGNMENTS = "=", ":=", "+=", "-=", "*=", "/=", "%=", "^=", "|=", "&=", "<<=", ">>=", "++", "--"
_ROLES = {
    **dict.fromkeys(_ASSIGNMENTS, Role.ASSIGNMENT),
    **dict.fromkeys((".", "->", "::", "?."), Role.ACCESS),
    **dict.fromkeys(("self", "this"), Role.SELF),
}


def code_of(text: bytes, role: Role) -> int:
    return zlib.crc32(text) & SYMBOL_BITS | role


class Codes(dict[bytes, int]):
    """The code of each text, worked out once; 0 for one that is left out."""

    def __init__(self, role: Role) -> None:
        self._role = role

    def __missing__(self, text: bytes) -> int:
        word = text.decode(errors="replace")
        ignored = not word.strip() or (self._role == Role.WORD and word in _IGNORED)
        self[text] = code = 0 if ignored else code_of(text, _ROLES.get(word, self._role))
        return code
