"""Shows one failed case: its input, and the outputs around the first difference."""

from collections.abc import Iterator

from roundtable.model.results import CaseResult, Excerpt
from roundtable.reports.console import Piece
from roundtable.support.display import printable

_WIDTH = 90
_CONTEXT_BYTES = 256

Line = list[Piece]


def _cut(line: str) -> str:
    return line if len(line) <= _WIDTH else line[: _WIDTH - 3] + "..."


def block(title: str, content: bytes, most: int = 4, tail: bool = False) -> Iterator[Line]:
    lines = (
        printable(content.replace(b"\r\n", b"\n")).removesuffix("\n").split("\n")
        if content
        else ["(empty)"]
    )
    if len(lines) > most:
        lines = ["...", *lines[1 - most :]] if tail else [*lines[: most - 1], "..."]
    for position, line in enumerate(lines):
        yield [(f"  {title if position == 0 else '':<10}", "dim"), _cut(line)]


def _around(title: str, side: Excerpt) -> Iterator[Line]:
    """The line of the difference with one before and one after, numbered."""
    *earlier, start = side.before.split(b"\n")
    rest, *later = side.after.split(b"\n")
    differing = rest.split()[0] if rest[:1].strip() else b""
    lead = printable(start)
    lead = lead if len(lead) <= _WIDTH // 2 else "..." + lead[3 - _WIDTH // 2 :]
    marked = printable(differing)[: _WIDTH // 2]
    trail = printable(rest[len(differing) :].rstrip(b"\r"))
    room = max(0, _WIDTH - len(lead) - len(marked))
    rows: list[tuple[int, Line]] = []
    if earlier and (len(earlier) > 1 or len(side.before) < _CONTEXT_BYTES):
        rows.append((side.line - 1, [_cut(printable(earlier[-1].rstrip(b"\r")))]))
    ending: Piece = (
        ("(end)", "dim") if not side.after else trail[:room] + ("..." if len(trail) > room else "")
    )
    rows.append((side.line, [lead, (marked, "mark"), ending]))
    if later and later[0]:
        rows.append((side.line + 1, [_cut(printable(later[0].rstrip(b"\r")))]))
    width = len(str(side.line + 1))
    for position, (line_number, pieces) in enumerate(rows):
        pointer = ">" if line_number == side.line else "|"
        yield [
            (f"  {title if position == 0 else '':<10}{line_number:>{width}} {pointer} ", "dim"),
            *pieces,
        ]


def failure_lines(case: CaseResult, with_stderr: bool = True) -> Iterator[Line]:
    if case.input:
        yield from block("input", case.input)
    if case.difference:
        yield from _around("expected", case.difference.expected)
        yield from _around("got", case.difference.actual)
    elif case.transcript:
        yield from block("dialogue", case.transcript, 8, tail=True)
    elif case.output:
        yield from block("an answer", case.answer)
        yield from block("got", case.output)
    if case.stderr and with_stderr:
        yield from block("stderr", case.stderr, 5, tail=True)


def cause_lines(diagnosis: str) -> Iterator[Line]:
    for position, text in enumerate(diagnosis.splitlines()):
        yield [
            (f"  {'' if position else 'cause':<10}", "dim"),
            (text, "" if position else "yellow"),
        ]


def plain(lines: Iterator[Line]) -> str:
    return "\n".join(
        "".join(p if isinstance(p, str) else p[0] for p in line).rstrip() for line in lines
    )
