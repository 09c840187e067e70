"""The collection's index page, problems/README.md."""

from collections.abc import Sequence

from roundtable.loaders.collection import Entry

_OPENING = """# The problems

{count} problems, in an order in which to practise: by difficulty (1 to 5), then by topic. The
technique is a hint. This page is the output of `judge list --index`.

| # | problem | topic | judge | difficulty | technique |
|--:|---|---|---|--:|---|
"""


def page(entries: Sequence[Entry]) -> str:
    rows = []
    for position, entry in enumerate(entries, 1):
        about = entry.about
        source = f"[{about.ref}]({about.url})" if about.url else "our own"
        link = f"[{entry.name}]({entry.topic}/{entry.name})"
        cells = (
            position,
            link,
            entry.topic,
            source,
            about.difficulty,
            about.technique.replace("|", r"\|"),
        )
        rows.append(f"| {' | '.join(map(str, cells))} |\n")
    return _OPENING.format(count=len(entries)) + "".join(rows)
