"""The ranked pairs of `judge similar`, on the terminal and as JSON."""

import itertools
import json
from collections.abc import Sequence

from roundtable.grading.similarity.matcher import Comparison
from roundtable.grading.similarity.reading import Skipped
from roundtable.reports.console import JSON_VERSION, Console
from roundtable.support.display import count

_PAIRS_AT_A_TIME = 10_000
_WIDEST_NAME = 40


def show(console: Console, comparison: Comparison) -> None:
    names = [program.name for program in comparison.programs]
    width = min(max(map(len, (*names, "first"))), _WIDEST_NAME)
    listed = 0
    for listed, pair in enumerate(comparison.pairs(), 1):
        if listed == 1:
            console.line((f"score  {'first':<{width}}  second", "bold"))
        console.line(f"{pair.score:5.2f}  {names[pair.first]:<{width}}  {names[pair.second]}")
    if plain := comparison.without_own_code():
        console.line(
            ("nothing to compare but starter code and what most share: ", "yellow"),
            ", ".join(plain),
        )
    every = len(names) * (len(names) - 1) // 2
    outcome = f"the closest {listed:,} of {count(every, 'pair')}" if listed else "no similar pair"
    console.line(f"{count(len(names), 'program')}; {outcome}")
    if listed:
        console.line(("A high score is a reason to read the pair, and no proof of copying.", "dim"))


def show_json(console: Console, comparison: Comparison, skipped: Sequence[Skipped]) -> None:
    """In pieces, since there may be millions of pairs."""
    others = {
        "version": JSON_VERSION,
        "skipped": [entry._asdict() for entry in skipped],
        "without_own_code": comparison.without_own_code(),
    }
    names = {str(n): json.dumps(program.name) for n, program in enumerate(comparison.programs)}
    pairs = (
        f'{{"first": {names[row[0]]}, "second": {names[row[1]]}, "score": {row[2]}}}'
        for row in comparison.rows()
    )
    console.verbatim(json.dumps(others).removesuffix("}") + ', "pairs": [')
    comma = ""
    while piece := ", ".join(itertools.islice(pairs, _PAIRS_AT_A_TIME)):
        console.verbatim(comma + piece)
        comma = ", "
    console.verbatim("]}\n")
