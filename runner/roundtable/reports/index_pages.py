"""The collection's generated pages: problems/README.md, and a README.md for each topic."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from roundtable.loaders import collection
from roundtable.loaders.collection import Entry
from roundtable.loaders.topics import Syllabus, Topic, Track
from roundtable.support import files
from roundtable.support.display import count
from roundtable.support.errors import JudgeError
from roundtable.support.text import read_text

_PAGE = "README.md"
_MARK = "`judge list --"  # in every version of these pages, and unlikely in a person's own
_FOOTER = "This page is written by `judge list --write-index`."


def _page(*paragraphs: str) -> str:
    return "\n\n".join(filter(None, (*paragraphs, _FOOTER))) + "\n"


def _table(columns: Mapping[str, str], rows: Iterable[Sequence[object]]) -> str:
    """Each column is a heading with its alignment."""

    def line(cells: Iterable[object]) -> str:
        texts = (" ".join(str(cell).split()).replace("|", r"\|") for cell in cells)
        return f"| {' | '.join(texts)} |"

    return "\n".join((line(columns), f"|{'|'.join(columns.values())}|", *map(line, rows)))


def _topic_page(name: str, topic: Topic, entries: Sequence[Entry]) -> str:
    rows = (
        (
            f"[{entry.name}]({entry.name})",
            entry.about.title,
            f"[{entry.about.ref}]({entry.about.url})" if entry.about.url else "our own",
            entry.about.difficulty,
            entry.about.technique,
        )
        for entry in entries
    )
    columns = {"problem": "---", "title": "---", "judge": "---", "difficulty": "--:"}
    return _page(
        f"# {topic.title}",
        topic.summary,
        f"{count(len(entries), 'problem')}, by difficulty (1 to 5). The technique is a hint. "
        f"`judge list {name}` shows your progress.",
        _table(columns | {"technique": "---"}, rows),
        f"[All topics and tracks](../{_PAGE})",
    )


def _track_part(name: str, track: Track, by_name: Mapping[str, Entry]) -> str:
    lines = []
    for section in track.sections:
        present = (by_name[problem] for problem in section.problems if problem in by_name)
        links = ", ".join(f"[{entry.name}]({entry.label})" for entry in present)
        lines.append(f"- **{section.title}:** {links}" if section.title else links)
    opening = f"`judge list --track {name}`. {track.summary}".rstrip()
    return "\n\n".join((f"### {track.title}", opening, "\n".join(lines)))


def front_page(entries: Sequence[Entry], syllabus: Syllabus) -> str:
    topics = collection.by_topic(entries, syllabus)
    rows = (
        (f"[{syllabus.topic(name).title}]({name})", len(members), syllabus.topic(name).summary)
        for name, members in topics.items()
    )
    by_name = {entry.name: entry for entry in entries}
    tracks = [_track_part(name, track, by_name) for name, track in syllabus.tracks.items()]
    return _page(
        "# The problems",
        f"{count(len(entries), 'problem')} in {count(len(topics), 'topic')}, in teaching order.",
        _table({"topic": "---", "problems": "--:", "about": "---"}, rows),
        "## Tracks\n\nA track is a route through the topics, to take in order." if tracks else "",
        *tracks,
    )


def pages(root: Path, entries: Sequence[Entry], syllabus: Syllabus) -> dict[Path, str]:
    return {root / _PAGE: front_page(entries, syllabus)} | {
        root / name / _PAGE: _topic_page(name, syllabus.topic(name), members)
        for name, members in collection.by_topic(entries, syllabus).items()
    }


def write_stale(wanted: Mapping[Path, str]) -> list[Path]:
    """Gives the pages that it changed. Changes none if a person wrote one of them."""
    present = {path: read_text(path) if path.exists() else "" for path in wanted}
    for path, text in present.items():
        if text and _MARK not in text:
            raise JudgeError(f"{path}: not a generated page; move it away first")
    stale = [path for path in wanted if present[path] != wanted[path]]
    for path in stale:
        files.replace(path, wanted[path])
    return stale
