"""A source file as clean text for people, and as bytes for its compiler."""

import contextlib
import re
from typing import NamedTuple

from roundtable.building.known_languages import Language
from roundtable.support.text import decode, stated_encoding

# UTF-16, bare CR line ends and the end mark of DOS.
_UNREADABLE = rb"\0|\A(?:\xff\xfe|\xfe\xff)|\r(?!\n)|\x1a\Z"


class SavedText(NamedTuple):
    clean: bytes  # UTF-8 with LF line ends
    compiled: bytes  # as it was saved, if the compiler can read that


def _python(raw: bytes, name: str) -> SavedText:
    from importlib.util import decode_source

    own = None
    if not re.search(_UNREADABLE, raw):
        with contextlib.suppress(SyntaxError, ValueError, LookupError):
            own = decode_source(raw)
    text = decode(raw, name) if own is None or stated_encoding() else own
    # The clean text is UTF-8, whatever the file declares.
    clean = re.sub(r"\A((?:[ \t]*(?:#.*)?\n)?)[ \t]*#.*coding[:=].*", r"\1#", text).encode()
    return SavedText(clean, raw if text == own else clean)


def saved_text(raw: bytes, name: str, language: Language) -> SavedText:
    """GCC and Clang pass any bytes through, and Python knows its coding line. Others get UTF-8."""
    if language.is_python and not (raw.isascii() and b"coding" not in raw):
        return _python(raw, name)
    clean = decode(raw, name).encode()
    reads_it = language.is_c_family and not re.search(_UNREADABLE, raw)
    return SavedText(clean, raw if reads_it else clean)
