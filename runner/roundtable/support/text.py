"""Text as people save it. charset-normalizer tells the encoding, and `--encoding` narrows it."""

import codecs
import contextlib
import math
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from roundtable.support.errors import JudgeError

LARGEST_TEXT_FILE = 16 << 20

_UNICODE = ("utf_8", "utf_16", "utf_32")  # the last two need a byte order mark
_UNMARKED_UTF16 = ("utf_16_le", "utf_16_be")
# Latin-1 fits any bytes, so a source with comments in yet another encoding still compiles.
_LEGACY = ("cp949", "cp1252", "latin_1")
_LEGACY_NAMES = ("cp949", "cp437")

_stated: tuple[str, ...] = ()


class UnreadableText(JudgeError):
    """The bytes are text in none of the encodings on offer."""


class Reading(NamedTuple):
    encoding: str
    text: str


def state_encoding(name: str | None) -> None:
    """Sets this run's encoding for whatever is not UTF-8 and has no byte order mark."""
    global _stated
    _stated = () if name is None else (_known_encoding(name),)


def stated_encoding() -> str | None:
    """For the key of anything remembered under a file's raw bytes."""
    return next(iter(_stated), None)


def _codec(name: str) -> str | None:
    try:
        return codecs.lookup(name).name.removesuffix("-sig")
    except (LookupError, ValueError):
        return None


def _known_encoding(name: str) -> str:
    from charset_normalizer.constant import IANA_SUPPORTED

    wanted = _codec(name)
    for known in IANA_SUPPORTED:
        if wanted and _codec(known) == wanted:
            return known
    raise JudgeError(f"--encoding {name}: unknown; give a name such as cp949, cp1252 or shift_jis")


def _read(raw: bytes, among: Sequence[str], name: object) -> Reading:
    """The one place where bytes become text."""
    with contextlib.suppress(UnicodeDecodeError):
        if b"\0" not in raw[:2]:  # UTF-8 is our own format, and spares most runs the slow import
            return Reading("utf_8", raw.decode())
    from charset_normalizer import from_bytes

    # Code and test data look messy in any encoding, and like no human language.
    best = from_bytes(
        raw,
        steps=1,
        chunk_size=1 << 16,
        cp_isolation=list(among),
        threshold=math.inf,
        language_threshold=math.inf,
        preemptive_behaviour=False,
    ).best()
    if best is None:
        what = f"not text in {_stated[0]}" if set(_stated) & set(among) else "not readable text"
        raise UnreadableText(f"{name}: {what}; save it as UTF-8, or name its own with --encoding")
    return Reading(best.encoding, str(best))


def decode(raw: bytes, name: object = "a file") -> str:
    """Unicode with LF line ends, whichever common encoding the editor chose."""
    others = (*_UNMARKED_UTF16, *_stated) if b"\0" in raw else _stated or _LEGACY
    text = _read(raw, (*_UNICODE, *others), name).text
    return re.sub(r"\r\r\n|\r\n?", "\n", text.lstrip("\ufeff")).removesuffix("\x1a")


def read_names(raw: bytes) -> Reading:
    """File names, in a zip or on disk. CP437 fits any bytes, so no name is refused."""
    stated = [name for name in _stated if not name.startswith("utf")]
    return _read(raw, (*stated, "cp437") if stated else _LEGACY_NAMES, "a file name")


def utf16_as_utf8(path: Path) -> bytes | None:
    """A test file of any size, or None if it is not UTF-16. Binary data must stay as it is, so a
    file without a byte order mark counts only if it starts as printable ASCII."""
    descriptor = os.open(path, os.O_RDONLY | os.O_NONBLOCK)  # runs twice for every case
    try:
        head = os.pread(descriptor, 512, 0)
    finally:
        os.close(descriptor)
    marked = head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    if not marked and not re.fullmatch(rb"(?:[\t-\r -~]\0)+|(?:\0[\t-\r -~])+", head):
        return None
    among = ("utf_16", "utf_32") if marked else ("utf_16_le" if head[0] else "utf_16_be",)
    try:
        return _read(path.read_bytes(), among, path).text.encode()
    except UnreadableText:
        raise UnreadableText(f"{path}: starts as UTF-16 but is damaged; save it again") from None


def read_bytes(path: Path) -> bytes:
    if path.exists() and not path.is_file():
        raise JudgeError(f"{path}: not a file")
    with path.open("rb") as file:
        raw = file.read(LARGEST_TEXT_FILE + 1)
    if len(raw) > LARGEST_TEXT_FILE:
        raise JudgeError(f"{path}: larger than the limit of {LARGEST_TEXT_FILE >> 20} MiB")
    return raw


def read_text(path: Path) -> str:
    return decode(read_bytes(path), path)


def clean_test_file(path: Path) -> bytes:
    """As a program gets it: in its own encoding unless that is UTF-16, and with LF line ends."""
    raw = (utf16_as_utf8(path) or path.read_bytes()).removeprefix(codecs.BOM_UTF8)
    return raw.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
