"""Text as people save it."""

import codecs
import re
from pathlib import Path

from roundtable.support.errors import JudgeError

LARGEST_TEXT_FILE = 16 << 20


def _encodings(raw: bytes) -> list[str]:
    if raw.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return ["utf-32"]
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ["utf-16"]
    head = raw[:512]
    for half, encoding in ((head[1::2], "utf-16-le"), (head[::2], "utf-16-be")):
        if half.count(0) * 2 > len(half) and head.count(0) < len(head):
            return [encoding]
    # Accented Western text can pass for CP949, but only as syllables that Korean hardly uses.
    korean = sum(1 for _ in re.finditer(rb"[\xa1-\xfe][\xa1-\xfe]", raw)) * 4
    looks_korean = korean > len(raw) - len(raw.translate(None, bytes(range(128, 256))))
    return ["utf-8-sig", *(["cp949", "cp1252"] if looks_korean else ["cp1252", "cp949"])]


def decode(raw: bytes) -> str:
    """Unicode with LF line ends, whichever common encoding the editor chose."""
    for encoding in (*_encodings(raw), "latin-1"):
        try:
            text = raw.decode(encoding)
            break
        except UnicodeDecodeError:
            continue
    return re.sub(r"\r\r\n|\r\n?", "\n", text.lstrip("\ufeff")).removesuffix("\x1a")


def read_bytes(path: Path) -> bytes:
    if path.exists() and not path.is_file():
        raise JudgeError(f"{path}: not a file")
    with path.open("rb") as file:
        raw = file.read(LARGEST_TEXT_FILE + 1)
    if len(raw) > LARGEST_TEXT_FILE:
        raise JudgeError(f"{path}: larger than the limit of {LARGEST_TEXT_FILE >> 20} MiB")
    return raw


def read_text(path: Path) -> str:
    return decode(read_bytes(path))
