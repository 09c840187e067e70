"""Text and figures that are safe to show."""

import re

_UNPRINTABLE = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"


def printable(value: str | bytes) -> str:
    """Escapes whatever is not plain text: control codes, direction marks, invalid UTF-8."""
    text = value.decode(errors="backslashreplace") if isinstance(value, bytes) else value
    if text.replace("\n", "").isprintable():  # spares most runs from compiling the pattern
        return text
    return re.sub(_UNPRINTABLE, lambda found: ascii(found[0])[1:-1], text)


def number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")


def count(amount: int, noun: str) -> str:
    return f"{amount:,} {noun}{'' if amount == 1 else 's'}"
