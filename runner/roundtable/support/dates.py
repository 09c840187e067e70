"""Dates and times as people type them."""

import re
from datetime import UTC, datetime, tzinfo

_EXAMPLE = "2026-03-31 23:59"
# A part that the text leaves out comes from these, and so shows as a difference.
_DEFAULTS = datetime(2000, 1, 1, 0), datetime(2004, 3, 2, 1)


def _any_zone(name: str | None, offset: int | None) -> tzinfo | None:
    """dateutil would drop a zone that it does not know."""
    return UTC if name or offset is not None else None


def parse_deadline(text: str) -> datetime:
    """A day alone means its last second. Raises ValueError, with the reason, rather than guess."""
    from dateutil import parser

    text = text.strip()
    # After a year comes the month. Any other order is tried every way.
    orders = [(False, True)]
    if not re.match(r"\d{4}", text):
        orders += [(False, False), (True, False)]
    try:
        readings = [
            parser.parse(text, default=default, dayfirst=day, yearfirst=year, tzinfos=_any_zone)
            for day, year in orders
            for default in _DEFAULTS
        ]
    except (ValueError, ArithmeticError):
        raise ValueError(f"{text} is not a time such as {_EXAMPLE}") from None
    first, second = readings[:2]
    if first.tzinfo:
        raise ValueError("give it without a zone, in the course's own time, as downloads do")
    month = re.match(r"\d{4}\W+(\d+)", text)  # dateutil would turn 2026-13-01 around
    if first.date() != second.date() or (month and int(month[1]) != first.month):
        raise ValueError(f"{text} is not a time such as {_EXAMPLE}")
    if len(days := sorted({str(reading.date()) for reading in readings})) > 1:
        raise ValueError(f"{text} could be {' or '.join(days)}; write it like {_EXAMPLE}")
    return first if first == second else first.replace(hour=23, minute=59, second=59)
