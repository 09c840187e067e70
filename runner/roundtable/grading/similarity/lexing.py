"""Tokens by Pygments, for a language that the user has added. Each line counts as a statement."""

from pygments.lexers import get_lexer_for_filename
from pygments.token import Comment, Name, String
from pygments.util import ClassNotFound

from roundtable.grading.similarity.tokens import Codes, Role


def tokens_of(text: bytes, file_name: str, start: int) -> list[int]:
    """As in syntax.py. There are none if Pygments does not know the language."""
    try:
        lexer = get_lexer_for_filename(file_name)
    except ClassNotFound:
        return []
    names, words = Codes(Role.NAME), Codes(Role.WORD)
    found: list[int] = []
    offset, in_string = start, False
    for _, kind, value in lexer.get_tokens_unprocessed(text.decode()):
        if kind in String:
            found += () if in_string else (Role.STRING, offset)
        elif kind not in Comment:
            codes = names if kind in Name and kind not in Name.Builtin else words
            if code := codes[value.strip().encode()]:
                found += code, offset
        in_string = kind in String
        if not in_string and ("\n" in value or value == ";"):
            found += Role.STATEMENT, offset
        offset += len(value.encode())
    return found
