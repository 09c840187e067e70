"""What `judge list` prints: an overview, or a row for each problem."""

from collections.abc import Mapping, Sequence

from roundtable.loaders import collection
from roundtable.loaders.collection import Entry
from roundtable.loaders.topics import Syllabus, Track
from roundtable.reports.console import Console

States = Mapping[Entry, str]  # new, tried or solved, in the order in which to practise


def _next(states: States) -> str | None:
    """What was tried but not solved comes before anything new."""
    names = (e.name for state in ("tried", "new") for e in states if states[e] == state)
    return next(names, None)


def _solved(states: States) -> str:
    return f"{list(states.values()).count('solved')} of {len(states)}"


def _sections(track: Track | None) -> dict[str, str]:
    """The title of each problem's section."""
    parts = track.sections if track else ()
    return {name: part.title for part in parts for name in part.problems if part.title}


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """By hand, because Rich takes most of a second for the whole collection."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def _show_next(console: Console, states: States) -> None:
    following = _next(states)
    advice = f"; next: judge start {following}" if following else ""
    console.line(f"{_solved(states)} solved", (advice, "bold"))


def fields(states: States, track: Track | None) -> dict[str, object]:
    sections = _sections(track)
    problems = [
        {"name": entry.name, "topic": entry.topic, **entry.about._asdict(), "state": state}
        | ({"section": sections.get(entry.name, "")} if track else {})
        for entry, state in states.items()
    ]
    return {"problems": problems, "next": _next(states)}


def show_problems(console: Console, states: States, track: Track | None) -> None:
    rows = [
        (e.name, e.topic, str(e.about.difficulty), e.about.judge, "" if state == "new" else state)
        for e, state in states.items()
    ]
    heading, *lines = _aligned([("problem", "topic", "level", "judge", "state"), *rows])
    console.line((heading, "bold"))
    sections = _sections(track)
    current = None
    for entry, line in zip(states, lines, strict=True):
        if sections.get(entry.name) != current:
            current = sections[entry.name]
            console.line((f"-- {current}", "dim"))
        console.line(line)
    _show_next(console, states)


def show_overview(console: Console, states: States, syllabus: Syllabus) -> None:
    def row(name: str, title: str, members: Sequence[Entry]) -> tuple[str, ...]:
        own = {entry: states[entry] for entry in members}
        return name, title, _solved(own), _next(own) or ""

    entries = list(states)
    topics = [
        row(name, syllabus.topic(name).title, members)
        for name, members in collection.by_topic(entries, syllabus).items()
    ]
    tracks = [
        row(name, track.title, collection.on_track(entries, track))
        for name, track in syllabus.tracks.items()
    ]
    for kind, rows in (("topic", topics), ("track", tracks)):
        if rows:
            heading, *lines = _aligned([(kind, "title", "solved", "next"), *rows])
            console.line((heading, "bold"))
            for line in (*lines, ""):
                console.line(line)
    by_track = ", --track NAME" if tracks else ""
    console.line((f"For the problems: judge list TOPIC{by_track} or --all", "dim"))
    _show_next(console, states)
