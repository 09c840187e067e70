"""The page that shows similar programs side by side: one file that loads nothing else."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from roundtable.grading.similarity.matcher import Comparison, Match, Pair
from roundtable.grading.similarity.programs import Line, Listing
from roundtable.grading.similarity.reading import Skipped
from roundtable.reports.html_templates import templates_in

MARK = b'<meta name="generator" content="roundtable similar">'
_MOST_LINES = 3000
_LONGEST_LINE = 400


class Section(NamedTuple):
    title: str
    comparison: Comparison | None  # None if there were not two programs
    pairs: Sequence[Pair]
    skipped: Sequence[Skipped]


class _Shown(NamedTuple):
    line: Line
    matched: bool


_Row = tuple[_Shown | None, _Shown | None]


class _Spread(NamedTuple):
    passages: list[list[_Row]]
    wholes: list[list[_Shown]]


def anchor(section: int, rank: int) -> str:
    """Both count from 0."""
    return f"pair-{section + 1}-{rank + 1}"


def _aligned(matches: Iterable[Match], first: Listing, second: Listing) -> list[_Row]:
    """Each statement faces its match, and lines that only one side has face a blank."""
    rows: list[_Row] = []
    unseen: list[int] = []
    for match in matches:
        spans = first.between(*match.first), second.between(*match.second)
        unseen = unseen or [span.start for span in spans]
        gaps, hits = [], []
        for listing, span, start in zip((first, second), spans, unseen, strict=True):
            gaps.append([_Shown(line, False) for line in listing.lines[start : span.start]])
            lines = listing.lines[max(start, span.start) : span.stop]
            hits.append([_Shown(line, True) for line in lines])
        for left, right in (gaps, hits):
            rows += itertools.zip_longest(left, right)
        unseen = [span.stop for span in spans]
    return rows


def _whole(listing: Listing, extents: Iterable[tuple[int, int]]) -> list[_Shown]:
    matched = {index for extent in extents for index in listing.between(*extent)}
    return [_Shown(line, index in matched) for index, line in enumerate(listing.lines)]


def _spread(comparison: Comparison, pair: Pair) -> _Spread:
    first, second = (Listing(comparison.programs[index]) for index in (pair.first, pair.second))
    passages = itertools.groupby(pair.matches[:_MOST_LINES], lambda match: match.passage)
    return _Spread(
        [_aligned(matches, first, second) for _, matches in passages],
        [
            _whole(first, (match.first for match in pair.matches)),
            _whole(second, (match.second for match in pair.matches)),
        ],
    )


def _code(text: bytes) -> str:
    line = text.decode(errors="replace")
    return line[:_LONGEST_LINE] + "…" * (len(line) > _LONGEST_LINE)


def page(title: str, sections: Sequence[Section]) -> Iterator[bytes]:
    environment = templates_in(Path(__file__).parent)
    environment.filters["code"] = _code
    pieces = environment.get_template("side_by_side.html").generate(
        title=title, sections=sections, anchor=anchor, spread=_spread, most_lines=_MOST_LINES
    )
    return (piece.encode() for piece in pieces)
