"""What `judge list` prints, and the index page problems/README.md."""

from collections.abc import Mapping, Sequence

from roundtable.loaders.collection import Entry
from roundtable.reports import rich_text
from roundtable.reports.console import Console

_OPENING = """# The problems

{count} problems, in an order in which to practise: by difficulty (1 to 5), then by topic. The
technique is a hint. This page is the output of `judge list --index`.

| # | problem | topic | judge | difficulty | technique |
|--:|---|---|---|--:|---|
"""


def index_page(entries: Sequence[Entry]) -> str:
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


def _next(states: Mapping[Entry, str]) -> str | None:
    """What was tried but not solved comes before anything new."""
    names = (e.name for state in ("tried", "new") for e in states if states[e] == state)
    return next(names, None)


def fields(states: Mapping[Entry, str]) -> dict[str, object]:
    problems = [
        {"name": entry.name, "topic": entry.topic, **entry.about._asdict(), "state": state}
        for entry, state in states.items()
    ]
    return {"problems": problems, "next": _next(states)}


def show(console: Console, states: Mapping[Entry, str]) -> None:
    rows = [
        (e.name, e.topic, str(e.about.difficulty), e.about.judge, "" if state == "new" else state)
        for e, state in states.items()
    ]
    rich_text.table(console, ("problem", "topic", "level", "judge", "state"), rows)
    solved = f"{list(states.values()).count('solved')} of {len(states)} solved"
    following = _next(states)
    console.line(solved, (f"; next: judge start {following}" if following else "", "bold"))
