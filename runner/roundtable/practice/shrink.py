"""Smaller inputs that might still be legal. A validator sorts out those that are not."""

import re
from collections.abc import Iterator

Rows = list[list[str]]
_MOST_PLACES = 40


def weight(text: str) -> tuple[int, int, int]:
    """Every accepted step lowers it, so shrinking ends."""
    return (
        len(text.split()),
        len(text),
        sum(int(digits) for digits in re.findall(r"[0-9]{1,30}", text)),
    )


def _chunks(length: int) -> Iterator[tuple[int, int]]:
    """Halves, then quarters, down to single items; also all but the first, and all but the last."""
    yield from ((1, length), (0, length - 1)) if length > 2 else ()
    size = length
    while size >= 1:
        starts = range(0, length, size)
        for start in starts if len(starts) <= _MOST_PLACES else ():
            yield start, min(start + size, length)
        size //= 2


def _counters(rows: Rows, before: int) -> Iterator[tuple[int, int]]:
    """The places where a count of what follows usually stands."""
    for line in dict.fromkeys((0, before - 1, 1)):
        if 0 <= line < before and len(rows[line]) <= 4:
            yield from (
                (line, at)
                for at, token in enumerate(rows[line])
                if re.fullmatch("[0-9]{1,18}", token)
            )


def _with(rows: Rows, line: int, at: int, token: object) -> Rows:
    return [*rows[:line], [*rows[line][:at], str(token), *rows[line][at + 1 :]], *rows[line + 1 :]]


def _recounted(rows: Rows, before: int, *removed: int) -> Iterator[Rows]:
    for line, at in _counters(rows, before):
        for fewer in removed:
            if int(rows[line][at]) >= fewer > 0:
                yield _with(rows, line, at, int(rows[line][at]) - fewer)
    yield rows


def _without_lines(rows: Rows) -> Iterator[Rows]:
    for lines_per_item in (1, 2):
        for header in (1, 2, 0):
            for start, end in _chunks((len(rows) - header) // lines_per_item):
                first, last = header + start * lines_per_item, header + end * lines_per_item
                yield from _recounted(rows[:first] + rows[last:], first, end - start)


def _without_tokens(rows: Rows) -> Iterator[Rows]:
    for line, row in list(enumerate(rows))[:_MOST_PLACES]:
        for start, end in _chunks(len(row)) if len(row) > 1 else ():
            cut = [*rows[:line], row[:start] + row[end:], *rows[line + 1 :]]
            yield from _recounted(cut, line, end - start)
        if len(row) == 1 and not re.fullmatch(r"-?[1-9][0-9]{0,18}|0", row[0]):
            for start, end in _chunks(len(row[0])):
                yield from _recounted(
                    _with(rows, line, 0, row[0][:start] + row[0][end:]), line, end - start
                )


def _with_smaller_numbers(rows: Rows) -> Iterator[Rows]:
    places = [
        (line, at)
        for line, row in enumerate(rows)
        for at, token in enumerate(row)
        if re.fullmatch("-?[0-9]{1,30}", token)
    ]
    for line, at in places[: _MOST_PLACES * 2]:
        value = int(rows[line][at])
        size = abs(value)
        # Every small value is tried, since faults tied to a remainder skip over their neighbours.
        nearer = {
            *range(min(size, 12)),
            size // 10,
            *(size - (size >> shift) for shift in range(1, size.bit_length())),
        }
        for smaller in sorted(nearer | {max(0, size - step) for step in (1, 2, 3, 4)}):
            yield _with(rows, line, at, smaller if value > 0 else -smaller)


def candidates(text: str) -> Iterator[str]:
    """The boldest steps come first."""
    rows = [line.split(" ") if line else [] for line in text.removesuffix("\n").split("\n")]
    current = weight(text)
    seen = set()
    for step in (_without_lines, _without_tokens, _with_smaller_numbers):
        for smaller in step(rows):
            candidate = "".join(" ".join(row) + "\n" for row in smaller)
            if hash(candidate) not in seen and weight(candidate) < current:
                seen.add(hash(candidate))
                yield candidate
